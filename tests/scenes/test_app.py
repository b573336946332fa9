"""The menu, the settings, the player's files, and the commands that open the window."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pygame
import pytest

from assets import ASSETS
from game.about import TRADEMARK
from game.formats.record import read_record, record_to_json
from game.storage.rulebook import Rulebook
from scenes import launch, main
from tests.support.store import finished, in_slot, put_away, refusing_writes, reopened
from tests.support.tables import SAMPLES, rules
from tests.support.window import record_of

ROOT = Path(__file__).parents[2]
UNDER_WAY = record_of(rules(first_lead="bidder"), "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5")


def rook(*arguments, cwd=ROOT, before=()):
    command = [sys.executable, *before, "-m", "scenes.main", *map(str, arguments)]
    return subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        timeout=240,
        capture_output=True,
        text=True,
    )


def test_continue_is_offered_only_with_a_game_and_resumes_at_the_very_card(player):
    me = player()
    assert "continue" not in [control.name for control in me.scene.controls]
    me.sit(UNDER_WAY).key(pygame.K_RETURN)
    view = me.settle().table.view
    later = player()
    later.key(pygame.K_RETURN)
    assert later.settle().table.view == view


def test_a_new_game_asks_before_it_puts_an_unfinished_one_away(player, home):
    me = player().sit(UNDER_WAY)
    me.leave_table()
    me.click("new")
    me.click("play")
    me.key(pygame.K_RETURN)
    assert me.at == "new_game" and me.app.autosave.record == UNDER_WAY
    me.wait(1)
    me.click("play")
    me.click("Start another")
    assert put_away(home) == [UNDER_WAY] and me.at in (
        "deal",
        "bid",
    )


def test_changed_rules_are_kept_at_once_and_apply_from_the_next_game(player, home):
    me = player().sit(UNDER_WAY)
    me.leave_table()
    me.click("more")
    me.click("settings")
    me.click("first_lead")
    me.click_at(me.control("target").box.move(-20, 0).midright)
    me.click("use")
    assert reopened(home).load_settings().rules.target == 350
    me.key(pygame.K_ESCAPE)
    me.key(pygame.K_ESCAPE)
    me.click("continue")
    assert me.table.view.rules.target == 300


def test_flags_do_not_change_the_saved_settings(player, home):
    player(speed="slow").app.change(high_contrast=True)
    assert (reopened(home).load_settings().speed, reopened(home).load_settings().high_contrast) == (
        "normal",
        True,
    )


def test_a_typed_name_stays_text_and_fits(player, home):
    me = player(text_size=150)
    me.click("more")
    me.click("settings")
    me.click("names")
    me.click("West")
    me.type("<b>Ñoño</b> {0} " + "W" * 300)
    assert reopened(home).load_settings().names[1] == ("<b>Ñoño</b> {0} " + "W" * 300)[:200]
    assert "<b>Ñoño</b>" in me.sit(UNDER_WAY).words and not me.text_faults()


def test_a_damaged_save_is_named_in_a_dialog_and_the_game_starts(player, home):
    home.folder.mkdir()
    (home.folder / "current.rook").write_text(record_to_json(UNDER_WAY)[:-40])
    me = player(home=reopened(home))
    assert me.at == "dialog" and "current.rook" in me.words and "cut short" in me.words
    me.key(pygame.K_RETURN)
    assert me.at == "menu" and (home.folder / "old-files" / "current.rook").exists()


def test_if_saving_fails_the_player_is_told_and_plays_on(player, home):
    home.folder.touch()
    me = player().sit(UNDER_WAY)
    while not (home.flush() or home.notices or me.at == "dialog"):
        pass
    me.step()
    assert "could not be saved" in me.words
    me.key(pygame.K_RETURN)
    me.key(pygame.K_RETURN)
    assert len(me.settle().table.view.hand) == 8


def test_a_dropped_record_opens_and_a_bad_one_is_refused_by_name(player, tmp_path):
    me, path = player(), tmp_path / "<i>game.rook"
    path.write_text("{}")
    me.step(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert "<i>game.rook" in me.words and "not a game record" in me.words
    path.write_text(record_to_json(UNDER_WAY))
    me.step(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert me.settle().at == "play"


def test_opening_a_finished_game_leaves_the_one_in_progress_alone(player, home):
    me = player().sit(UNDER_WAY)
    me.app.open_file(str(next(path for path in SAMPLES.glob("*.rook") if read_record(path).replay().winners)))
    me.settle()
    assert in_slot(home) == UNDER_WAY and not finished(home)


def test_a_waiting_table_is_not_painted_again(player):
    me = player().sit(UNDER_WAY)
    assert not me.step() and not me.app.draw()


def test_painting_only_the_differences_gives_the_same_picture(player):
    me = player(speed="normal").sit(UNDER_WAY)
    me.key(pygame.K_RETURN)
    me.settle(dt=0.05).app.draw()
    patched = pygame.image.tobytes(me.app.canvas.surface, "RGB")
    me.app.canvas.repaint()
    assert me.app.draw() and pygame.image.tobytes(me.app.canvas.surface, "RGB") == patched


def test_closing_the_window_while_cards_move_answers_at_once(player):
    me = player(speed="slow")
    me.click("new")
    me.click("play")
    me.step(pygame.Event(pygame.QUIT))
    assert not me.app.running


def test_about_carries_the_trademark_notice(player):
    me = player()
    me.click("more")
    me.click("about")
    assert TRADEMARK in me.words and TRADEMARK in " ".join((ROOT / "README.md").read_text("utf-8").split())


def test_watch_plays_through_the_real_scenes_from_any_folder_and_saves_no_game(home, tmp_path):
    flags = (
        "--hands",
        2,
        "--speed",
        "instant",
        "--size",
        "1024x640",
        "--seed",
        3,
        "--level",
        "club",
        "--json",
        "--screenshots",
        "shots",
    )
    figures = json.loads(rook("watch", *flags, cwd=tmp_path).stdout)
    assert (
        figures["hands"] == 2
        and figures["frames"] > 100
        and 0 < figures["frame_ms_p50"] <= figures["frame_ms_p99"]
    )
    assert {path.stem for path in (tmp_path / "shots").iterdir()} >= {
        "menu",
        "deal",
        "bid",
        "widow",
        "play",
        "score",
    }
    assert not list(tmp_path.rglob("*.rook"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--size 10x10", "10x10"),
        ("--rules nope", "nope"),
        ("watch --hands 0", "--hands"),
        ("--level ace", "ace"),
        ("lost.rook", "lost.rook"),
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(home, capsys, monkeypatch, flags, cause):
    monkeypatch.setattr(sys, "argv", ["rook", *flags.split()])
    assert main.main() == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_only_the_window_commands_load_pygame():
    loaded = rook("rules", before=("-X", "importtime")).stderr
    assert "game.words.rules_text" in loaded and "pygame" not in loaded


def test_an_unexpected_error_shows_a_plain_message_writes_a_log_and_loses_no_game(home, monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, kind: shown.append(message))
    monkeypatch.setattr(launch.App, "run", lambda app: 1 / 0)
    assert main.run(["--new", "--seed", "7", "--lang", "en"]) == 1
    assert "Your game is saved" in shown[0] and "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in (home.folder / "error.log").read_text()
    assert in_slot(reopened(home)).sitting.deal_number == 7


def test_a_crash_on_a_failing_disk_does_not_say_that_the_game_is_saved(home, monkeypatch, capsys):
    def crash(app):
        failing.enter_context(refusing_writes(app.home))
        app.change(volume=10)
        raise ZeroDivisionError

    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, kind: None)
    monkeypatch.setattr(launch.App, "run", crash)
    with ExitStack() as failing:
        assert main.run(["--new", "--lang", "en"]) == 1
    said = capsys.readouterr().err
    assert "Something went wrong" in said and "saved" not in said


def test_the_first_launch_alone_offers_the_first_lesson(home, monkeypatch):
    opened = []
    monkeypatch.setattr(launch.App, "run", lambda app: opened.append(type(app.scene).__name__))
    for __ in range(2):
        assert main.run(["--lang", "en"]) == 0
    assert opened == ["WelcomeScene", "MenuScene"]


def test_every_entry_of_the_menu_opens_and_esc_comes_back(player):
    me = player()
    for name in (
        "practice",
        "history",
        "road",
        "real_cards",
        "more",
        "houserules",
        "howto",
        "settings",
        "about",
    ):
        me.click(name)
        assert me.at == {"history": "games", "houserules": "rules"}.get(name, name)
        if name != "more":
            me.key(pygame.K_ESCAPE)


def test_a_dropped_rule_file_is_imported(player, home):
    player().step(pygame.Event(pygame.DROPFILE, file=str(SAMPLES / "house-v1.toml")))
    assert len(Rulebook(home).sets) == 1


def test_the_menu_opens_before_the_table_and_the_widgets_are_loaded():
    program = "import sys, scenes.launch, scenes.menu.menu_page; "
    program += "import game.formats.rulefile as rulefile; rulefile.presets(); "
    late = {"scenes.table.mode", "pygame_gui", "xml", "charset_normalizer", "regex", "pathvalidate"}
    late |= {"game.ai.club", "game.ai.agreements"}
    program += f"sys.exit(len({late} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", program], cwd=ASSETS.parent, check=False).returncode == 0
