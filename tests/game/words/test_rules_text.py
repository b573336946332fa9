from dataclasses import replace

import pytest

from game.core.rules import Rules
from game.formats.rulefile import SWITCHES, choices, presets
from game.words.rules_text import describe, glance

OTHER_VALUES = {"players": 6, "ranks": (10, 14, 1), "counters": (("13", 10),), "lose_at": -250}


def section(preset, key):
    return " ".join(next(part for part in describe(presets()[preset]) if part.key == key).sentences)


def test_the_sections_follow_the_order_of_a_hand():
    keys = [part.key for part in describe(Rules())]
    assert keys == ["deck", "teams", "deal", "auction", "widow", "play", "rook", "score", "game"]


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_value_of_every_switch_is_described_differently(switch):
    default = getattr(Rules(), switch)
    if isinstance(default, str):
        values = choices(switch)
    else:
        values = (
            default,
            OTHER_VALUES.get(switch) or (not default if type(default) is bool else default + 5),
        )
    base = Rules(teams="called")
    assert len({str(describe(replace(base, **{switch: value}))) for value in values}) == len(values)


def test_the_words_carry_the_numbers_in_force():
    assert "from 50 to 125" in section("three-player", "auction")
    assert "The red 1 is worth 30 points." in section("red-one", "deck")
    assert "falls to −250" in section("thirteens", "game")


def test_a_game_with_no_rook_never_speaks_of_it():
    assert "Rook" not in str(describe(presets()["no-rook"]))


def test_a_glance_gives_the_players_deck_hand_and_points():
    assert glance(presets()["five-player"]) == "5 players, 45 cards, 8 cards each, 200 points in a hand"
