"""No level risks a certain win, or bids higher for nothing."""

import random

import pytest
from msgspec.structs import replace

from game.ai.auction import nearest_sensible, pass_wins, sensible_actions, sure_points
from game.ai.levels import RULE_BASED, decide
from game.cli.arena import random_player
from game.core.actions import Bid, Pass
from game.core.legal import legal_actions
from game.core.view import view_of
from tests.support.referee import random_rules
from tests.support.tables import after, dealt, random_hand, rules

ROOK = "ROOK G14 G13 G12 G10 G8 R14 R13 Y14"
FOURTEENS = "R14 Y14 G14 B14 G13 G12 G10 G8 R13"
PASSES = "pass", "pass", "pass"


def north(hand, *actions, scores=(0, 0), dealer=-1, **switches):
    state = dealt(rules(**switches), "", "", hand, scores=scores * 2, dealer=dealer)
    return view_of(after(state, *actions), 2)


def choices(*args, **switches):
    return [str(action) for action in sensible_actions(north(*args, **switches))]


@pytest.mark.parametrize(
    ("hand", "scores", "switches", "wins"),
    [
        (ROOK, (280, 100), {}, True),
        (ROOK, (275, 100), {}, False),
        (ROOK, (280, 200), {}, False),  # level at 300
        (ROOK, (290, 205), {"going_out": "bidder"}, False),
        (ROOK, (290, 100), {"going_out": "must-bid"}, False),
        (ROOK, (290, 100), {"rook": "middle"}, False),
        (ROOK, (290, 100), {"red_one": True, "widow": 6}, False),
        (ROOK, (290, 100), {"moon": 500}, True),
        (ROOK, (85, 0), {"hands": 1}, True),
        (ROOK, (80, 0), {"hands": 1}, False),
        (ROOK, (290, 0), {"hands": 2}, False),
        (FOURTEENS, (290, 100), {"preset": "no-rook"}, True),
        (FOURTEENS, (290, 100), {"preset": "no-rook", "no_trump": "high"}, False),
        (FOURTEENS, (290, 100), {}, False),
    ],
)
def test_a_pass_that_wins_for_certain_is_the_only_choice(hand, scores, switches, wins):
    assert (choices(hand, "pass", "bid 80", scores=scores, **switches) == ["pass"]) == wins


def test_a_certain_set_may_win_by_the_losing_score():
    assert choices(ROOK, "pass", "bid 105", scores=(0, -150), lose_at=-250) == ["pass"]
    assert choices(ROOK, "pass", "bid 100", scores=(0, -150), lose_at=-250) != ["pass"]


def test_a_pass_is_no_win_while_the_hand_may_be_thrown_in():
    assert choices(ROOK, "pass", "pass", scores=(290, 100)) != ["pass"]
    assert choices(ROOK, "pass", "pass", scores=(290, 100), all_pass="dealer") == ["pass"]


def test_a_bid_that_wins_for_certain_is_made():
    assert choices(ROOK, *PASSES, dealer=2, scores=(290, 100), min_bid=20) == ["bid 20"]


def test_with_no_rival_left_a_higher_bid_must_gain_something():
    assert choices(ROOK, *PASSES, dealer=2) == ["pass", "bid 70"]
    assert choices(ROOK, *PASSES, dealer=2, moon=500) == ["pass", "bid 70", "bid moon"]
    assert choices(ROOK, *PASSES, dealer=2, moon=500, scores=(200, 0)) == ["pass", "bid 70"]
    assert choices(ROOK, *PASSES, dealer=2, made_scores="bid")[-1] == "bid 120"
    assert choices(ROOK, *PASSES, dealer=2, made_scores="bid", scores=(215, 0))[-1] == "bid 85"
    assert choices(ROOK, "pass", "bid 70", "pass", dealer=2) == ["pass"]


def test_a_foolish_bid_becomes_the_nearest_sensible_one():
    assert nearest_sensible(north(ROOK, *PASSES, dealer=2), Bid(95)) == Bid(70)
    assert nearest_sensible(north(ROOK, "pass", "bid 80", scores=(290, 0)), Bid(95)) == Pass()
    assert nearest_sensible(north(ROOK, "pass", "bid 80"), Bid(95)) == Bid(95)


@pytest.mark.parametrize("level", RULE_BASED)
def test_no_level_risks_a_certain_win(level):
    assert decide(north(ROOK, "pass", "bid 80", scores=(285, 100)), level) == Pass()


def test_what_is_called_certain_happens_in_random_play_under_any_rules():
    rng, certain = random.Random(1), 0
    for seed in range(150):
        game = random_rules(rng)
        start = after(*next(random_hand(game, seed)))
        state = after(start, Bid(game.min_bid))
        if state.phase != "bid":
            continue
        seat, sure = state.to_act, sure_points(view_of(state, state.to_act))
        ours = [other for other in game.seats if view_of(state, seat).with_me(other)]
        state = replace(state, scores=tuple((game.target - sure) * (other in ours) for other in game.seats))
        view = view_of(state, seat)
        assert {*sensible_actions(view)} <= {*legal_actions(view, view.hand)}
        if not pass_wins(view):
            continue
        while state.to_act is not None:
            passing = state.phase == "bid" and (state.to_act in ours or game.no_counter_redeal)
            state = after(
                state, Pass() if passing else random_player.decide(view_of(state, state.to_act), rng)
            )
        assert seat in state.winners
        certain += 1
    assert certain > 10
