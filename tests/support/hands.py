"""Records and positions for the coach's tests."""

import pytest

from game.ai.club import player as club
from game.coach import review
from game.coach.evaluation import can_judge
from game.formats.record import Record, read_record
from tests.support.tables import SAMPLES, after, dealt, random_hand, rules

compiled = pytest.mark.skipif(not can_judge(), reason="needs the compiled search")


def club_record(table, seed):
    return Record(
        table, seed % table.players, actions=tuple(a for __, a in random_hand(table, seed, club.decide))
    )


def last_to_a_lost_trick():
    """Seat 1 bid 85 in green and has the red 14 on the table. Seat 0 plays last, holding the red 10 and 7."""
    hands = ("R10 R7 Y6 Y8 Y12 B6 B9 B12 G7", "R14 G14 G13 G11 G9 G8 Y14 B14 B7", "R8 R12", "R6 R9")
    state = dealt(rules(first_lead="bidder"), *hands, widow="R5 Y7 Y9 B8 B11")
    actions = "pass, bid 85, pass, pass, trump G, discard R5 Y7 Y9 B8 B11, play R14, play R8, play R6"
    return state.deal, after(state, *actions.split(", "))


def sample(name):
    return read_record(SAMPLES / "coach" / f"{name}.rook")


def position(name, number=None):
    """The state before an action of one of the coach's sample records, or at its end."""
    return (sample(name).until(number - 1) if number else sample(name)).replay()


def last_turn(name):
    """The last action of a sample record, as a decision."""
    return review.decisions(sample(name), position(name, len(sample(name).actions)).to_act)[-1]
