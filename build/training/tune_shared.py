"""What the scripts that tune Club share: practice hands, and writing the weights."""

import random

import numpy as np
import tomli_w

from game.ai.club import player as club
from game.ai.club import weights as club_weights
from game.cli.arena.match import play_on
from game.core.actions import Action, Bid, Deal, Pass
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import View

HEADING = (
    "# What each of Club's rules of thumb counts for. Written by the scripts tune_cards and tune_bids.\n\n"
)
STEPS = 400
_UNUSED_RNG = random.Random(0)

Options = list[
    tuple[dict[str, float], float]
]  # at one turn: each option's features, and the points it gained


def club_player(view: View) -> Action:
    return club.decide(view, _UNUSED_RNG)


def dealt(rules: Rules, rng: random.Random) -> State:
    deck, size = rng.sample(rules.deck, len(rules.deck)), rules.hand_size
    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in rules.seats)
    deal = Deal(hands, tuple(deck[size * rules.players :]))
    return apply(new_game(rules, rng.randrange(rules.players)), deal)[0]


def with_bidder(state: State, bidder: int) -> State:
    """This deal once one seat has won it at the lowest bid. Club plays alike at any bid."""
    while state.phase is Phase.BID:
        state, __ = apply(state, Bid(state.rules.min_bid) if state.to_act == bidder else Pass())
    return state


def played_out(state: State) -> State:
    return play_on(state, [club_player] * state.rules.players)


def best_weights(turns: list[Options], restraint: float) -> dict[str, float]:
    """Climb the total gain of a player who favours options by score, less `restraint` for large weights."""
    options = [option for turn in turns for option in turn]
    names = list(dict.fromkeys(name for features, __ in options for name in features))
    rows = np.array([[features.get(name, 0) for name in names] for features, __ in options], dtype=np.float32)
    gains = np.array([gain for __, gain in options], dtype=np.float32)
    sizes = [len(turn) for turn in turns]
    starts, turn = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(turns)), sizes)
    weights, drift, spread = np.zeros((3, len(names)), dtype=np.float32)
    for step in range(1, STEPS + 1):
        scores = rows @ weights
        favour = np.exp(scores - np.maximum.reduceat(scores, starts)[turn])
        favour /= np.add.reduceat(favour, starts)[turn]
        slope = (
            favour * (gains - np.add.reduceat(favour * gains, starts)[turn])
        ) @ rows - restraint * weights
        drift += 0.1 * (slope - drift)
        spread += max(0.01, 1 / step) * (slope**2 - spread)
        weights += 0.1 * (1 - step / STEPS) * drift / (np.sqrt(spread) + 1e-6)
    return dict(zip(names, weights.tolist(), strict=True))


def write_weights(tables: dict[str, dict[str, float]]) -> None:
    rounded = {
        table: {name: round(float(weight), 3) for name, weight in weights.items()}
        for table, weights in (club_weights.tables() | tables).items()
    }
    club_weights.WEIGHTS.write_text(HEADING + tomli_w.dumps(rounded), encoding="utf-8")
    club_weights.tables.cache_clear()
