"""Whole hands between the first lessons and a free game. Nothing in them is scripted after the opening.

The computers play as they always do, and Turtle advises from the position, so any legal move will do.
"""

from enum import IntEnum
from typing import NamedTuple

from game.core.rules import Rules
from game.core.scoring import points_needed
from game.core.state import Phase, Result
from game.core.view import View
from game.course.lessons import Furniture
from game.formats.notation import parse_action
from game.formats.record import Record
from game.language import N_, _
from game.words.readout import points_to_set


class Guidance(IntEnum):
    """Each has all that those before it have."""

    TUTOR = 0
    HINTS = 1  # when asked
    KEY_IDEAS = 2  # unasked, on lead or with points on the table
    IDEAS = 3  # unasked, at every turn
    MOVES = 4


class GuidedHand(NamedTuple):
    title: str
    about: str
    plan: str  # what Turtle says first. It may name {west}, {partner} and {east}
    guidance: Guidance
    dealer: int
    opening: str  # the actions before the learner takes over
    hidden: tuple[Furniture, ...] = ()  # what has not been taught yet

    @property
    def record(self) -> Record:
        return Record(Rules(), self.dealer, (), tuple(map(parse_action, self.opening.split(", "))))


GUIDED_HANDS = {
    "help-partner": GuidedHand(
        N_("Help your partner"),
        N_("A whole hand, with every move shown"),
        N_(
            "{partner} made red trump, and promised that your team will take 90 points. "
            "I’ll show you each card."
        ),
        Guidance.MOVES,
        2,
        "deal R8 R9 Y5 Y6 Y10 G6 G14 B9 B14 / R11 Y8 Y14 G8 G9 G10 G11 B7 B11 / "
        "R5 R12 R14 Y7 Y9 G5 G7 G12 ROOK / R6 R10 R13 Y11 Y12 B5 B8 B10 B13 / B6 G13 B12 Y13 R7, "
        "bid 70, pass, pass, bid 90, pass, trump R, discard Y7 Y9 Y13 B6 B12",
        ("pad", "discard"),
    ),
    "first-bid": GuidedHand(
        N_("Your first bid"),
        N_("A whole hand, with an idea at each turn"),
        N_("Count 60, then 5 for each card of your longest color, and 5 for a 14. You can bid up to 90."),
        Guidance.IDEAS,
        0,
        "deal Y8 Y9 Y11 Y13 Y14 G8 G9 G11 G12 / R5 R6 R13 Y7 G5 G7 G10 B10 B13 / "
        "R8 R11 R14 Y6 G6 G14 B7 B9 B12 / R7 R9 R10 Y5 Y10 Y12 G13 B6 B14 / B5 B11 R12 ROOK B8, "
        "bid 80, pass, pass",
    ),
    "first-defense": GuidedHand(
        N_("Set them"),
        N_("A whole hand, with help when it matters"),
        N_("{west} bid 90, so 35 points will set them. Spend your Rook well. I’ll speak up when it matters."),
        Guidance.KEY_IDEAS,
        2,
        "deal R6 Y5 Y8 Y13 G5 G6 G9 B13 ROOK / R8 R10 R13 R14 Y7 Y11 B9 B10 B12 / "
        "R5 R7 R12 Y6 Y14 G10 G11 G14 B6 / R9 Y9 Y10 Y12 G12 B5 B8 B11 B14 / B7 G13 R11 G7 G8, "
        "bid 70, bid 85, bid 90, pass, pass, pass, trump R, discard Y7 Y11 G7 G8 G13",
    ),
    "second-bid": GuidedHand(
        N_("Make your bid"),
        N_("A whole hand, with hints if you ask"),
        N_(
            "The Rook adds 20 to your count, so don’t be scared off. "
            "This time I’ll give a hint only if you ask."
        ),
        Guidance.HINTS,
        0,
        "deal R5 R8 Y6 Y7 Y8 Y14 G9 G13 ROOK / R10 R11 R12 G5 G7 G8 B7 B9 B10 / "
        "R9 R14 Y5 Y9 Y13 G6 G10 G12 B11 / R6 R7 R13 Y10 G14 B5 B6 B13 B14 / B12 Y11 Y12 G11 B8, "
        "bid 80, pass, pass",
    ),
    "second-defense": GuidedHand(
        N_("On your own"),
        N_("A whole hand, with no hints"),
        N_(
            "{west} bid 90 and chose red, but you hold four of those trumps. Set them! "
            "I’ll only stop a big mistake."
        ),
        Guidance.TUTOR,
        2,
        "deal R8 R10 R12 R14 Y9 Y11 G6 G9 B10 / R9 R11 R13 Y6 Y8 Y13 G7 G13 ROOK / "
        "R5 R7 Y14 G8 G10 G11 B7 B8 B11 / Y7 Y10 Y12 G12 G14 B5 B6 B9 B13 / G5 B14 Y5 R6 B12, "
        "bid 70, bid 75, bid 80, pass, pass, bid 85, bid 90, pass, trump R, discard Y5 G5 G7 G13 B12",
    ),
}


def unasked_hint(guidance: Guidance, view: View) -> int:
    """How much of a hint comes by itself at this turn: nothing (0), the idea (1) or the move (2)."""
    if guidance is Guidance.KEY_IDEAS:
        return int(
            view.phase is not Phase.PLAY or not view.trick.cards or view.rules.count(view.trick.cards) > 0
        )
    return {Guidance.MOVES: 2, Guidance.IDEAS: 1}.get(guidance, 0)


def goal_words(view: View) -> str:
    """What this seat's side is playing for, once the auction is over."""
    if view.with_bidder(view.seat):
        return _("Your side needs {points} points.").format(points=points_needed(view.rules, view.bid))
    return _("You are defending. {points} points will set them.").format(points=points_to_set(view))


def went_well(result: Result) -> bool:
    """Whether seat 0's side made its bid, or set the others."""
    return result.made == (0 in result.side)
