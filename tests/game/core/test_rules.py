import pytest

from game.core.cards import RED_ONE, ROOK
from game.formats.notation import parse_cards
from game.formats.rulefile import presets, rules_from, table_of
from tests.support.tables import rules

DEFAULTS = {
    "players": 4, "teams": "fixed", "ranks": [*range(5, 15)], "rook": "high", "rook_any_time": True,
    "red_one": False, "counters": {"5": 5, "10": 10, "14": 10, "rook": 20}, "widow": 5, "widow_shown": "all",
    "trump_before_widow": False, "discard_counters": "allowed", "discarded_trumps_shown": False,
    "discard_goes_to": "last-trick", "first_lead": "dealer", "min_bid": 70, "all_pass": "redeal",
    "no_counter_redeal": False, "trick_points": 0, "last_trick_bonus": 0, "most_tricks_bonus": 0,
    "made_scores": "taken", "moon": 0, "target": 300, "lose_at": 0,
    "first_bid": "left-of-dealer", "hold": False, "no_trump": "none", "discarded_counters_shown": False,
    "call_own": True, "sweep_bonus": 0, "hands": 0, "going_out": "highest", "win_by": 0,
}  # fmt: skip
STRICT = {"widow_shown": "none", "all_pass": "dealer"}
ONE_HIGH = STRICT | {
    "ranks": [*range(5, 15), 1], "counters": {"1": 15, "5": 5, "10": 10, "14": 10, "rook": 20},
    "first_lead": "bidder", "min_bid": 100, "target": 500,
}  # fmt: skip
TWO_HUNDRED = ONE_HIGH | {"last_trick_bonus": 20}
FULL_DECK = TWO_HUNDRED | {"ranks": [*range(2, 15), 1], "rook": "low", "rook_any_time": False, "min_bid": 70}
PRESETS = {
    "kentucky": ((41, 9, 120), {}),
    "tournament": ((41, 9, 120), STRICT | {"first_lead": "left-of-dealer"}),
    "one-high": ((45, 10, 180), ONE_HIGH),
    "eastern-kentucky": ((45, 10, 180), ONE_HIGH | {
        "discard_counters": "banned", "first_lead": "left-of-bidder"}),
    "two-hundred": ((45, 10, 200), TWO_HUNDRED),
    "full-deck": ((57, 13, 200), FULL_DECK),
    "low-ones": ((57, 13, 180), FULL_DECK | {
        "ranks": [*range(1, 15)], "last_trick_bonus": 0, "discard_counters": "banned", "min_bid": 100,
        "sweep_bonus": 180, "going_out": "bid-or-set", "win_by": 1000}),
    "red-one": ((42, 9, 150), STRICT | {
        "red_one": True, "counters": DEFAULTS["counters"] | {"red_one": 30}, "widow": 6,
        "discarded_trumps_shown": True, "first_lead": "bidder", "min_bid": 75, "target": 500}),
    "no-rook": ((40, 9, 100), STRICT | {
        "rook": "none", "widow": 4, "trump_before_widow": True, "discard_counters": "banned",
        "discarded_trumps_shown": True, "first_lead": "left-of-bidder", "min_bid": 65}),
    "thirteens": ((40, 9, 120), STRICT | {
        "rook": "none", "counters": {"5": 5, "10": 10, "13": 10}, "widow": 4, "first_lead": "left-of-dealer",
        "min_bid": 65, "most_tricks_bonus": 20, "target": 500, "lose_at": -250}),
    "call-partner": ((57, 13, 200), FULL_DECK | {"teams": "called", "rook": "middle"}),
    "five-player": ((45, 8, 200), TWO_HUNDRED | {"players": 5, "teams": "called", "lose_at": -500}),
    "three-player": ((44, 13, 126), STRICT | {
        "players": 3, "teams": "solo", "ranks": [*range(4, 15)], "rook": "none", "discard_counters": "banned",
        "first_lead": "bidder", "min_bid": 50, "trick_points": 2, "target": 200}),
}  # fmt: skip


def test_these_are_the_presets():
    assert list(presets()) == list(PRESETS)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_has_its_switches_deck_hand_and_points(preset):
    (sizes, switches), found = PRESETS[preset], rules_from({"preset": preset})
    assert table_of(found) == DEFAULTS | switches | {"preset": preset}
    assert (len(found.deck), found.hand_size, found.total_points) == sizes


def test_a_switch_set_back_to_its_default_survives_saving():
    ours = rules(preset="low-ones", going_out="highest", win_by=0, sweep_bonus=0)
    assert rules_from(table_of(ours)) == ours


def test_the_rook_is_20_each_14_and_10_is_10_and_each_5_is_5():
    assert [rules().points[card] for card in parse_cards("ROOK R14 Y10 G5 B13")] == [20, 10, 10, 5, 0]


def test_counters_replace_the_whole_table():
    assert rules(counters={"13": 25}).total_points == 100


def test_a_counter_that_is_not_in_the_deck_counts_nothing():
    assert rules(counters={"1": 15, "red_one": 30, "14": 20}).total_points == 80


def test_the_red_one_is_in_a_deck_with_ones_only_once():
    both = rules(preset="one-high", red_one=True, counters={"1": 25, "red_one": 40})
    assert (both.deck.count(RED_ONE), both.points[RED_ONE], both.total_points) == (1, 40, 115)


def test_a_deck_may_have_no_rook():
    assert ROOK not in rules(preset="no-rook").deck


def test_the_highest_bid_is_the_points_rounded_down_to_a_five():
    assert rules(preset="three-player").max_bid == 125
