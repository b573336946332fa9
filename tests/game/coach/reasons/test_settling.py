import random
from collections import Counter
from functools import cache

from game.ai import beginner
from game.cli.arena import random_player
from game.coach.reasons.kinds import Effect
from game.coach.reasons.settling import settled
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import view_of
from game.formats.rulefile import presets
from tests.support.tables import after, random_hand

MADE = {
    Effect.MAKES_NOW: True,
    Effect.GIVES_BID_NOW: True,
    Effect.SETS_NOW: False,
    Effect.LOSES_BID_NOW: False,
}


def player(view, rng):
    return (random_player if view.phase is Phase.PLAY else beginner).decide(view, rng)


@cache
def plays():
    hands = (random_hand(table, seed, player) for table in presets().values() for seed in range(4))
    return [
        (state, view_of(state, state.to_act), action)
        for hand in hands
        for state, action in hand
        if state.phase is Phase.PLAY
    ]


def test_what_is_called_certain_comes_true_however_the_hand_goes_on():
    rng, said = random.Random(0), Counter()
    for state, view, action in plays():
        for other in legal_actions(view, view.hand)[:2]:
            for cause in filter(None, (settled(view, other, action), settled(view, action, other))):
                end = after(state, f"play {cause.card}")
                while end.to_act is not None:
                    end = after(end, random_player.decide(view_of(end, end.to_act), rng))
                result, made = end.results[-1], MADE[cause.kind]
                assert (
                    result.made == made
                    and (result.bidders if made else result.defenders).points
                    >= cause.points
                    >= cause.count
                    > 0
                )
                said[cause.kind] += 1
    assert said.keys() == MADE.keys()


def test_the_last_card_of_the_trick_that_sets_the_bidder_says_so():
    def defenders(state):
        return sum(state.points_taken(seat) for seat in state.rules.seats if seat not in state.bidding_side)

    found = 0
    for state, view, action in plays():
        last = (
            state.rules.teams == "fixed" and len(state.trick.cards) == 3 and not view.with_bidder(view.seat)
        )
        if last and defenders(state) <= state.rules.total_points - state.bid < defenders(
            after(state, action)
        ):
            assert settled(view, action, None).kind is Effect.SETS_NOW
            found += 1
    assert found
