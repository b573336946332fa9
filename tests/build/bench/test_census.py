"""The census of foolish plays, on positions whose verdict is known."""

import random

from bench import census
from game.cli.arena.match import built_in
from game.core.actions import Bid
from game.core.legal import open_bids
from game.core.rules import Rules
from game.formats.notation import parse_card
from tests.support.tables import after, dealt

HANDS = (
    "ROOK G14 G13 G12 G11 G10 R14 R7 Y14",
    "G5 G6 G7 G8 G9 R5 R6 R8 Y6",
    "B5 B6 B7 B8 B9 B10 R9 R11 Y7",
    "B11 B12 B13 B14 Y11 Y12 Y13 R10 R12",
)
SEVEN_TRICKS = (
    "ROOK G5 B5 B11 G14 G6 B6 B12 G13 G7 B7 B13 G12 G8 B8 B14 G11 G9 B9 Y11 G10 R5 B10 Y12 Y14 Y6 Y7 Y13"
)


def played(cards):
    state = dealt(Rules(first_lead="bidder"), *HANDS, widow="R13 Y5 Y8 Y9 Y10")
    state = after(state, "bid 70", "pass", "pass", "pass", "trump G", "discard R13 Y5 Y8 Y9 Y10")
    return after(state, *(f"play {card}" for card in cards.split()))


def test_giving_up_points_is_a_slip_only_if_it_costs():
    assert census.is_slip(played("ROOK G5 B5"), parse_card("R10"))
    assert not census.is_slip(played("ROOK G5 B5"), parse_card("B11"))
    # This 10 buys the last trick, and the discard with it.
    assert not census.is_slip(played("R14 R6 R9"), parse_card("R10"))


def test_a_card_is_beaten_only_if_another_is_never_worse():
    assert census.is_beaten(played(f"{SEVEN_TRICKS} R7 R6 R9"), parse_card("R12"), random.Random(1))
    assert not census.is_beaten(played(f"{SEVEN_TRICKS} R14 R6 R9"), parse_card("R12"), random.Random(1))


def test_a_player_who_always_jumps_is_counted_every_time():
    def jumper(view):
        return Bid(open_bids(view)[-1]) if view.phase == "bid" else built_in("beginner")(view)

    seen = census.census(jumper, Rules(), hands=2, seed=1)
    assert seen["idle_jump"] == seen["jump"] == [True, True]
    assert seen.keys() <= census.ROWS.keys()
