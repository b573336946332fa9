"""What the scripts that tune Club share: practice hands, and writing the weights."""

import random
from functools import lru_cache

import numpy as np
import tomli_w
from numpy.typing import NDArray

from game.ai.club import player as club
from game.ai.club import weights as club_weights
from game.ai.club.cardplay import best_card
from game.ai.native.policy import Policy
from game.ai.search.netfile import nets_for
from game.cli.arena.match import play_on
from game.core.actions import Action, Bid, Deal, Pass, Play
from game.core.counting import Count
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import View

HEADING = (
    "# What each of Club's rules of thumb counts for. Written by the scripts tune_cards and tune_bids.\n\n"
)
STEPS = 400
PRODUCTS_AT_ONCE = 10
_UNUSED_RNG = random.Random(0)

Options = list[tuple[dict[str, float], float]]  # at one turn: each option's features, and its gain
Numbers = NDArray[np.float32]


def club_player(view: View) -> Action:
    """Club without its search of the last tricks, which would take most of the time."""
    return Play(best_card(Count(view))) if view.phase is Phase.PLAY else club.decide(view, _UNUSED_RNG)


@lru_cache(maxsize=16)
def quick_player(rules: Rules) -> Policy:
    """The nets that Expert and Master roll hands out with."""
    return Policy(nets_for(rules))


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


def best_weights(turns: list[Options], restraint: float, products: int = 0) -> dict[str, float]:
    """Climb the total gain of a player who favours high scores, less `restraint` for large weights.

    It also takes in this many products of two features, a few at a time, as they promise most.
    """
    options = [option for turn in turns for option in turn]
    names = list(dict.fromkeys(name for features, __ in options for name in features))
    plain = np.array(
        [[features.get(name, 0) for name in names] for features, __ in options], dtype=np.float32
    )
    gains = np.array([gain for __, gain in options], dtype=np.float32)
    sizes = [len(turn) for turn in turns]
    starts, turn = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(turns)), sizes)

    def pull(scores: Numbers) -> Numbers:
        """How much more would be gained by favouring each option a little more."""
        favour = np.exp(scores - np.maximum.reduceat(scores, starts)[turn])
        favour /= np.add.reduceat(favour, starts)[turn]
        return np.asarray(favour * (gains - np.add.reduceat(favour * gains, starts)[turn]))

    def climb(rows: Numbers, weights: Numbers, steps: int) -> None:
        drift, spread = np.zeros((2, len(weights)), dtype=np.float32)
        for step in range(1, steps + 1):
            slope = pull(rows @ weights) @ rows - restraint * weights
            drift += 0.1 * (slope - drift)
            spread += max(0.01, 1 / step) * (slope**2 - spread)
            weights += 0.1 * (1 - step / steps) * drift / (np.sqrt(spread) + 1e-6)

    rows, weights, taken = plain, np.zeros(len(names), dtype=np.float32), np.tri(len(names), k=-1, dtype=bool)
    while len(names) - len(taken) < products:
        climb(rows, weights, STEPS // 6)
        pulls = pull(rows @ weights)
        slopes, noise = (plain.T * pulls) @ plain, (plain.T * pulls) ** 2 @ plain**2
        promise = np.where(taken, -1, slopes**2 / (noise + 20 * restraint))
        for __ in range(PRODUCTS_AT_ONCE):
            one, other = np.unravel_index(promise.argmax(), promise.shape)
            # Products that share a feature tend to say the same thing.
            promise[[one, other], :] *= 0.5
            promise[:, [one, other]] *= 0.5
            taken[one, other], promise[one, other] = True, -1
            names.append(names[one] + club_weights.TIMES + names[other])
            rows = np.column_stack([rows, plain[:, one] * plain[:, other]])
        weights = np.pad(weights, (0, PRODUCTS_AT_ONCE))
    climb(rows, weights, STEPS)
    return dict(zip(names, weights.tolist(), strict=True))


def write_weights(tables: dict[str, dict[str, float]]) -> None:
    rounded = {
        table: {name: round(float(weight), 3) for name, weight in weights.items()}
        for table, weights in (club_weights.tables() | tables).items()
    }
    club_weights.WEIGHTS.write_text(HEADING + tomli_w.dumps(rounded), encoding="utf-8")
    club_weights.forget()
