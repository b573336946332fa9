import random
from functools import cache

import pytest

from game.ai.levels import SEARCHING, available_levels
from game.ai.native.bits import OVER
from game.ai.native.bitstate import BitState
from game.ai.native.solver import COMPILED
from game.ai.search.encoding import encoding_of
from game.ai.search.hindsight import open_values
from game.core.actions import Discard, Play
from game.core.deals import numbered_deal
from game.core.engine import new_game
from game.core.legal import playable
from game.core.state import Phase
from tests.support.referee import random_rules
from tests.support.tables import after, auction_won, contract, dealt, random_hand, rules

compiled = pytest.mark.skipif(not COMPILED, reason="too slow without the compiled modules")


def ending(rules, seed, cards):
    """A position of a random hand with at most this many cards left, if the hand is played."""
    states = (state for state, __ in random_hand(rules, seed) if state.phase is Phase.PLAY)
    return next((state for state in states if sum(map(len, state.hands)) <= cards), None)


def by_the_engine(state):
    """Plain minimax through the engine itself."""
    bidding = state.bidding_side
    ours = state.to_act in bidding

    def values(state):
        return {
            Play(card): best(after(state, Play(card))) for card in playable(state, state.hands[state.to_act])
        }

    def best(state):
        if state.results:
            return state.results[-1].bidders.points if ours else state.results[-1].defenders.points
        return (max if (state.to_act in bidding) == ours else min)(values(state).values())

    return values(state)


def by_the_table(state):
    """The same over the quick table, with finished tricks remembered, which reaches a few cards further."""
    encoding, known = encoding_of(state.rules), {}
    side = sum(1 << seat for seat in state.bidding_side)
    side = side if side >> state.to_act & 1 else ~side

    def value(table, card):
        child = BitState(table.setup)
        child.copy(table)
        child.apply(card)
        if child.phase == OVER:
            return child.points(side)
        if child.place:
            return best(child)
        tricks = sum(count for seat, count in enumerate(child.tricks) if side >> seat & 1)
        key = child.live, child.turn, tricks
        if key not in known:
            known[key] = best(child) - child.points(side)
        return known[key] + child.points(side)

    def best(table):
        return (max if side >> table.turn & 1 else min)(
            value(table, card) for card in numbers(table.playable())
        )

    table = encoding.open_table(state)
    return {encoding.decode(card, table): value(table, card) for card in numbers(table.playable())}


@cache
def numbers(cards):
    return [card for card in range(64) if cards >> card & 1]


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_equals_brute_force_on_small_endings_under_any_rules(seed):
    rng = random.Random(seed)
    for number in range(20):
        if state := ending(random_rules(rng), number, rng.randint(5, 10)):
            assert open_values(state) == by_the_engine(state)


@compiled
@pytest.mark.parametrize("seed", range(4))
def test_the_solver_equals_brute_force_on_longer_endings(seed):
    rng = random.Random(seed)
    for number in range(16):
        table = random_rules(rng) if number % 2 else rules(discard_goes_to=("bidder", "last-trick")[seed % 2])
        if state := ending(table, 20 * seed + number, rng.randint(13, 16)):
            assert open_values(state) == by_the_table(state)


@compiled
@pytest.mark.parametrize("trump", "NL")
@pytest.mark.parametrize("any_time", [True, False])
def test_the_solver_equals_brute_force_at_no_trump(trump, any_time):
    rng = random.Random(1)
    for seed in range(12):
        rook = rng.choice(["high", "middle", "low"])
        game = rules(preset="red-one", no_trump="high-or-low", rook=rook, rook_any_time=any_time)
        state = after(new_game(game), numbered_deal(game, 1, seed))
        state = after(auction_won(state, 90), f"trump {trump}")
        while sum(map(len, state.hands)) > 14:  # keeping the Rook and the red 1 back, where they can be
            hand = state.hands[state.to_act]
            cards = hand if state.phase is Phase.DISCARD else playable(state, hand)
            cards = sorted(cards, key=lambda card: rng.random() + (card in game.specials))
            state = after(
                state, Discard(tuple(cards[:6])) if state.phase is Phase.DISCARD else Play(cards[0])
            )
        assert open_values(state) == by_the_table(state)


@compiled
def test_a_small_memory_gives_the_same_values():
    state = ending(rules(), 5, 28)
    assert open_values(state, memory=64) == open_values(state)


def test_a_position_beyond_the_nodes_allowed_has_no_values():
    assert open_values(contract(dealt(rules(preset="full-deck")), "G"), nodes=50) is None


def test_the_searching_levels_are_offered_just_when_the_solver_is_compiled():
    assert (set(SEARCHING) <= set(available_levels())) == COMPILED
