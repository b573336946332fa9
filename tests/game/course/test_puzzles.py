import json
from collections import Counter

import pytest
from msgspec.structs import replace

from game.coach.reasons.explain import alike
from game.coach.reasons.kinds import Effect, Fault, Merit
from game.coach.reasons.wording import say
from game.coach.themes import Theme, theme_of
from game.core.actions import Play
from game.core.legal import legal_actions
from game.course.puzzle_file import BUILT_IN, built_in, built_in_of, puzzle_from, puzzle_to_table
from game.course.puzzle_words import outcome_words, puzzle_prompt
from game.course.puzzles import from_blunder, rating_of
from game.errors import BadInput
from game.formats.notation import parse_action
from game.formats.record import Record
from tests.support.claims import CLAIMS, Truth
from tests.support.hands import compiled
from tests.support.marks import check_marks, check_words
from tests.support.tables import SAMPLES, after, deal_with, rules

NAMES = ("You", "West", "Partner", "East", "Fifth")
SAMPLE = SAMPLES / "puzzle-v1.json"
RUNS_ON = SAMPLES / "puzzle-v2.json"


def test_there_are_600_puzzles_of_every_theme_in_rising_rating_and_many_run_on():
    puzzles = built_in()
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 600
    ratings = [puzzle.rating for puzzle in puzzles]
    assert ratings == sorted(ratings) and ratings[0] < 950 < 1450 <= ratings[-1]
    assert all(len(built_in_of(theme)) >= 8 for theme in Theme)
    assert sum(puzzle.sequel is not None for puzzle in puzzles) >= 100


@pytest.mark.parametrize("theme", Theme)
def test_no_one_reason_fills_a_theme(theme):
    kinds = Counter(puzzle.reason.kind for puzzle in built_in_of(theme))
    assert 3 * max(kinds.values()) <= 2 * kinds.total(), kinds


def test_every_puzzle_is_legal_and_each_step_has_a_true_reason():
    for line, puzzle in zip(BUILT_IN.read_bytes().splitlines(), built_in(), strict=True):
        assert puzzle_from(json.loads(line)) == puzzle and theme_of(puzzle.view) is puzzle.theme
        for step in puzzle.steps:
            reason = step.reason
            assert puzzle_prompt(step.view)
            check_words(say(reason, NAMES))
            check_marks(step.view, reason.marks)
            if isinstance(reason.kind, Merit):
                assert CLAIMS[reason.kind](Truth(step.record.replay(), step.answers[0]), reason)
            assert len(step.answers) == 1 or not step.sequel


def test_a_card_that_is_alike_the_answer_leads_on_to_the_same_end():
    twins = [
        (puzzle, other)
        for puzzle in built_in()
        if puzzle.sequel
        for view in [puzzle.view]
        for other in legal_actions(view, view.hand)
        if other != puzzle.answers[0] and alike(view, other, puzzle.answers[0])
    ]
    assert twins
    for puzzle, other in twins:
        sequel = puzzle.after(other)
        assert sequel.record.actions[len(puzzle.record.actions)] == other
        assert (
            puzzle_from(puzzle_to_table(sequel)).view.tricks[-1].winner
            == puzzle.sequel.view.tricks[-1].winner
        )
        assert not puzzle.verdict(other).against


def test_a_move_is_played_out_and_its_cost_is_told_as_it_fell():
    puzzle = puzzle_from(json.loads(SAMPLE.read_text("utf-8")))
    for move in (Play(card) for card in puzzle.view.hand[:2]):
        actions, result = puzzle.played_out(move)
        assert actions[0] == move and after(puzzle.record.replay(), *actions).results == (result,)
        assert f"they take {result.bidders.points}" in outcome_words(puzzle, move, result)
    ten, (__, best) = parse_action("play R10"), puzzle.played_out(puzzle.answers[0])
    worse = replace(best, scored=tuple(score + 15 * (seat % 2) for seat, score in enumerate(best.scored)))
    ours, theirs = best.scored[:2]
    assert f"{ours} against {theirs}, not {ours} against {theirs + 15}.".replace("-", "−") in outcome_words(
        puzzle, ten, worse
    )
    assert "costs nothing" in outcome_words(puzzle, ten, best)


