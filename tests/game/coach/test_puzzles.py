import json
from collections import Counter

import pytest

from game.ai.club import player as club
from game.ai.levels import rng_for
from game.cli.arena.match import play_on
from game.coach.puzzles import Topic, built_in, from_blunder, puzzle_from, puzzle_to_table
from game.coach.reasons import explain
from game.coach.reasons.kinds import Fault, Merit
from game.coach.words import puzzle_prompt, say
from game.core.legal import legal_actions
from game.core.state import Phase
from game.errors import BadInput
from game.formats.notation import parse_action
from game.formats.record import Record
from tests.support.claims import CLAIMS, Truth
from tests.support.hands import compiled
from tests.support.tables import SAMPLES, after, deal_with, rules

NAMES = ("You", "West", "Partner", "East")
SAMPLE = SAMPLES / "puzzle-v1.json"


def test_there_are_a_hundred_puzzles_of_every_topic_in_rising_difficulty():
    puzzles = built_in()
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 100
    topics = Counter(puzzle.topic for puzzle in puzzles)
    assert all(topics[topic] >= 10 for topic in Topic)
    difficulties = [puzzle.difficulty for puzzle in puzzles]
    assert difficulties == sorted(difficulties) and len(set(difficulties)) >= 4


def test_every_puzzle_has_one_answer_and_a_true_reason_and_plays_to_its_end():
    table = [lambda view: club.decide(view, rng_for(view, 0))] * 4
    for puzzle in built_in():
        state, view, answer = puzzle.record.replay(), puzzle.view, puzzle.answers[0]
        assert all(explain.alike(view, answer, other) for other in puzzle.answers)
        assert puzzle.accepts(answer) and puzzle.verdict(answer) == puzzle.reason
        assert isinstance(puzzle.reason.kind, Merit)
        assert CLAIMS[puzzle.reason.kind](Truth(state, answer), puzzle.reason)
        assert puzzle_prompt(puzzle) and say(puzzle.reason, NAMES).text
        if view.phase is not Phase.DISCARD:
            wrong = next(other for other in legal_actions(view, view.hand) if not puzzle.accepts(other))
            assert puzzle.verdict(wrong) != puzzle.reason and say(puzzle.verdict(wrong), NAMES).text
        assert play_on(after(state, answer), table).phase in (Phase.DEAL, Phase.OVER)


@compiled
def test_a_blunder_from_any_seat_comes_back_as_a_puzzle_for_seat_0():
    hands = ("R6 R9", "R10 R7 Y6 Y8 Y12 B6 B9 B12 G7", "R14 G14 G13 G11 G9 G8 Y14 B14 B7", "R8 R12")
    table = rules(first_lead="bidder")
    deal = deal_with(table, *hands, widow="R5 Y7 Y9 B8 B11")
    texts = "pass, bid 85, pass, pass, trump G, discard R5 Y7 Y9 B8 B11, play R14, play R8, play R6"
    actions = (deal, *map(parse_action, texts.split(", ")))
    ten, seven = parse_action("play R10"), parse_action("play R7")
    puzzle = from_blunder(Record(table, 0, (10, 45, 10, 45), (*actions, ten)), len(actions) + 1)
    assert puzzle.answers == (seven,) and puzzle.topic is Topic.DEFENCE
    assert puzzle.view.bidder == 1 and puzzle.view.scores == (45, 10, 45, 10)
    assert puzzle.verdict(ten).kind is Fault.GIFT and puzzle.verdict(ten).seat == 1
    assert puzzle_from(json.loads(json.dumps(puzzle_to_table(puzzle)))) == puzzle
    assert from_blunder(Record(table, 0, actions=(*actions, seven)), len(actions) + 1) is None


def test_a_puzzle_saved_by_the_first_release_still_opens():
    puzzle = puzzle_from(json.loads(SAMPLE.read_text("utf-8")))
    assert puzzle.answers == (parse_action("play R7"),) and puzzle.reason.kind is Merit.TRICK_LOST


def test_numbers_may_be_written_as_text_or_with_a_point():
    table = json.loads(SAMPLE.read_text("utf-8"))
    assert puzzle_from(table | {"version": 1.0, "margin": str(table["margin"])}) == puzzle_from(table)


def test_a_stored_reason_that_does_not_hold_is_never_shown():
    table = json.loads(SAMPLE.read_text("utf-8"))
    assert puzzle_from(table | {"reason": "feed"}) == puzzle_from(table)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 2}, "newer release"),
        ({"answers": []}, "answers"),
        ({"answers": ["play Y6"]}, "follow red"),
        ({"answers": ["fold"]}, "not an action"),
        ({"difficulty": 9}, "difficulty"),
        ({"margin": "wide"}, "margin"),
        ({"record": {}}, "not a game record"),
        ({"record": {"format": "rook-record", "version": 1, "dealer": 0, "actions": []}}, "seat 0"),
    ],
)
def test_a_damaged_puzzle_is_refused_with_the_cause(damage, cause):
    with pytest.raises(BadInput, match=cause):
        puzzle_from(json.loads(SAMPLE.read_text("utf-8")) | damage)
    with pytest.raises(BadInput, match="damaged"):
        puzzle_from([damage])
