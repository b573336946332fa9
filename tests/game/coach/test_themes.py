import pytest

from game.coach.themes import theme_of
from game.core.view import view_of
from tests.support.hands import position


@pytest.mark.parametrize(
    ("name", "number", "theme"),
    [
        ("hand-102", 2, "bidding"),
        ("pass-at-290", 5, "score"),
        ("hand-102", 9, "trump"),
        ("hand-102", 10, "discard"),
        ("hand-102", 11, "opening"),
        ("hand-102", 12, "following"),
        ("hand-102", 15, "leading"),
        ("hand-102", 21, "feeding"),
        ("hand-102", 35, "endings"),
    ],
)
def test_a_decision_has_the_theme_of_its_position(name, number, theme):
    state = position(name, number)
    assert theme_of(view_of(state, state.to_act)) == theme
