"""What each seat was dealt, beside what a fair shuffle would give it."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import fmean
from typing import NamedTuple

from game.core.cards import ROOK
from game.core.rules import Rules
from game.stats.figures import Sums

# A fair shuffle leaves this range about once in 200 times. The page shows ten such ranges at once, and with
# the usual 19 in 20, four honest players in ten would see one of them broken.
DEVIATIONS = 2.81
FEWEST_DEALS = 20


class Share(NamedTuple):
    """One place's total, with the total that chance predicts and the range that it allows."""

    got: int
    expected: float
    low: int
    high: int

    @property
    def usual(self) -> bool:
        return self.low <= self.got <= self.high


class Fairness(NamedTuple):
    """By place: the player, each seat to the left in turn, then the widow if there is one."""

    rules: Rules  # the commonest, for naming the seats
    deals: int
    rooks: tuple[Share, ...]  # empty if no deck had a Rook
    counters: tuple[Share, ...]


def fairness(groups: Sequence[tuple[Rules, Sums]]) -> Fairness | None:
    """At the size of table that was played most."""
    sizes: Counter[int] = Counter()
    for __, sums in groups:
        sizes[len(sums.rooks)] += sums.deals
    if not sizes.total():
        return None
    size = sizes.most_common(1)[0][0]
    counted = [sums for __, sums in groups if len(sums.rooks) == size]
    deals: Counter[Rules] = Counter()
    for rules, sums in groups:
        if len(sums.rooks) == size:
            deals[rules] += sums.deals
    mix = deals.most_common()
    places = range(size if any(each.widow for each, __ in mix) else size - 1)
    rooks = [_share(sum(sums.rooks[place] for sums in counted), mix, place, True) for place in places]
    counters = [_share(sum(sums.counters[place] for sums in counted), mix, place, False) for place in places]
    return Fairness(mix[0][0], deals.total(), tuple(rooks) if rooks[0].expected else (), tuple(counters))


def _share(got: int, mix: list[tuple[Rules, int]], place: int, of_rooks: bool) -> Share:
    """From the exact moments of drawing a hand without replacement, with a correction for their skew."""
    mean = variance = third = 0.0
    most = 0
    for rules, deals in mix:
        values = [card is ROOK if of_rooks else rules.points[card] for card in rules.deck]
        deck, drawn = len(values), rules.hand_size if place < rules.players else rules.widow
        average, spread = fmean(values), deals * drawn * (deck - drawn) / (deck - 1)
        most += deals * sum(sorted(values, reverse=True)[:drawn])
        mean += deals * drawn * average
        variance += spread * fmean((value - average) ** 2 for value in values)
        third += spread * (deck - 2 * drawn) / (deck - 2) * fmean((value - average) ** 3 for value in values)
    lean = third / variance * (DEVIATIONS**2 - 1) / 6 if variance else 0
    reach = DEVIATIONS * sqrt(variance)
    low, high = max(0, ceil(mean + lean - reach - 0.5)), min(most, floor(mean + lean + reach + 0.5))
    return Share(got, mean, low, high)