def test_a_puzzle_is_rated_higher_for_a_narrow_margin_and_for_running_on():
    puzzle = puzzle_from(json.loads(RUNS_ON.read_text("utf-8")))
    single = replace(puzzle, sequel=None)
    assert rating_of(replace(single, margin=60)) < rating_of(replace(single, margin=4))
    assert rating_of(single) <= rating_of(puzzle)


def test_a_puzzle_that_runs_on_opens_from_version_2_and_loses_nothing_when_written_back():
    table = json.loads(RUNS_ON.read_text("utf-8"))
    puzzle = puzzle_from(table)
    assert len(puzzle.steps) == 2 and puzzle_from(puzzle_to_table(puzzle)) == puzzle
    assert [list(map(str, step.answers)) for step in puzzle.steps] == [it["answers"] for it in table["steps"]]
    first, second = table["steps"]
    seat = {"causes": [{"effect": Effect.HOLDS, "card": "R5", "seat": 7}]}
    for damage in (
        {"then": []},
        {"then": ["play Z1"]},
        {"rival": "pass"},
        seat,
        {"causes": [{"effect": Effect.COUNTER, "card": "R2"}]},
        {"causes": [{"effect": 7}]},
    ):
        with pytest.raises(BadInput):
            puzzle_from(table | {"steps": [first | damage, second]})


@compiled
def test_a_blunder_from_any_seat_comes_back_as_a_puzzle_for_seat_0():
    hands = ("R6 R9", "R10 R7 Y6 Y8 Y12 B6 B9 B12 G7", "R14 G14 G13 G11 G9 G8 Y14 B14 B7", "R8 R12")
    table = rules(first_lead="bidder")
    deal = deal_with(table, *hands, widow="R5 Y7 Y9 B8 B11")
    texts = "pass, bid 85, pass, pass, trump G, discard R5 Y7 Y9 B8 B11, play R14, play R8, play R6"
    actions = (deal, *map(parse_action, texts.split(", ")))
    ten, seven = parse_action("play R10"), parse_action("play R7")
    puzzle = from_blunder(Record(table, 0, (10, 45, 10, 45), (*actions, ten)), len(actions) + 1)
    assert puzzle.answers == (seven,) and puzzle.theme is Theme.FOLLOWING
    assert puzzle.view.bidder == 1 and puzzle.view.scores == (45, 10, 45, 10)
    assert puzzle.verdict(ten).kind is Fault.GIFT and puzzle.verdict(ten).seat == 1
    assert puzzle_from(json.loads(json.dumps(puzzle_to_table(puzzle)))) == puzzle
    assert from_blunder(Record(table, 0, actions=(*actions, seven)), len(actions) + 1) is None


def test_a_puzzle_of_version_3_is_written_back_as_it_was():
    table = json.loads((SAMPLES / "puzzle-v3.json").read_text("utf-8"))
    written = puzzle_to_table(puzzle_from(table))
    assert written | {"record": table["record"]} == table


def test_a_puzzle_saved_by_the_first_release_still_opens():
    puzzle = puzzle_from(json.loads(SAMPLE.read_text("utf-8")))
    assert puzzle.answers == (parse_action("play R7"),) and puzzle.reason.kind is Merit.TRICK_LOST
    assert (puzzle.theme, puzzle.rating, puzzle.margin) == (Theme.FOLLOWING, 850, 8)


def test_numbers_may_be_written_as_text_or_with_a_point():
    table = json.loads(SAMPLE.read_text("utf-8"))
    assert puzzle_from(table | {"version": 1.0, "margin": str(table["margin"])}) == puzzle_from(table)


def test_a_stored_reason_that_does_not_hold_is_never_shown():
    table = json.loads(SAMPLE.read_text("utf-8"))
    assert puzzle_from(table | {"reason": "feed"}).reason == puzzle_from(table).reason


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 4}, "newer release"),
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


def test_a_refusal_does_not_quote_a_long_value():
    fields = puzzle_to_table(built_in()[0]) | {"theme": "x" * 5000}
    with pytest.raises(BadInput, match="damaged") as refusal:
        puzzle_from(fields)
    assert len(str(refusal.value)) < 200
