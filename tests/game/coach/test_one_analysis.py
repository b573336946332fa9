"""Master, hints, grades, puzzles and the rating read one analysis, so they agree."""

from itertools import takewhile

import pytest

from game.ai import levels
from game.ai.club import player as club
from game.ai.search.analysis import BUDGETS, Budget
from game.cli.arena import random_player
from game.coach import prepared, review
from game.coach.grades import Grade
from game.coach.hints import hint
from game.coach.rated_hands import hand_loss
from game.coach.rating import rate
from game.coach.reasons.wording import say
from game.core.actions import Bid, Pass
from game.core.state import Phase
from game.course.puzzles import set_puzzle
from game.formats.record import Record
from game.stats.rating_words import weakness_words
from tests.support.hands import compiled, last_turn, sample
from tests.support.tables import random_hand, rules

pytestmark = compiled
NAMES = ("South", "West", "North", "East")


def careless(view, rng):
    """Seat 0 always passes and plays at random, among Clubs."""
    if view.seat:
        return club.decide(view, rng)
    return Pass() if view.phase is Phase.BID else random_player.decide(view, rng)


def rating_of(hands, until=None):
    losses = []
    for seed in range(hands):
        turns = random_hand(rules(), seed, careless)
        wanted = takewhile(lambda turn: not until or turn[0].phase in until, turns)
        actions = tuple(action for __, action in wanted)
        losses.append(hand_loss(Record(rules(), seed % 4, actions=actions), review.Hand(1, len(actions)), 0))
    return rate(losses)


def test_a_player_who_never_bids_is_no_expert_and_is_told_why(monkeypatch):
    monkeypatch.setitem(BUDGETS, "coach", Budget(200_000, 320, 48, 48))
    rating = rating_of(40, until=(Phase.DEAL, Phase.BID))
    assert 5 < rating.loss_per_hand < 16 and rating.level not in ("master", "expert")
    assert "you bid too little" in weakness_words(rating.weakness)


def test_always_passing_and_playing_at_random_is_a_novice(monkeypatch):
    monkeypatch.setitem(BUDGETS, "coach", Budget(200_000, 192, 48, 48))
    assert rating_of(20).level == "novice"


@pytest.mark.parametrize(
    "name", ["passes-partner-with-seven-trumps", "passes-with-the-rook", "passes-with-110"]
)
def test_a_timid_pass_loses_points_and_the_hint_is_to_bid(name):
    turn = last_turn(name)
    judgement = prepared.judgement(turn)
    assert judgement.flagged and isinstance(judgement.best[0], Bid)
    assert hint(turn.view, turn.players).actions == judgement.best


def test_a_bid_that_is_nearly_sure_is_not_called_a_push():
    judgement = prepared.judgement(last_turn("bids-80-with-110"))
    assert not judgement.serious and judgement.best != (Pass(),)
    assert "push" not in say(judgement.reason, NAMES).sentence


def test_masters_exact_ending_is_the_best_choice():
    turn = last_turn("exact-ending")
    assert levels.decide(turn.view, "master") == turn.action
    assert prepared.judgement(turn).grade is Grade.BEST


def test_the_hint_the_grade_and_the_graph_give_one_chance():
    record = sample("leads-the-10-of-trump")
    graph = dict(prepared.chances(record, 0))
    turns = review.decisions(record, 0)
    for turn in turns[0], turns[-1]:
        hinted, graded = hint(turn.view, turn.players).choices, prepared.judgement(turn).choices
        assert hinted == graded
    assert graph[turn.number] == next(choice.made for choice in hinted if choice.action == turn.action)


def test_a_puzzle_accepts_only_what_the_review_accepts():
    record, turn = sample("bids-120"), last_turn("bids-120")
    puzzle = set_puzzle(record.until(turn.number - 1))
    assert prepared.judgement(turn).serious and not puzzle.accepts(turn.action)
    for answer in puzzle.answers:
        assert not prepared.judgement(review.Decision(turn.number, turn.view, answer)).flagged
