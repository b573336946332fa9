"""Python 3.12 changed how `sum` rounds floats, which breaks ties. `math.fsum` is the same everywhere."""

import builtins
import sys

import pytest

from game.ai.levels import available_levels
from game.core.deals import numbered_deal
from game.core.engine import new_game
from game.live.unattended import play_hand
from tests.support.tables import rules


@pytest.mark.parametrize(
    ("switches", "scores", "players"),
    [
        ({}, (0, 0, 0, 0), ("rabbit:club", "cardinal", "raccoon:club", "beginner")),
        ({}, (250, 280, 250, 280), ("jay:club", "bear:club", "fox:club", "owl:club")),
        ({"no_trump": "high-or-low"}, (0, 0, 0, 0), ("club",) * 4),
        ({}, (250, 280, 250, 280), ("expert", "club", "expert", "club")),
    ],
)
def test_no_choice_rests_on_a_sum_of_floats(monkeypatch, switches, scores, players):
    if "expert" in players and "expert" not in available_levels():
        pytest.skip("the solver is not compiled")
    places, plain_sum = set(), sum

    def watched(*terms):
        if isinstance(total := plain_sum(*terms), float):
            caller = sys._getframe(1)
            places.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    table = rules(**switches)
    for number in range(1 if "expert" in players else 4):
        play_hand(new_game(table, 0, scores), numbered_deal(table, number), players)
    assert not places
