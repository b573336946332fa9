"""Set the weights of Club's card play.

The nets play practice hands and rate every card at each real choice, from that seat's knowledge alone. The
new weights are those under which the cards that Club would choose are rated highest.
"""

import argparse
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tqdm import trange

from game.ai.club.card_features import CardFeatures
from game.ai.club.cardplay import situation
from game.ai.club.endings import TRICKS
from game.ai.club.habits import habitual_cards
from game.ai.club.hand_value import worth
from game.ai.search.encoding import encoding_of
from game.core.actions import Action, Play, Trump
from game.core.cards import Card, Colour
from game.core.counting import Count
from game.core.engine import apply, hand_to_act
from game.core.legal import playable
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import view_of
from game.formats.rulefile import presets
from training.tune_shared import (
    Options,
    best_weights,
    club_player,
    dealt,
    quick_player,
    with_bidder,
    write_weights,
)

RESTRAINT = 3.0
PRODUCTS = 60  # for each table
WHIM = 1.0  # noise added to the ratings in play, so that the hands reach the positions of weaker players too


def choices(rules: Rules, rng: random.Random) -> Iterator[tuple[str, Options]]:
    """The table of weights and the options, at each turn of one hand at which habit leaves Club a choice."""
    state = dealt(rules, rng)
    keenness = [worth(view_of(state, seat)) / rules.total_points + rng.gauss(0, 0.04) for seat in rules.seats]
    state = with_bidder(state, keenness.index(max(keenness)))
    while state.to_act is not None and len((view := view_of(state, state.to_act)).hand) >= TRICKS:
        if state.phase is Phase.TRUMP and rules.no_trump != "none":
            action: Action = Trump(rng.choice(rules.trump_choices[len(Colour) :]))
        elif state.phase is not Phase.PLAY:
            action = club_player(view)
        else:
            rated, count = ratings(state), Count(view)
            if len(cards := habitual_cards(count)) > 1:
                card_features = CardFeatures(count)
                yield situation(view), [(card_features.features(card), rated[card]) for card in cards]
            action = Play(max(rated, key=lambda card: rated[card] + rng.gauss(0, WHIM)))
        state, __ = apply(state, action)


def ratings(state: State) -> dict[Card, float]:
    """Of each legal card, in 120ths of the points in a hand."""
    rules, legal = state.rules, playable(state, hand_to_act(state))
    if len(legal) == 1:
        return {legal[0]: 0}
    encoding = encoding_of(rules)
    table = encoding.open_table(state)
    rated = quick_player(rules).ratings(table)
    # A rated card stands for its equals above it.
    numbers = {card: max(n for n in rated if n <= encoding.number(card, table.trump)) for card in legal}
    return {card: 120 * rated[number] / rules.total_points for card, number in numbers.items()}


def fit_all(practice: Iterable[tuple[str, Options]]) -> dict[str, dict[str, float]]:
    turns: dict[str, list[Options]] = {}
    for table, options in practice:
        turns.setdefault(table, []).append(options)
    fitted = {table: best_weights(turns[table], RESTRAINT, PRODUCTS) for table in sorted(turns)}
    return {
        table: {name: weight for name, weight in weights.items() if abs(weight) > 0.02}
        for table, weights in fitted.items()
    }


def some_rules(rng: random.Random) -> Rules:
    usual = [Rules()] * 9 + [presets()["thirteens"]] * 3
    rules = rng.choice([*usual, *presets().values()])
    return replace(rules, no_trump="high-or-low") if rng.random() < 0.12 else rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    write_weights(fit_all([choice for __ in trange(args.hands) for choice in choices(some_rules(rng), rng)]))


if __name__ == "__main__":
    main()
