"""Beginner's mistakes are a novice's, and none of them is made against its partner."""

from game.ai.levels import decide
from game.core.engine import new_game
from game.core.view import view_of
from tests.support.tables import after, deal_with, rules

HANDS = (
    "G14 G13 G11 G9 G7 R14 Y8 B6 B9",
    "G10 G6 R7 Y13 Y11 Y7 B12 B8 B5",
    "ROOK G12 G5 R12 R10 R9 Y10 B14 B11",
)


def dealt(**switches):
    game = rules(**switches)
    return after(new_game(game, 3), deal_with(game, *HANDS, widow="G8 R8 Y9 Y6 B7"))


def contract(**switches):
    return after(dealt(**switches), "bid 70", "pass", "pass", "pass", "trump G")


def beginner(state):
    return str(decide(view_of(state, state.to_act), "beginner"))


def test_it_discards_its_lowest_cards_and_empties_no_colour():
    assert beginner(contract()) == "discard R8 Y6 Y8 B6 B7"


def test_it_cashes_a_top_card_before_drawing_trump():
    assert beginner(after(contract(first_lead="bidder"), "discard R8 Y6 Y8 B6 B7")) == "play R14"


def test_it_gives_partners_trick_a_counter_and_keeps_the_rook():
    state = after(contract(), "discard R8 Y6 Y8 B6 B7", "play R6", "play R14", "play R7")
    assert beginner(state) == "play R10"


def test_it_never_outbids_its_partner():
    assert beginner(after(dealt(), "bid 70", "pass")) == "pass"
    assert beginner(after(dealt(), "pass", "bid 70")) == "bid 75"
