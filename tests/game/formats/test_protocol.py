import json
import random

import pytest

from game.ai.levels import decide
from game.core.engine import new_game
from game.core.view import view_of
from game.errors import BadInput
from game.formats.protocol import request_of, view_from
from game.formats.rulefile import presets
from tests.support.referee import random_rules
from tests.support.tables import SAMPLES, after, deal_with, dealt, random_hand, rules

HANDS = (
    "G14 G13 G11 G9 G7 R14 Y8 B6 B9",
    "ROOK G6 R7 Y13 Y11 Y7 B12 B8 B5",
    "G12 G5 R12 R10 R9 Y10 Y5 B14 B11",
)
AUCTION = ["bid 70", "pass", "pass", "pass", "trump G"]
STATE = after(
    new_game(rules(), 3),
    deal_with(rules(), *HANDS, widow="G8 R8 Y9 Y6 B7"),
    *AUCTION,
    "discard Y6 Y8 Y9 B6 B7",
    "play R6",
    "play R14",
)
VIEW = view_of(STATE, 1)
REQUEST = request_of(VIEW)
BEFORE_PLAY = [*AUCTION, "discard"]
DICE = random.Random(6)
RULE_SETS = presets() | {f"mix{number}": random_rules(DICE) for number in range(25)}


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_view_rebuilt_from_its_request_is_the_engines_view(name):
    def player(view, rng):
        assert view_from(json.loads(json.dumps(request_of(view)))) == view
        return decide(view, rng.choice(("beginner", "club")))

    assert len(list(random_hand(RULE_SETS[name], 1, player))) > 1


def test_a_request_holds_what_the_seat_may_know_and_nothing_else():
    assert {
        "rules": {},
        "seat": 1,
        "dealer": 3,
        "scores": [0, 0, 0, 0],
        "hand": ["R7", "Y7", "Y11", "Y13", "G6", "B5", "B8", "B12", "ROOK"],
        "widow": ["G8", "R8", "Y9", "Y6", "B7"],
        "actions": [*BEFORE_PLAY, "play R6", "play R14"],
        "phase": "play",
        "legal": ["play R7", "play ROOK"],
    } == REQUEST | {"rules": {}}


def test_the_bidder_is_told_its_own_discard():
    assert "discard Y6 Y8 Y9 B6 B7" in request_of(view_of(STATE, 0))["actions"]


@pytest.mark.parametrize(
    "change",
    [
        {"hand": [f" {card.lower()} " for card in reversed(REQUEST["hand"])]},
        {"actions": [f" {action.upper().replace(' ', '  ')}" for action in REQUEST["actions"]]},
        {"phase": " PLAY ", "legal": ["Play  rook", "PLAY r7"]},
        {"rules": {"preset": "Kentucky"}, "comment": {"any": "thing"}},
        {"legal": None, "scores": None, "rules": None, "phase": None},
    ],
)
def test_case_spaces_extra_fields_and_missing_defaults_are_forgiven(change):
    assert view_from({key: value for key, value in (REQUEST | change).items() if value is not None}) == VIEW


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 9}, "seat from 0 to 3"),
        ({"seat": 2}, "seat 1 is to act"),
        ({"dealer": "east"}, "dealer"),
        ({"scores": [1, 2]}, "scores"),
        ({"rules": {"preset": "poker"}}, "poker"),
        ({"hand": "R7"}, "list of texts"),
        ({"hand": REQUEST["hand"][1:]}, "is 9, not 8"),
        ({"hand": ["R99", *REQUEST["hand"][1:]]}, "not a card"),
        ({"hand": ["R2", *REQUEST["hand"][1:]]}, "not in this deck"),
        ({"hand": ["R6", *REQUEST["hand"][1:]]}, "R6 appears twice"),
        ({"hand": ["R8", *REQUEST["hand"][1:]]}, "R8 is from the widow"),
        ({"widow": ["G8"]}, "seen 5"),
        ({"phase": "bid"}, "is play"),
        ({"legal": []}, "must be: play R7, play ROOK"),
        ({"legal": ["play R7", "play ROOK", "play Y7"]}, "must be: play R7, play ROOK"),
        ({"actions": ["bid 72"]}, "Action 1.*multiple of 5"),
        ({"actions": ["play R6"]}, "auction is still going"),
        ({"actions": ["pass"] * 4}, "hand is over"),
        ({"actions": ["pass"] * 5}, "Action 5.*hand is over"),
        ({"actions": [*AUCTION, "discard Y6 Y8 Y9 B6 B7"]}, "shown face up"),
        ({"actions": [*BEFORE_PLAY, "play R2", "play R14"]}, "not in this deck"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadInput, match=cause):
        view_from(REQUEST | change)


def after_a_trick(cards):
    actions = BEFORE_PLAY + [f"play {card}" for card in cards.split()]
    hand = [card for card in REQUEST["hand"] if card not in cards.split()]
    return REQUEST | {"actions": actions, "hand": hand, "legal": None}


def test_a_seat_cannot_play_a_colour_that_it_failed_to_follow():
    with pytest.raises(BadInput, match="Seat 0 played G7 when it could have followed"):
        view_from(after_a_trick("R6 G7 R7 R9 R14"))


def test_voids_that_leave_cards_with_no_hand_to_be_in_are_refused():
    with pytest.raises(BadInput, match="No deal fits"):
        view_from(after_a_trick("Y14 G7 ROOK Y5 R7 B11 B13 B6"))


def test_a_request_has_the_fields_of_the_first_release():
    request = request_of(view_of(dealt(rules()), 0))
    assert " ".join(request) == "rules seat dealer scores hand widow actions phase legal"
    assert (
        request["rules"].items() >= json.loads((SAMPLES / "finished-v1.rook").read_bytes())["rules"].items()
    )


def test_a_counter_that_nobody_can_hold_must_have_been_shown_in_the_discard():
    def request(shown):
        return {
            "rules": {
                "discarded_counters_shown": shown,
                "widow_shown": "none",
                "first_lead": "left-of-bidder",
            },
            "seat": 1,
            "dealer": 3,
            "hand": ["R6", "R7", "R8", "R9", "R11", "R12", "R13", "Y14"],
            "actions": [
                "bid 70",
                "pass",
                "pass",
                "pass",
                "trump G",
                "discard",
                "play R14",
                "play Y6",
                "play Y7",
                "play Y8",
            ],
        }

    assert view_from(request(False)).seat == 1
    with pytest.raises(BadInput, match="neither in a hand nor in the discard"):
        view_from(request(True))
