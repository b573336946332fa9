"""Set the weights of Club's card play.

At each real choice in a practice hand, every card is tried and the hand is played out by Club as it stands.
The new weights are those under which the cards chosen took the most points.
"""

import argparse
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from tqdm import trange

from club_practice import club_player, dealt, played_out, with_bidder, write_weights
from game.actions import Play
from game.ai.bidding import limit
from game.ai.cardplay import situation
from game.ai.counting import Count
from game.ai.habits import habitual_cards
from game.ai.merits import Judge
from game.cards import Card
from game.engine import apply
from game.rulefile import presets
from game.rules import Rules
from game.state import Phase, State
from game.view import View, view_of

STEPS = 400
RESTRAINT = 6.0  # the cost of a large weight, against the points of all the choices together


class Choice(NamedTuple):
    view: View
    gains: dict[Card, float]  # for the seat's side, in 120ths of the points in a hand


def choices(rules: Rules, dice: random.Random) -> Iterator[Choice]:
    state = dealt(rules, dice)
    keenness = [
        limit(view_of(state, seat)) / rules.total_points + dice.gauss(0, 0.04) for seat in rules.seats
    ]
    state = with_bidder(state, keenness.index(max(keenness)))
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        if state.phase is Phase.PLAY and len(cards := habitual_cards(Count(view))) > 1:
            yield Choice(view, {card: gain(state, card) for card in cards})
        state, __ = apply(state, club_player(view))


def gain(state: State, card: Card) -> float:
    result = played_out(apply(state, Play(card))[0]).results[-1]
    ours = result.bidders if state.to_act in result.side else result.defenders
    return 120 * ours.points / state.rules.total_points


def fit(practice: list[Choice]) -> dict[str, float]:
    """Climb the mean gain of a player who favours each card by its merit."""
    rows: list[dict[str, float]] = []
    gains, starts = [], []
    for view, cards in practice:
        judge, mean = Judge(Count(view)), sum(cards.values()) / len(cards)
        starts.append(len(rows))
        rows += [judge.merits(card) for card in cards]
        gains += [taken - mean for taken in cards.values()]
    names = list(dict.fromkeys(name for row in rows for name in row))
    merits = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=np.float32)
    worth = np.array(gains, dtype=np.float32)
    turn = np.repeat(np.arange(len(starts)), np.diff([*starts, len(rows)]))
    weights, drift, spread = np.zeros((3, len(names)), dtype=np.float32)
    for step in range(1, STEPS + 1):
        scores = merits @ weights
        favour = np.exp(scores - np.maximum.reduceat(scores, starts)[turn])
        favour /= np.add.reduceat(favour, starts)[turn]
        slope = (
            favour * (worth - np.add.reduceat(favour * worth, starts)[turn])
        ) @ merits - RESTRAINT * weights
        drift += 0.1 * (slope - drift)
        spread += max(0.01, 1 / step) * (slope**2 - spread)
        weights += 0.1 * (1 - step / STEPS) * drift / (np.sqrt(spread) + 1e-6)
    return dict(zip(names, weights.tolist(), strict=True))


def fit_all(practice: list[Choice]) -> dict[str, dict[str, float]]:
    tables = sorted({situation(choice.view) for choice in practice})
    return {
        table: fit([choice for choice in practice if situation(choice.view) == table]) for table in tables
    }


def some_rules(dice: random.Random) -> Rules:
    return Rules() if dice.random() < 0.8 else dice.choice(list(presets().values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    dice = random.Random(args.seed)
    write_weights(
        fit_all([choice for __ in trange(args.hands) for choice in choices(some_rules(dice), dice)])
    )


if __name__ == "__main__":
    main()
