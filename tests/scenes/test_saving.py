"""What the player sees of the store: a failing disk, a second launch, and what is owed at the next start."""

import threading

import pygame
import pytest

from game.formats.record import record_to_json
from game.storage import household, import_export, one_window
from game.storage.backup import Backup
from game.storage.home import Home
from game.storage.one_window import OneWindow
from scenes import launch, main, routes, waiting
from tests.support.contests import play_until, walk, without_compiled_players
from tests.support.shelves import answer_here, short_game
from tests.support.store import held_by_another_program, in_slot, put_away, refusing_writes, shelve, upgraded

UNDER_WAY = short_game(5).until(12)


@pytest.fixture
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", tmp_path)])
    return tmp_path


@pytest.fixture
def launched(monkeypatch):
    """`launched(look, *arguments)` runs the real command, with `look(app)` in place of the loop."""

    def run(look, *arguments):
        seen = []
        monkeypatch.setattr(launch.App, "run", lambda app: seen.append(look(app)))
        assert main.run([*arguments, "--lang", "en"]) == 0
        return seen

    return run


def test_quitting_on_a_failing_disk_says_what_would_be_lost_and_offers_another_place(player, home, documents):
    me = player()
    home.save_settings(volume=50)
    with refusing_writes(home):
        record = me.sit(UNDER_WAY).table.session.record
        me.app.close_all()
        me.key(pygame.K_ESCAPE)
        assert "moves in 1 game will be lost" in me.words and "is saved" not in me.words.replace(
            "everything is saved", ""
        )
        me.click("Stay")
        me.step(pygame.Event(pygame.QUIT))
        assert me.app.running
        me.click("Save a backup")
        me.click("save")
        me.key(pygame.K_RETURN, pause=1)
        me.step(pygame.Event(pygame.QUIT))
        me.click("Quit anyway")
        assert not me.app.running
    household.restore(elsewhere := Home(documents / "elsewhere"), Backup(*documents.glob("*.rookbackup")))
    assert in_slot(elsewhere) == record


def test_the_table_shows_a_move_only_once_it_is_stored_and_frames_go_on(player, home, monkeypatch):
    me = player().sit(UNDER_WAY)
    monkeypatch.setattr("game.storage.store.BRIEFLY", 0)
    monkeypatch.setattr("game.storage.store.PATIENCE", 60)
    count = len(me.table.session.record.actions)
    with held_by_another_program(home):
        me.key(pygame.K_RETURN)
        for __ in range(50):
            assert me.app.advance(0.5, [])
        assert len(me.table.session.record.actions) == count + 1
    assert home.flush() and in_slot(home) == me.table.session.record


def test_a_read_that_the_store_refuses_is_a_dialog(player, home, monkeypatch):
    monkeypatch.setattr("game.storage.store.PATIENCE", 0)
    shelve(home, short_game())
    me = player()
    answer_here(me.app.worker)
    routes.my_games(me.app)
    me.settle()
    with held_by_another_program(home):
        me.click("replay")
    assert "Another program is using it" in me.words


@pytest.mark.parametrize(("button", "counts"), [("back", True), ("save", False)])
def test_only_a_completed_export_makes_a_game_practice(player, home, documents, button, counts):
    shelve(home, UNDER_WAY)
    me = player()
    answer_here(me.app.worker)
    routes.my_games(me.app)
    me.settle().click("export")
    me.click("Go on")
    me.click(button)
    assert [record.counts for record in put_away(home)] == [counts]


def test_the_list_reads_further_rows_as_they_are_reached(player, home, monkeypatch):
    monkeypatch.setattr("game.stats.queries.NEARBY", 7)
    for day in range(10, 30):
        shelve(home, short_game(), started=f"2026-03-{day}T19:30")
    me = player()
    answer_here(me.app.worker)
    routes.my_games(me.app)
    me.settle().key(pygame.K_END)
    assert (
        "March 10, 2026" in me.settle().words and me.scene.focus_name == ("row", 19) and me.control("review")
    )


def test_a_keepsake_that_was_never_shown_is_shown_once_at_the_next_start(player, home, launched, monkeypatch):
    without_compiled_players(monkeypatch)
    won = next(game for game in map(short_game, range(1, 9)) if 0 in game.replay().winners)
    walk(home, 0, True)
    shelve(home, won.until(len(won.actions) - 1), "match", road_trip=1, road_table=1, deal_number=99)
    me = player()
    routes.road(me.app, play=True)
    play_until(me, "result")
    me.app.shut()

    def first_scene(app):
        app.advance(0.1, [])
        return type(app.scene).__name__

    assert launched(first_scene) == ["KeepsakeScene"] != launched(first_scene)


def test_a_second_launch_opens_no_window_and_hands_its_file_to_the_first(
    home, launched, tmp_path, monkeypatch
):
    monkeypatch.setattr(one_window, "LOOK_EVERY", 0.01)
    (path := tmp_path / "partida de mamá.rook").write_text(record_to_json(UNDER_WAY))

    def launch_again(app):
        assert main.run([str(path)]) == 0
        while not app.requests:
            threading.Event().wait(0.01)
        app.advance(0.1, [])
        return app.autosave.record.until(len(UNDER_WAY.actions))  # the table may have played on

    assert launched(launch_again) == [UNDER_WAY] and not list(home.folder.glob("*.request"))


def test_a_second_launch_says_so_if_the_first_does_not_answer(home, launched, monkeypatch, capsys):
    monkeypatch.setattr(one_window, "PATIENCE", 0.1)
    monkeypatch.setattr(pygame.display, "message_box", lambda *__: None)
    first = OneWindow(home.folder)
    assert first.claim() and launched(type) == [] and "already open" in capsys.readouterr().err
    first.release()
    assert launched(type) == [launch.App]


def test_the_player_flag_chooses_and_is_remembered(home, launched):
    home = upgraded(home)
    home.add_player("Bob")
    home.close()

    def who(app):
        return app.home.player.name, app.settings.text_size

    assert launched(who) == [("Ann", 115)]
    assert launched(who, "daily", "--player", "bob") == launched(who) == [("Bob", 100)]


def test_a_long_upgrade_shows_its_progress(home, monkeypatch):
    monkeypatch.setattr(waiting, "AFTER", 0)
    window = waiting.WaitingWindow()
    window.show(1, 4)
    assert [words.text for words in window.canvas.words] == ["Bringing in your earlier games…"]
    window.close()


@pytest.mark.parametrize(("settings", "reader"), [("speech = true", False), ("", True), ("", False)])
def test_a_long_upgrade_is_spoken_to_whoever_listens(home, ear, monkeypatch, settings, reader):
    monkeypatch.setattr(waiting, "AFTER", 0)
    monkeypatch.setattr(waiting, "EVERY", 0)
    monkeypatch.setattr(waiting, "screen_reader_is_running", lambda: reader)
    if settings:
        home.folder.mkdir(exist_ok=True)
        (home.folder / "settings.toml").write_text(settings)
    window = waiting.WaitingWindow()
    for done in range(4):
        window.show(done, 4)
    window.close()
    assert ear.heard == ["Bringing in your earlier games…"] * bool(settings or reader)
