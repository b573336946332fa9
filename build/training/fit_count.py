"""Fit the point count to the bare nets' self-play under each preset, and keep it where it holds up."""

import argparse
import random
from itertools import product
from typing import NamedTuple

import numpy as np

from game.ai.levels import require_level
from game.ai.native.bits import BID
from game.ai.native.bitstate import BitState
from game.ai.native.policy import Policy
from game.ai.point_count import FILE, Terms, longest_colour, terms_of
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.core.rules import BID_STEP, Rules
from game.formats.rulefile import presets
from game.storage.atomic import write_text

DEALS = 12  # of the other cards, for each hand
SOUND = 0.55  # how often a bid of the count must be made
# A count holds up if it misses a hand's average by no more than this share of the points, and accounts for
# this much of the variance between hands.
WORST_ERROR, LEAST_EXPLAINED = 0.05, 0.7


class Sample(NamedTuple):
    terms: np.ndarray  # hands by deals by terms
    taken: np.ndarray  # hands by deals


class Figures(NamedTuple):
    error: float
    scatter: float
    made: float
    explained: float


def self_play(rules: Rules, hands: int, rng: random.Random) -> Sample:
    """Seat 0 takes the contract at its last turn in an auction of plain bidders, and the nets play it."""
    encoding, policy = encoding_of(rules), Policy(nets_for(rules))
    table, mine, size = BitState(encoding.setup), BitState(encoding.setup), rules.hand_size
    terms, taken = [], []
    for __ in range(hands):
        hand = tuple(rng.sample(rules.deck, size))
        colour, own = longest_colour(rules, hand), encoding.mask(hand, 0)
        rest = [encoding.mask([card], 0) for card in rules.deck if card not in hand]
        for deal in range(DEALS):
            rng.shuffle(rest)
            table.start(deal % rules.players)
            others = [sum(rest[seat * size : (seat + 1) * size]) for seat in range(rules.players - 1)]
            table.hands = [own, *others] + [0] * (6 - rules.players)
            table.widow = sum(rest[len(others) * size :])
            policy.limits = [
                max(
                    policy.worth(table, seat % rules.players) + rng.gauss(-0.03, 0.04) * rules.total_points, 1
                )
                for seat in range(6)
            ]
            mine.copy(table)
            while table.phase == BID:
                if table.turn == 0:
                    mine.copy(table)
                table.apply(policy.choose(table))
            terms.append(terms_of(rules, hand, colour, rules.teams == "fixed" and mine.bids[2] > 0))
            mine.award(0, min(mine.price(), rules.max_bid))
            policy.finish(mine)
            taken.append(mine.points(mine.side()))
    return Sample(np.array(terms, float).reshape(hands, DEALS, -1), np.array(taken).reshape(hands, DEALS))


def fit(sample: Sample) -> Terms:
    """The best fit in fives. Its start is the highest that leaves a bid of the count sound."""
    terms, taken = sample.terms.reshape(-1, len(Terms._fields))[:, 1:], sample.taken.ravel()
    exact = np.linalg.lstsq(terms - terms.mean(axis=0), taken - taken.mean(), rcond=None)[0] / BID_STEP
    nearby = [{max(int(np.floor(it)), 0), max(int(np.ceil(round(it, 6))), 0)} for it in exact]
    points = min(
        (BID_STEP * np.array(each) for each in product(*nearby)), key=lambda it: (taken - terms @ it).var()
    )
    start = np.quantile(taken - terms @ points, 1 - SOUND) // BID_STEP * BID_STEP
    return Terms(int(start), *map(int, points))


def measure(points: Terms, sample: Sample) -> Figures:
    misses = sample.taken - sample.terms @ np.array(points)

    def between_hands(values: np.ndarray) -> float:
        """The variance of the hands' averages, less what the luck of so few deals adds to it."""
        return max(float(values.mean(axis=1).var() - values.var(axis=1, ddof=1).mean() / DEALS), 0)

    return Figures(
        (between_hands(misses) + misses.mean() ** 2) ** 0.5,
        float((misses**2).mean() ** 0.5),
        float((misses >= 0).mean()),
        1 - between_hands(misses) / between_hands(sample.taken),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=700, help="to fit, and as many to measure (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    require_level("master")
    text = f"# Written by build/training/fit_count.py. The points are for: {', '.join(Terms._fields)}.\n"
    for name, rules in presets().items():
        rng = random.Random(f"{args.seed} {name}")
        points = fit(self_play(rules, args.hands, rng))
        error, scatter, made, explained = measure(points, self_play(rules, args.hands, rng))
        holds = error <= WORST_ERROR * rules.total_points and explained >= LEAST_EXPLAINED
        print(
            f"{name:13} {list(points)} error {error:.1f}, scatter {scatter:.1f}, made {made:.0%},",
            f"explains {explained:.0%}" + ("" if holds else ": left out"),
            flush=True,
        )
        if holds:
            text += f"\n[{name}]\npoints = {list(points)}\nerror = {round(error)}\n"
            text += f"scatter = {round(scatter)}\nmade = {round(100 * made)}\n"
    write_text(FILE, text)


if __name__ == "__main__":
    main()
