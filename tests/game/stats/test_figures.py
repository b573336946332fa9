from msgspec.structs import replace

from game.core.actions import MOON
from game.stats.digest import Contract, summarise
from game.stats.figures import MOST_BID_GROUPS, Sums, by_bid
from tests.support.shelves import short_game


def game(**changes):
    (sums := Sums()).add(replace(summarise("f", short_game(), short_game().replay(), 0), **changes))
    return sums


def test_each_of_kentuckys_bids_has_its_own_column():
    contracts = (Contract(70, True, True), Contract(70, False, True), Contract(120, True, True))
    groups = by_bid([game(contracts=contracts)], own_only=True)
    assert [group.low for group in groups] == [group.high for group in groups] == list(range(70, 125, 5))
    assert [group.made for group in groups[:2]] == [(1, 2), (0, 0)]


def test_many_bids_are_grouped_with_none_lost_and_the_moon_apart():
    contracts = tuple(Contract(bid, True, False) for bid in (*range(50, 505, 5), MOON))
    *numbers, moon = by_bid([game(contracts=contracts)], own_only=False)
    assert len(numbers) <= MOST_BID_GROUPS and sum(group.made.whole for group in numbers) == 91
    assert moon == (MOON, MOON, (1, 1))
