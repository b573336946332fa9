import pytest

from game.ai.point_count import count_hand, point_count_for, point_counts
from game.core.cards import Colour
from game.core.view import view_of
from game.formats.rulefile import presets
from tests.support.tables import after, dealt, rules

HAND = "G14 G12 G9 G6 R14 R7 Y8 B5 ROOK"


def test_the_count_adds_trumps_the_rook_top_cards_and_partners_bid():
    alone = view_of(dealt(rules(), HAND), 0)
    assert (count_hand(alone).colour, count_hand(alone).total) == (Colour.GREEN, 110)
    parts = count_hand(alone).parts
    assert (parts.start, parts.trumps, parts.rook, parts.top_trump + parts.side_tops) == (60, 20, 20, 10)
    helped = view_of(after(dealt(rules(), HAND, dealer=1), "bid 70", "bid 75"), 0)
    assert count_hand(helped).total == 115 and count_hand(helped).parts.partner_bid == 5
    opposed = view_of(after(dealt(rules(), HAND, dealer=1), "pass", "bid 75"), 0)
    assert count_hand(opposed).total == 110


def test_a_rule_that_changes_what_a_hand_takes_leaves_no_count():
    assert point_count_for(rules(target=500, min_bid=80, hold=True)) == point_counts()["kentucky"]
    for changed in (rules(rook="low"), rules(no_trump="high"), rules(last_trick_bonus=20)):
        assert point_count_for(changed) is None
        assert count_hand(view_of(dealt(changed), 0)) is None


@pytest.mark.parametrize("preset", point_counts())
def test_each_count_is_in_fives(preset):
    game = presets()[preset]
    assert point_count_for(game) == point_counts()[preset]
    assert not any(points % 5 for points in point_counts()[preset].points)
