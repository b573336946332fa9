import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli.arena.match import Match, outcome_of, places, seating
from game.cli.commands import run_command
from game.core.state import State
from game.errors import BadInput
from game.formats.rulefile import presets

ROOT = Path(__file__).parents[4]


@pytest.fixture
def arena(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)

    def run(*arguments, jobs=1):
        assert run_command("arena", [*arguments, "--jobs", str(jobs), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def python(*arguments):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "cmd:" + join([sys.executable, *arguments])


@pytest.mark.parametrize("preset", ["kentucky", "five-player", "three-player"])
def test_a_player_draws_exactly_with_itself(arena, preset):
    assert arena("club", "club", "--deals", "2", "--rules", preset) == {"points_per_hand": 0, "stderr": 0}


def test_the_result_is_a_less_b(arena):
    result, reverse = arena("club", "random", "--deals", "8"), arena("random", "club", "--deals", "8")
    assert result["points_per_hand"] == -reverse["points_per_hand"] > 2 * result["stderr"] > 0


def test_results_repeat_for_a_seed_whatever_the_number_of_jobs(arena):
    match = "beginner", "club", "--deals", "5", "--seed"
    assert arena(*match, "3") == arena(*match, "3", jobs=2) != arena(*match, "4")


def test_whole_games_give_a_win_rate(arena):
    assert arena("club", "random", "--games", "2") == {"win_rate": 1, "stderr": 0}


@pytest.mark.parametrize(("winners", "share"), [((0, 2), 1), ((1, 3), 0), ((), 0)])
def test_a_game_goes_to_the_side_that_went_out_even_from_behind(winners, share):
    state = State(presets()["kentucky"], 0, (310, 350, 310, 350), winners=winners)
    assert outcome_of(state, (0, 2), whole_game=True) == share
    assert outcome_of(state, (1, 3), whole_game=True) == 1 - share


def test_a_game_that_nobody_can_finish_still_ends(arena, monkeypatch):
    monkeypatch.setattr("game.cli.arena.match.MOST_DEALS_IN_A_GAME", 3)
    assert arena("random", "random", "--games", "1", "--details")["hands"] == 6


def test_a_thrown_in_hand_counts_as_played(arena, tmp_path):
    (tmp_path / "steep.toml").write_text("min_bid = 105")
    result = arena("timid", "timid", "--deals", "4", "--rules", str(tmp_path / "steep.toml"), "--details")
    assert (result["hands"], result["a"]["contracts"], result["points_per_hand"]) == (8, 0, 0)


def test_without_fixed_teams_a_takes_each_seat_in_turn():
    match = Match(presets()["three-player"], (("a",), ("b",)))
    assert ["".join(seating(match, 0, place)) for place in places(match.rules)] == ["abb", "bab", "bba"]


def test_a_mixed_side_changes_chairs_once_every_seat_has_dealt():
    match = Match(presets()["kentucky"], (("m", "c"), ("b",)))
    assert ["".join(seating(match, number, (0, 2))) for number in (0, 3, 4)] == ["mbcb", "mbcb", "cbmb"]


def test_a_bot_run_as_a_command_plays_as_its_level_does(arena):
    command = python("-m", "scenes.main", "bot", "--level", "beginner")
    assert arena(f"club+{command}", "club", "--deals", "3") == arena("club+beginner", "club", "--deals", "3")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["grandmaster"], "'grandmaster' is not a player"),
        (["club+"], "'' is not a player"),
        (["cmd: "], "is not a player"),
        (["club", "--deals", "0"], "from 1 to"),
        (["club", "--deals", "1", "--games", "1"], "not allowed with"),
        (["club", "--timeout", "nan"], "above 0"),
        (["club", "--rules", "poker"], "neither a file nor a preset"),
        (["cmd:no-such-program"], "no-such-program: The program cannot be started"),
        ([python("-c", "raise SystemExit('out of ideas')")], "stopped without replying.*out of ideas"),
        ([python("-c", "print('hello')")], "no action: 'hello'"),
        ([python("-c", """print('{"error": "lost"}')""")], "no action: 'lost'"),
        ([python("-c", """print('{"action": "bid 7"}')""")], "illegal action 'bid 7'.*multiple of 5"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused_with_its_cause(arena, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        arena("club", *arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_that_hangs_is_refused_and_leaves_no_process(arena, tmp_path, jobs):
    os.mkfifo(tmp_path / "pipe")
    pipe = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    script = 'exec 3>"$0"; echo started >&3; sleep 60 & wait'
    with pytest.raises(BadInput, match=r"did not reply within 0\.5 s"):
        arena(
            "cmd:" + shlex.join(["sh", "-c", script, str(tmp_path / "pipe")]),
            "club",
            "--timeout",
            ".5",
            jobs=jobs,
        )
    start = time.monotonic()
    os.set_blocking(pipe, True)
    with os.fdopen(pipe) as words:
        assert words.read().startswith("started")  # the read ends only when every writer has gone
    assert time.monotonic() - start < 30


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this variable")
@pytest.mark.parametrize("original", ["", "/their/libraries"])
def test_a_frozen_build_does_not_pass_its_libraries_on_to_a_program(arena, monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    with pytest.raises(BadInput, match=f"said: '<{original}>'"):
        arena("""cmd:sh -c 'echo "<$LD_LIBRARY_PATH>" >&2'""", "club", "--deals", "1")
