"""What the scripts that tune Club share: practice hands, and writing the weights."""

import random

import tomli_w

from game.actions import Action, Bid, Deal, Pass
from game.ai import club, tuning
from game.engine import apply, new_game
from game.rules import Rules
from game.state import Phase, State
from game.tools.match import play_on
from game.view import View

HEADING = (
    "# What each of Club's rules of thumb counts for. Written by build/tune_cards.py and tune_bids.py.\n\n"
)
_UNUSED_DICE = random.Random(0)


def club_player(view: View) -> Action:
    return club.decide(view, _UNUSED_DICE)


def dealt(rules: Rules, dice: random.Random) -> State:
    deck, size = dice.sample(rules.deck, len(rules.deck)), rules.hand_size
    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in rules.seats)
    deal = Deal(hands, tuple(deck[size * rules.players :]))
    return apply(new_game(rules, dice.randrange(rules.players)), deal)[0]


def with_bidder(state: State, bidder: int) -> State:
    """This deal once one seat has won it at the lowest bid. Club plays alike at any bid."""
    while state.phase is Phase.BID:
        state, __ = apply(state, Bid(state.rules.min_bid) if state.to_act == bidder else Pass())
    return state


def played_out(state: State) -> State:
    return play_on(state, [club_player] * state.rules.players)


def write_weights(tables: dict[str, dict[str, float]]) -> None:
    rounded = {
        table: {name: round(float(weight), 3) for name, weight in weights.items()}
        for table, weights in (tuning.tables() | tables).items()
    }
    tuning.WEIGHTS.write_text(HEADING + tomli_w.dumps(rounded), encoding="utf-8")
    tuning.tables.cache_clear()
