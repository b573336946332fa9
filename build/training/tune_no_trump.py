"""Set the weights by which Club chooses between a colour and no trump.

Club plays each practice deal in its best colour and at both kinds of no trump, and the gains are fitted.
"""

import argparse
import random
from dataclasses import replace

import numpy as np
from tqdm import trange

from game.ai.club.discarding import best_trump
from game.ai.club.hand_value import lead_from
from game.ai.club.no_trump import no_trump_features
from game.core.actions import Trump
from game.core.cards import NoTrump, Suit
from game.core.engine import apply
from game.core.rules import Rules
from game.core.state import State
from game.core.view import view_of
from game.formats.rulefile import presets
from training.tune_shared import Options, dealt, played_out, with_bidder, write_weights

DRAWS = 4  # of these deals, the one that looks best for no trump is played: the rest would teach little


def practice(rules: Rules, rng: random.Random) -> tuple[dict[str, float], float]:
    """The features of one kind of no trump on a deal, and the share of the points that it gained."""
    kind = rng.choice(list(NoTrump))

    def features(state: State) -> dict[str, float]:
        view = view_of(state, 0)
        return no_trump_features(rules, view.hand, kind, lead_from(view, 0) == 0)

    def taken(suit: Suit) -> int:
        return played_out(apply(state, Trump(suit))[0]).results[-1].bidders.points

    states = [with_bidder(dealt(rules, rng), 0) for __ in range(DRAWS)]
    state = max(states, key=lambda state: features(state)["height"] - features(state)["trumps"] / 2)
    return features(state), (taken(kind) - taken(best_trump(rules, state.hands[0]))) / rules.total_points


def fit(trials: Options) -> dict[str, float]:
    rows = np.array([list(features.values()) for features, __ in trials], dtype=float)
    gains = np.array([gain for __, gain in trials])
    weights = np.linalg.solve(rows.T @ rows + 0.05 * np.eye(rows.shape[1]), rows.T @ gains)
    return dict(zip(trials[0][0], weights.tolist(), strict=True))


def some_rules(rng: random.Random) -> Rules:
    rules = Rules() if rng.random() < 0.5 else rng.choice(list(presets().values()))
    return replace(rules, no_trump="high-or-low", trump_before_widow=rng.random() < 0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    write_weights({"no_trump": fit([practice(some_rules(rng), rng) for __ in trange(args.deals)])})


if __name__ == "__main__":
    main()
