"""Club's last tricks, against the engine's own play of every line."""

import random

from game.ai.club.endings import best_in_ending
from game.ai.club.open_ending import OpenEnding
from game.core.actions import Play
from game.core.counting import Count
from game.core.engine import hand_to_act
from game.core.legal import playable
from game.core.view import view_of
from tests.support.referee import random_rules
from tests.support.tables import after, random_hand, rules


def endings(game, seed, cards):
    states = (state for state, action in random_hand(game, seed) if isinstance(action, Play))
    return [state for state in states if len(hand_to_act(state)) == cards]


def every_line(state, side):
    if state.to_act is None:
        return state.results[-1].bidders.points
    lines = [every_line(after(state, Play(card)), side) for card in playable(state, hand_to_act(state))]
    return max(lines) if state.to_act in side else min(lines)


def test_open_play_is_the_best_of_every_line_under_any_rules():
    rng = random.Random(1)
    states = [rng.choice(endings(rules(), seed, 3)) for seed in range(3)]
    for seed in range(40):
        found = endings(random_rules(rng), seed, 2)
        states += rng.sample(found, min(len(found), 1))
    assert len(states) > 30
    for state in states:
        side, cards = state.bidding_side, list(playable(state, hand_to_act(state)))
        ending = OpenEnding(view_of(state, state.to_act), list(state.rules.deck))
        expected = [every_line(after(state, Play(card)), side) for card in cards]
        assert ending.bidders_points([*state.hands, state.discard], side, cards) == expected


def test_a_card_is_found_even_after_a_senseless_discard():
    for seed in range(12):
        for state in endings(rules(preset="no-rook"), seed, 2):
            legal = playable(state, hand_to_act(state))
            assert set() < {*best_in_ending(Count(view_of(state, state.to_act)), legal)} <= {*legal}
