import pytest

from game.core.cards import ALL_CARDS
from game.errors import BadInput
from game.formats.notation import parse_action, parse_card

ACTIONS = [
    "deal R5 R6 / Y5 Y6 / G5 G6 / B1", "bid 85", "bid moon", "pass", "redeal", "trump G", "discard R5 B10",
    "discard", "call G1", "play ROOK",
]  # fmt: skip


def test_every_card_reads_back_as_itself():
    assert all(parse_card(str(card)) is card for card in ALL_CARDS)


@pytest.mark.parametrize("text", ACTIONS)
def test_an_action_reads_back_whatever_its_case_and_spaces(text):
    for typed in (
        text,
        text.upper(),
        text.lower(),
        f" {text.replace(' ', '   ')}\t",
        text.replace(" / ", "/"),
    ):
        assert str(parse_action(typed)) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "fold",
        "play",
        "play R15",
        "play R5 R6",
        "bid -5",
        "bid 7.5",
        "bid ²",
        "bid 1000000",
        "trump P",
        "\ud800",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadInput, match=r"is not (a card|an action)"):
        parse_action(text)
