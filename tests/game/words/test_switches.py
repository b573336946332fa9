from dataclasses import replace

from game.core.cards import RED_ONE
from game.core.rules import Rules
from game.formats.rulefile import SWITCHES, choices, presets
from game.words import switches


def test_every_switch_and_every_value_has_words():
    assert {*switches.IN_WORDS, "ranks", "counters"} == set(SWITCHES)
    for key, switch in switches.IN_WORDS.items():
        assert set(choices(key)) <= set(switch.words)


def test_the_arrows_reach_every_presets_values():
    for rules in presets().values():
        for key in switches.IN_WORDS:
            assert getattr(rules, key) in dict(
                switches.options(Rules(moon=300, lose_at=-300, win_by=300), key)
            )


def test_a_rank_goes_in_at_its_place_and_a_one_on_top():
    rules = Rules()
    for rank in (1, 14, 14, 3, 4, 2):
        rules = switches.toggle_rank(rules, rank)
    assert rules.ranks == (*range(2, 15), 1)
    low_one = switches.raise_rank(switches.toggle_rank(Rules(), 1), 1)
    assert switches.toggle_rank(low_one, 4).ranks == (1, *range(4, 15))
    assert switches.raise_rank(Rules(), 13).ranks[-2:] == (14, 13)


def test_the_red_one_can_count_nothing_where_other_ones_count():
    rules = replace(presets()["one-high"], red_one=True)
    assert switches.counters(rules)["red_one"] == 15
    assert switches.with_counter(rules, "red_one", 0).points[RED_ONE] == 0


def test_a_counter_changed_back_leaves_the_same_rules():
    assert switches.with_counter(switches.with_counter(Rules(), "7", 5), "7", 0) == Rules()


def test_differences_name_each_changed_switch():
    assert dict(switches.differences(presets()["tournament"], Rules())) == {
        "Who sees the widow": "Only the bidder",
        "Who leads first": "Left of the dealer",
        "If nobody bids": "The dealer must bid",
    }


def test_a_total_starts_at_the_target_and_never_falls_to_a_single_bid():
    def offered(key, **switched):
        return [value for value, __ in switches.options(Rules(**switched), key)]

    assert offered("moon")[:2] == offered("win_by")[:2] == [0, 300] and offered("lose_at")[-2:] == [-300, 0]
    assert offered("moon", target=500)[:2] == [0, 500]
    assert offered("moon", moon=300)[:3] == offered("moon", moon=300, widow=4)[:3] == [0, 150, 200]
