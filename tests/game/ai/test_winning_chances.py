"""The chance of winning the game from a score."""

import random
from itertools import pairwise

import pytest

from game.ai.winning_chances import may_end, winning_chance
from tests.support.referee import random_rules
from tests.support.tables import rules


def chance(ours, theirs, hands_played=0, out=(), **switches):
    return winning_chance(rules(**switches), (ours, theirs) * 2, 0, hands_played, out)


def test_a_finished_game_is_certain_and_a_level_one_is_even():
    assert (chance(300, 295), chance(295, 300), chance(0, -250, lose_at=-250)) == (1, 0, 1)
    assert chance(0, 0) == chance(135, 135) == chance(320, 320) == pytest.approx(0.5)


def test_a_lead_is_worth_more_the_nearer_the_end():
    assert 0.5 < chance(50, 0, target=100_000) < chance(50, 0, target=1000) < chance(50, 0)
    assert chance(150, 0) < chance(280, 130)
    assert 0.5 < chance(50, 0, 1, hands=40) < chance(50, 0, 1, hands=8) < chance(50, 0, 7, hands=8)


@pytest.mark.parametrize(
    "switches",
    [{}, {"preset": "thirteens"}, {"target": 1000, "lose_at": -200}, {"going_out": "must-bid"}, {"hands": 3}],
)
def test_more_points_never_hurt(switches):
    for theirs in (-150, 0, 205, 290):
        chances = [chance(ours, theirs, **switches) for ours in range(-400, 1000, 15)]
        assert all(more > fewer - 0.002 for fewer, more in pairwise(chances))


def test_a_side_near_the_losing_score_is_worse_off():
    assert chance(-200, -100, lose_at=-250) < chance(-200, -100) - 0.03


def test_going_out_by_the_bid():
    assert chance(300, 340, out=(0, 2), going_out="bidder") == 1
    assert 0.6 < chance(340, 150, going_out="must-bid") < chance(295, 150)


def test_going_out_by_a_set_helps_the_side_that_is_there():
    assert chance(340, 200, going_out="must-bid") < chance(340, 200, going_out="bid-or-set") < 1


@pytest.mark.parametrize("target", [500, 100_000])
def test_a_lead_is_worth_more_where_it_can_win(target):
    assert chance(150, 0, target=target) + 0.05 < chance(150, 0, target=target, win_by=200) < 1
    assert [may_end(rules(target=target, win_by=400), (lead, 0) * 2) for lead in (155, 160)] == [False, True]


def test_the_chances_of_all_sides_add_up_under_any_rules():
    rng = random.Random(1)
    for game in (random_rules(rng) for __ in range(12)):
        sides = 2 if game.teams == "fixed" else game.players
        scores = tuple(rng.randrange(-90, game.target) for __ in range(sides)) * (game.players // sides)
        chances = [winning_chance(game, scores, seat) for seat in range(sides)]
        assert sum(chances) == pytest.approx(1) and min(chances) >= 0
        assert chances[scores.index(max(scores))] == max(chances)


def test_whether_a_hand_may_end_the_game():
    assert [may_end(rules(), (score, 0) * 2) for score in (175, 180)] == [False, True]
    assert [may_end(rules(hands=4), (900, 0) * 2, played) for played in (2, 3)] == [False, True]
