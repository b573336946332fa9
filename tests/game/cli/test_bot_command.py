import json
import os
import subprocess
import sys
from pathlib import Path

from game.ai.levels import decide
from game.cli import bot_command
from game.core.rules import Rules
from game.core.view import view_of
from game.formats.protocol import LONGEST_LINE, request_of
from tests.support.tables import random_hand

ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "scenes.main", "bot"]
VIEWS = [
    view_of(state, state.to_act)
    for state, __ in random_hand(Rules(), 2, lambda view, __: decide(view, "club"))
    if state.to_act is not None
]
LINES = [json.dumps(request_of(view)).encode() for view in VIEWS]


def replies(lines, *flags, **environment):
    done = subprocess.run(
        [*COMMAND, *flags],
        input=b"\n".join(lines),
        capture_output=True,
        cwd=ROOT,
        env=os.environ | environment,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_same_request_level_and_seed_get_the_same_reply_on_every_run():
    for level, hashes in (("beginner", "1"), ("club", "2")):
        expected = [{"action": str(decide(view, level, 7))} for view in VIEWS]
        assert replies(LINES, "--level", level, "--seed", "7", PYTHONHASHSEED=hashes) == expected


def test_each_senseless_line_gets_one_error_and_the_bot_carries_on():
    senseless = {
        b"": "empty",
        b"\x00\xff\xfe": "binary",
        b"hello": "not JSON",
        b"[1]": "table",
        b"{}": "dealer",
        LINES[0][:-9]: "cut short",
        b"[" * 100_000: "nested",
        b"x" * (3 * LONGEST_LINE): "limit",
    }
    *errors, last = replies([*senseless, b"\xef\xbb\xbf" + LINES[0] + b"\r"])
    assert [cause in reply["error"] for reply, cause in zip(errors, senseless.values(), strict=True)] == [
        True
    ] * 8
    assert last == {"action": str(decide(VIEWS[0], "club"))}


def test_a_fault_in_a_player_is_an_error_reply(monkeypatch):
    monkeypatch.setattr(bot_command, "decide", lambda *__: 1 / 0)
    assert "ZeroDivisionError" in bot_command.reply_to(LINES[0], "club", 0)["error"]
