"""The figures that follow from some stored games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from msgspec import Struct

from game.core.actions import MOON
from game.core.rules import BID_STEP
from game.stats.digest import Contract, Game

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


class Sums(Struct):
    """Of some finished games under one rule set. The fields are those of `Game`."""

    games: int = 0
    won: int = 0
    hands: int = 0
    points: int = 0
    sets: int = 0
    take_backs: int = 0
    finished_for_me: int = 0
    contracts: dict[Contract, int] = {}
    deals: int = 0
    rooks: tuple[int, ...] = ()
    counters: tuple[int, ...] = ()

    def add(self, game: Game, new_cards: bool = True) -> None:
        self.games += 1
        for name in "won", "hands", "points", "sets", "take_backs", "finished_for_me":
            setattr(self, name, getattr(self, name) + getattr(game, name))
        for contract in game.contracts:
            self.contracts[contract] = self.contracts.get(contract, 0) + 1
        if new_cards:
            self.deals += game.deals
            self.rooks = tuple(map(sum, zip_longest(self.rooks, game.rooks, fillvalue=0)))
            self.counters = tuple(map(sum, zip_longest(self.counters, game.counters, fillvalue=0)))


def results(groups: Sequence[Sums]) -> Results:
    hands, contracts = sum(it.hands for it in groups), sum(sum(it.contracts.values()) for it in groups)
    return Results(
        Ratio(sum(it.won for it in groups), sum(it.games for it in groups)),
        Ratio(
            sum(count * contract.made for it in groups for contract, count in it.contracts.items()), contracts
        ),
        Ratio(sum(it.sets for it in groups), hands - contracts),
        Ratio(sum(it.points for it in groups), hands),
    )


def by_bid(groups: Iterable[Sums], own_only: bool) -> list[BidGroup]:
    """Contracts made, by bid. Where there are too many bids for a chart, neighbours are taken together."""
    counts: Counter[tuple[int, bool]] = Counter()
    for sums in groups:
        for contract, count in sums.contracts.items():
            if contract.own or not own_only:
                counts[contract.bid, contract.made] += count

    def group(low: int, high: int) -> BidGroup:
        made, failed = (
            sum(count for (bid, made), count in counts.items() if low <= bid <= high and made == outcome)
            for outcome in (True, False)
        )
        return BidGroup(low, high, Ratio(made, made + failed))

    shown = []
    if bids := [bid for bid, __ in counts if bid != MOON]:
        low, high = min(bids), max(bids)
        width = BID_STEP * ((high - low) // BID_STEP // MOST_BID_GROUPS + 1)
        shown = [group(start, min(start + width - BID_STEP, high)) for start in range(low, high + 1, width)]
    moon = group(MOON, MOON)
    return [*shown, moon] if moon.made.whole else shown
