from contextlib import closing
from threading import Event

import pygame
import pytest

from game.storage import backup, import_export
from game.storage.home import Home
from scenes import routes
from scenes.app import App
from scenes.main import main
from tests.support.store import reopened, upgraded
from tests.support.tables import rules
from tests.support.window import record_of


@pytest.fixture
def documents(tmp_path, monkeypatch):
    (folder := tmp_path / "Documents").mkdir()
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", folder)])
    return folder


def names(home):
    return [player.name for player in reopened(home).players]


def open_household(me):
    me.click("more")
    me.click("household")
    return me


def give_name(me, name, face=None):
    me.type(name)
    if face:
        me.click(face)
    me.click("save")


def two(home):
    home.save_settings(names=("Ann", "", "", ""))
    return home.player, home.add_player("Bo", "frog")


def test_a_second_player_is_added_and_each_continues_a_game_of_their_own(player, home):
    me = player().sit(first := record_of(rules(target=500)))
    me.leave_table()
    me.app.change(text_size=115)
    assert "who" not in [control.name for control in me.scene.controls]
    open_household(me).click("add")
    give_name(me, "Ann", "cat")
    give_name(me, "<b>Bo</b>")
    assert me.at == "who" and [(it.name, it.face) for it in home.players] == [
        ("Ann", "cat"),
        ("<b>Bo</b>", "deer"),
    ]
    me.key(pygame.K_RETURN)
    assert me.at == "welcome" and me.app.autosave.record is None and me.app.settings.text_size == 100
    me.sit(second := record_of(rules(target=250))).leave_table()
    for name, game in ("Ann", first), ("<b>Bo</b>", second):
        for control in name, "continue":
            me.click(control)
        assert me.settle().table.session.record.rules == game.rules and me.table.names[0] == name
        me.leave_table()


@pytest.mark.parametrize(
    ("typed", "reason"), [("", "Type a name"), ("\u200b ", "Type a name"), (" bo", "already a player")]
)
def test_a_new_player_needs_a_name_of_their_own(player, home, typed, reason):
    two(home)
    me = open_household(player())
    me.click("add")
    give_name(me, typed)
    assert reason in me.words and names(home) == ["Ann", "Bo"]


def test_a_rename_reaches_the_table_and_leaves_the_other_player_alone(player, home):
    ann, bo = two(home)
    me = open_household(player())
    for who, more in (bo, "b"), (ann, "ie"):
        me.click(who.id)
        give_name(me, more)
    assert names(home) == ["Annie", "Bob"] and me.app.settings.names[0] == "Annie"


def test_removing_asks_first_and_can_be_undone(player, home):
    ann, __ = two(home)
    me = player().sit(record_of(rules()))
    me.leave_table()
    game = me.app.autosave.record
    for name in "more", "household", ann.id, "remove":
        me.click(name)
    me.key(pygame.K_RETURN)
    assert names(home) == ["Ann", "Bo"]
    me.settle().click("remove")
    me.click("Remove")
    assert "Undo removal" in me.settle().words and names(home) == ["Bo"] and me.app.autosave.record is None
    assert me.control(ann.id).gone
    me.click(ann.id)
    me.settle().app.switch_player(ann)
    assert names(home) == ["Ann", "Bo"] and me.app.autosave.record == game


def test_a_backup_moves_the_house_and_a_cut_one_changes_nothing(player, home, documents, tmp_path):
    with closing(upgraded(home)) as old:
        old.add_player("Bo")
        me = player(home=old)
        routes.household(me.app)
        me.click("back up")
        me.click("save")
        family, tally = names(old), old.tally
    (file,) = documents.iterdir()
    (documents / "cut.rookbackup").write_bytes(file.read_bytes()[:-50])
    me.app.shut()
    new = Home(tmp_path / "new")
    me = open_household(player(home=new))
    for row, told, players in (0, "cut short", [""]), (1, "now on this computer", family):
        for name in "restore", ("row", row), "Restore":
            me.click(name)
        assert told in me.settle().words and names(new) == players
        me.click("OK")
    new.choose(new.players[0])
    assert new.tally == tally != (0, 0)


@pytest.mark.parametrize(
    ("alone", "flags", "first"),
    [(True, [], "Welcome"), (False, [], "Who"), (False, ["--player", "bo"], "Welcome")],
)
def test_the_question_is_asked_at_launch_only_of_two_or_more(home, monkeypatch, alone, flags, first):
    seen = []
    if not alone:
        two(home)
    home.flush()
    monkeypatch.setattr(App, "run", lambda app: seen.append(type(app.scene).__name__))
    monkeypatch.setattr("sys.argv", ["rook", "--lang", "en", *flags])
    main()
    assert seen == [f"{first}Scene"]


@pytest.mark.parametrize("faces", [["frog"], ["frog", "cat", "duck"]])
def test_one_tap_on_the_menu_changes_player(player, home, faces):
    home.save_settings(names=("Ann", "", "", ""))
    others = [home.add_player(face.title(), face) for face in faces]
    me = player()
    for other in (*others, home.player):
        me.click(other.id)
        assert home.player == other and me.app.settings.names[0] == other.name
        me.app.close_all()
        assert me.settle().control("who").label == other.name


def test_people_whose_faces_do_not_fit_or_are_alike_are_listed_by_the_present_players_button(player, home):
    faces = "frog", "frog", "cat", "duck", "sheep", "horse"
    ids = [home.add_player(f"Kid {number}", face).id for number, face in enumerate(faces)]
    me = player()
    assert [it.name for it in me.scene.controls if it.name in ids] == ids[2:5]
    me.click("who")
    assert all(map(me.control, ids))


def test_the_window_goes_on_drawing_while_a_backup_is_written(player, home, documents, monkeypatch):
    disk, write = Event(), backup.write
    monkeypatch.setattr(backup, "write", lambda *given: disk.wait(20) and write(*given))
    me = open_household(player())
    me.waits_for_files = False
    me.click("back up")
    me.click("save")
    assert "One moment" in me.words and not any(documents.iterdir())
    disk.set()
    assert "Saved" in me.settle().words and any(documents.iterdir())
