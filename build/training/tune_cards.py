"""Set the weights of Club's card play.

At each real choice in a practice hand, every card is tried and the hand is played out by Club as it stands.
The new weights are those under which the cards chosen took the most points.
"""

import argparse
import random
from collections.abc import Iterator
from typing import NamedTuple

from tqdm import trange

from game.ai.club.card_features import CardFeatures
from game.ai.club.cardplay import situation
from game.ai.club.habits import habitual_cards
from game.ai.club.hand_value import worth
from game.core.actions import Play
from game.core.cards import Card
from game.core.counting import Count
from game.core.engine import apply
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import View, view_of
from game.formats.rulefile import presets
from training.tune_shared import (
    Options,
    best_weights,
    club_player,
    dealt,
    played_out,
    with_bidder,
    write_weights,
)

RESTRAINT = 6.0


class CardChoice(NamedTuple):
    view: View
    gains: dict[Card, float]  # for the seat's side, in 120ths of the points in a hand


def choices(rules: Rules, rng: random.Random) -> Iterator[CardChoice]:
    state = dealt(rules, rng)
    keenness = [worth(view_of(state, seat)) / rules.total_points + rng.gauss(0, 0.04) for seat in rules.seats]
    state = with_bidder(state, keenness.index(max(keenness)))
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        if state.phase is Phase.PLAY and len(cards := habitual_cards(Count(view))) > 1:
            yield CardChoice(view, {card: gain(state, card) for card in cards})
        state, __ = apply(state, club_player(view))


def gain(state: State, card: Card) -> float:
    result = played_out(apply(state, Play(card))[0]).results[-1]
    ours = result.bidders if state.to_act in result.side else result.defenders
    return 120 * ours.points / state.rules.total_points


def options(choice: CardChoice) -> Options:
    card_features = CardFeatures(Count(choice.view))
    return [(card_features.features(card), taken) for card, taken in choice.gains.items()]


def fit_all(practice: list[CardChoice]) -> dict[str, dict[str, float]]:
    turns: dict[str, list[Options]] = {}
    for choice in practice:
        turns.setdefault(situation(choice.view), []).append(options(choice))
    return {table: best_weights(turns[table], RESTRAINT) for table in sorted(turns)}


def some_rules(rng: random.Random) -> Rules:
    return Rules() if rng.random() < 0.8 else rng.choice(list(presets().values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    write_weights(fit_all([choice for __ in trange(args.hands) for choice in choices(some_rules(rng), rng)]))


if __name__ == "__main__":
    main()
