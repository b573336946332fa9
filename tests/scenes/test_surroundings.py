"""The game where things around it are missing, full or impatient."""

import errno
import gc
import io
import multiprocessing
import sys
import time

import pygame
import pytest

from game.cancel import Stopped
from game.cli.commands import guarded
from game.live import computer_seats as computers
from game.live.session import Session
from scenes import main
from scenes.table.sitdown.start import sit_down
from tests.support.tables import rules
from tests.support.window import record_of


def ponder(*_question, stop):
    while not stop():
        time.sleep(0.005)
    raise Stopped


def test_the_window_is_resized_and_closed_while_a_player_thinks_without_end(player, monkeypatch):
    monkeypatch.setattr(computers, "decide", ponder)
    monkeypatch.setattr(Session, "player", lambda self, seat: "master" if seat else "human")
    me = player()
    sit_down(me.app, record_of(rules(), "pass"))
    while not me.app.worker._running:
        me.app.advance(0.01, [])
        time.sleep(0.005)
    me.resize((1300, 700))
    assert me.app.canvas.surface.size == (1300, 700) and me.app.worker.busy
    me.step(pygame.Event(pygame.QUIT))
    assert not me.app.running
    me.app.shut()
    assert "rook-thinker" not in [child.name for child in multiprocessing.active_children()]


@pytest.mark.parametrize("command", ["watch --speed instant --size 960x480 --level club", "rules", "bot"])
def test_the_game_runs_with_no_standard_streams(home, monkeypatch, command):
    monkeypatch.setattr(sys, "argv", ["rook", *command.split()])
    monkeypatch.setitem(sys.modules, "numpy", sys.modules.get("numpy"))
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main.main() == 0


def test_output_to_a_full_disk_gets_one_line(monkeypatch, tmp_path):
    def full(_text):
        raise OSError(errno.ENOSPC, "No space left on device")

    with (tmp_path / "output").open("w") as output:
        output.write = full
        monkeypatch.setattr(sys, "argv", ["rook", "rules"])
        monkeypatch.setattr(sys, "stdout", output)
        monkeypatch.setattr(sys, "stderr", io.StringIO())
        assert main.main() == 1
    assert sys.stderr.getvalue() == "rook: The command could not finish (No space left on device).\n"


def test_piped_output_is_utf8_whatever_the_code_page(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    assert guarded(lambda: print("−115", end="") or 0) == 0
    assert pipe.buffer.getvalue() == "−115".encode()


def test_the_loop_holds_the_sound_device_at_the_table_and_not_at_the_menu(player, monkeypatch):
    def calls_until_idle(app):
        calls, app.running = [], True
        monkeypatch.setattr(app.audio, "wake", lambda: calls.append("wake"))
        monkeypatch.setattr(app.audio, "rest", lambda at_table: (calls.append(at_table), app.quit()))
        app.run()
        return set(calls)

    monkeypatch.setattr(gc, "freeze", lambda: None)
    me = player().settle()
    assert calls_until_idle(me.app) == {False}
    assert calls_until_idle(me.sit(record_of(rules())).app) == {"wake", True}
