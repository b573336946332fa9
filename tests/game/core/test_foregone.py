import random

import pytest

from game.core import foregone
from game.core.actions import Play
from game.core.engine import hand_to_act
from game.core.foregone import claims
from game.core.legal import playable
from game.core.state import Phase
from game.live.unattended import play_out
from tests.support.referee import random_rules
from tests.support.tables import after, contract, dealt, random_hand, rules


def is_foregone(state):
    search = foregone.is_foregone(state)
    try:
        while True:
            next(search)
    except StopIteration as stop:
        return stop.value


def endings(state):
    """The scores of every way to play on, with no short cut."""
    if state.to_act is None:
        yield state.results[-1].scored
        return
    for card in playable(state, hand_to_act(state)):
        yield from endings(after(state, Play(card)))


@pytest.mark.parametrize("seed", range(4))
def test_a_hand_is_foregone_exactly_when_every_ending_scores_alike(seed):
    rng, answers = random.Random(seed), set()
    for number in range(8):
        game = random_rules(rng) if seed else rules()
        for state, __ in random_hand(game, 100 * seed + number):
            if state.phase is Phase.PLAY and sum(map(len, state.hands)) <= 10:
                scores = endings(state)
                first = next(scores)
                alike = all(other == first for other in scores)
                assert is_foregone(state) == alike, (game, state.hands)
                answers.add(alike)
    assert answers == {True, False}


def test_nine_top_trumps_end_the_hand_before_a_card_is_played_whoever_leads():
    state = contract(dealt(rules(), "ROOK G14 G13 G12 G11 G10 G9 G8 G7"), "G")
    assert state.to_act != 0 and is_foregone(state)
    assert after(state, *play_out(state)).results[-1].scored == (120, 0, 120, 0)


def test_winners_that_need_the_right_order_are_a_claim_and_are_played_in_that_order():
    game = rules(first_lead="bidder")
    state = contract(
        dealt(game, "ROOK G14 G13 G12 G11 G10 R14 R13 B14", "G5 Y5 Y6 Y7 Y8 Y9 Y10 Y11 Y12"), "G"
    )
    assert claims(state) and not is_foregone(state)
    assert after(state, *play_out(state)).results[-1].scored == (120, 0, 120, 0)
