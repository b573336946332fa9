"""Duplicate deals between two sets of nets, with no search: thousands of hands a second."""

import random
from collections.abc import Iterator
from itertools import count
from math import fsum, sqrt

from game.ai.native.bits import BID, OVER
from game.ai.native.bitstate import BitState
from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.core.rules import Rules


def margins(rules: Rules, a: Policy, b: Policy, seed: int, same_bids: bool = False) -> Iterator[float]:
    """For `a`, deal after deal, each played from every side. With `same_bids`, `b` bids for both."""
    rng, setup = random.Random(seed), encoding_of(rules).setup
    deal, table = BitState(setup), BitState(setup)
    sides = 2 if rules.teams == "fixed" else rules.players
    for number in count():
        _deal(rules, deal, number % rules.players, rng)
        results = []
        for side in range(sides):
            table.copy(deal)
            while table.phase != OVER:
                ours = table.turn % sides == side and not (same_bids and table.phase == BID)
                table.apply((a if ours else b).choose(table))
            results.append(table.margin(side))
        yield fsum(results) / sides


def mean_and_error(results: list[float]) -> tuple[float, float]:
    mean = fsum(results) / len(results)
    return mean, sqrt(fsum([(result - mean) ** 2 for result in results]) / (len(results) - 1) / len(results))


def _deal(rules: Rules, table: BitState, dealer: int, rng: random.Random) -> None:
    table.start(dealer)
    live, size = table.live, rules.hand_size
    cards = [1 << card for card in range(64) if live >> card & 1]
    rng.shuffle(cards)
    table.hands = [sum(cards[seat * size : (seat + 1) * size]) * (seat in rules.seats) for seat in range(6)]
    table.widow = sum(cards[rules.players * size :])
