import random
from math import comb

import pytest

from game.core.rules import Rules
from game.formats.rulefile import presets
from game.stats.fairness import fairness
from game.stats.figures import Sums


def dealt(deals, rooks=(0,) * 5, rules=None):
    return rules or Rules(), Sums(deals=deals, rooks=rooks, counters=(0,) * 5)


def test_chance_predicts_each_place_its_share_of_the_deck():
    found = fairness([dealt(41)])
    assert [share.expected for share in found.rooks] == pytest.approx([9, 9, 9, 9, 5])
    assert [share.expected for share in found.counters] == pytest.approx([1080, 1080, 1080, 1080, 600])


@pytest.mark.parametrize("deals", [1, 2, 5, 10, 20, 33, 100, 900])
def test_the_rooks_band_holds_99_fair_shuffles_in_100(deals):
    for share, chance in zip(fairness([dealt(deals)]).rooks[3:], (9 / 41, 5 / 41), strict=True):
        counts = range(share.low, min(share.high, deals) + 1)
        inside = sum(comb(deals, count) * chance**count * (1 - chance) ** (deals - count) for count in counts)
        assert 0.99 <= inside < (0.999 if deals >= 100 else 1.001)


def test_the_counters_band_holds_99_fair_shuffles_in_100():
    rng, rules = random.Random(1), Rules()
    hands = [rules.count(rng.sample(rules.deck, 9)) for __ in range(20_000)]
    share = fairness([dealt(20)]).counters[0]
    outside = sum(not share.low <= sum(rng.choices(hands, k=20)) <= share.high for __ in range(10_000))
    assert 10 < outside < 100


def test_a_stacked_deck_falls_outside_the_band():
    found = fairness([dealt(100, rooks=(5, 40, 22, 21, 12))])
    assert [share.usual for share in found.rooks] == [False, False, True, True, True]


def test_a_deck_with_no_rook_has_no_rook_chart():
    found = fairness([dealt(5, rules=presets()["no-rook"])])
    assert found.rooks == () and len(found.counters) == 5
