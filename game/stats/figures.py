"""The figures that follow from some stored games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from game.core.actions import MOON
from game.core.rules import BID_STEP
from game.stats.digest import Game

K = TypeVar("K", bound=Hashable)
MOST_BID_GROUPS = 11


class Ratio(NamedTuple):
    part: float = 0
    whole: int = 0

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


class Results(NamedTuple):
    won: Ratio  # of the games
    made: Ratio  # of the contracts of the player's side
    sets: Ratio  # of the contracts of the other side
    points: Ratio  # a hand


class BidGroup(NamedTuple):
    low: int
    high: int
    made: Ratio


def results(games: Sequence[Game]) -> Results:
    hands, contracts = sum(game.hands for game in games), sum(len(game.contracts) for game in games)
    return Results(
        Ratio(sum(game.won for game in games), len(games)),
        Ratio(sum(contract.made for game in games for contract in game.contracts), contracts),
        Ratio(sum(game.sets for game in games), hands - contracts),
        Ratio(sum(game.points for game in games), hands),
    )


def results_by(games: Iterable[Game], key: Callable[[Game], K]) -> dict[K, Results]:
    """The most played first."""
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return {name: results(groups[name]) for name in sorted(groups, key=lambda name: -len(groups[name]))}


def by_bid(games: Iterable[Game], own_only: bool) -> list[BidGroup]:
    """Contracts made, by bid. Where there are too many bids for a chart, neighbours are taken together."""
    counts = Counter(
        (contract.bid, contract.made)
        for game in games
        for contract in game.contracts
        if contract.own or not own_only
    )

    def group(low: int, high: int) -> BidGroup:
        made, failed = (
            sum(count for (bid, made), count in counts.items() if low <= bid <= high and made == outcome)
            for outcome in (True, False)
        )
        return BidGroup(low, high, Ratio(made, made + failed))

    groups = []
    if bids := [bid for bid, __ in counts if bid != MOON]:
        low, high = min(bids), max(bids)
        width = BID_STEP * ((high - low) // BID_STEP // MOST_BID_GROUPS + 1)
        groups = [group(start, min(start + width - BID_STEP, high)) for start in range(low, high + 1, width)]
    moon = group(MOON, MOON)
    return [*groups, moon] if moon.made.whole else groups
