"""The independent player that the game's own are measured against."""

import json
import shlex
import subprocess
import sys

import sparring
from game.cli.commands import run_command

COMMAND = [sys.executable, sparring.__file__]
OPENING = {
    "seat": 1,
    "dealer": 0,
    "hand": ["R6", "Y7", "Y10", "Y13", "G6", "B5", "B8", "B12", "ROOK"],
    "actions": [],
    "phase": "bid",
}


def against(side, deals, capsys):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    match = ["cmd:" + join(COMMAND), side, "--deals", str(deals), "--jobs", "1", "--details", "--json"]
    assert run_command("arena", match) == 0  # an error or an illegal action would end the match
    return json.loads(capsys.readouterr().out)


def test_it_plays_legally_and_beats_random_play(capsys):
    result = against("club+random", 6, capsys)
    assert result["points_per_hand"] > 0
    assert result["b"]["contracts"] > 0  # so it has defended too


def test_it_makes_contracts(capsys):
    assert against("beginner", 6, capsys)["a"]["made"] > 0


def test_other_rules_and_nonsense_get_an_error_and_it_carries_on():
    others = [OPENING | {"rules": rules} for rules in ({"preset": "one-high"}, {"first_lead": "bidder"})]
    lines = "\n".join(["nonsense", *map(json.dumps, [*others, OPENING])])
    replies = subprocess.check_output(COMMAND, input=lines, text=True).splitlines()
    assert [list(json.loads(reply)) for reply in replies] == [["error"], ["error"], ["error"], ["action"]]


def test_the_styles_stop_bidding_in_order():
    def limit(style):
        requests = {bid: OPENING | {"dealer": 3, "actions": [f"bid {bid}"]} for bid in range(70, 120, 5)}
        bidder = sparring.STYLES[style]
        return min(bid for bid in requests if sparring.choose_action(requests[bid], bidder) == "pass")

    assert limit("timid") < limit("steady") < limit("bold")
