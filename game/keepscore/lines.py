"""What can be written on a score sheet, and why a figure cannot be."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.core.actions import MOON
from game.core.rulecheck import MOST_IN_A_GAME
from game.core.rules import BID_STEP, Rules
from game.errors import BadInput
from game.language import _

MostTricks = Literal["bidders", "defenders", "nobody"]


class HandLine(Struct, frozen=True, tag="hand"):
    bidder: int
    bid: int
    taken: int  # by the defenders, leaving out the bonus for most tricks
    partner: int | None = None  # a called one
    most_tricks: MostTricks = "nobody"

    def side(self, rules: Rules) -> tuple[int, ...]:
        mates = side_of(rules, self.bidder)
        return tuple(seat for seat in rules.seats if seat in mates or seat == self.partner)

    def points(self, rules: Rules) -> tuple[int, int]:
        """All that the bidder's side took, and all that the defenders did."""
        bonus = rules.most_tricks_bonus
        return (
            shared_points(rules) - self.taken + bonus * (self.most_tricks == "bidders"),
            self.taken + bonus * (self.most_tricks == "defenders"),
        )


class Misdeal(Struct, frozen=True, tag="misdeal"):
    thrown_in: bool = False  # the deal then moves on; after a slip in dealing, it does not


class Penalty(Struct, frozen=True, tag="penalty"):
    seat: int
    points: int


Line = HandLine | Misdeal | Penalty


def side_of(rules: Rules, seat: int) -> tuple[int, ...]:
    """The seats that share a column of the sheet."""
    return tuple(rules.seats[seat % 2 :: 2]) if rules.teams == "fixed" else (seat,)


def sides(rules: Rules) -> list[tuple[int, ...]]:
    return list(dict.fromkeys(side_of(rules, seat) for seat in rules.seats))


def shared_points(rules: Rules) -> int:
    """What the two sides' figures add up to."""
    return rules.total_points - rules.most_tricks_bonus


def most_tricks_choices(rules: Rules) -> tuple[MostTricks, ...]:
    if not rules.most_tricks_bonus:
        return ("nobody",)
    return ("bidders", "defenders") if rules.hand_size % 2 else ("bidders", "defenders", "nobody")


def check_line(rules: Rules, line: Line) -> None:
    """Raise `BadInput`, with the reason, unless this could have happened under these rules."""
    if isinstance(line, HandLine):
        _check_seats(rules, line.bidder, line.partner)
        check_bid(rules, line.bid)
        check_taken(rules, line)
    elif isinstance(line, Penalty):
        _check_seats(rules, line.seat)
        if not 0 < line.points <= MOST_IN_A_GAME:
            raise BadInput(_("The number must be from {low} to {high}.").format(low=1, high=MOST_IN_A_GAME))


def _check_seats(rules: Rules, seat: int, partner: int | None = None) -> None:
    if seat not in rules.seats or not (
        partner is None or (rules.teams == "called" and partner in rules.seats)
    ):
        raise BadInput(_("There is no such seat."))


def check_bid(rules: Rules, bid: int) -> None:
    if bid == MOON and rules.moon:
        return
    if not rules.min_bid <= bid <= rules.max_bid:
        raise BadInput(_("Bids go from {low} to {high}.").format(low=rules.min_bid, high=rules.max_bid))
    if bid % BID_STEP:
        raise BadInput(_("Bids go by fives."))


def check_taken(rules: Rules, line: HandLine) -> None:
    if not 0 <= line.taken <= shared_points(rules):
        raise BadInput(_("There are only {points} points to take.").format(points=shared_points(rules)))
    if line.most_tricks not in most_tricks_choices(rules):
        raise BadInput(_("The tricks cannot have split that way."))
    if not _possible_takings(rules, line.most_tricks) >> line.taken & 1:
        raise BadInput(_("No cards and tricks add up to that. Count again."))


@lru_cache(maxsize=32)
def _possible_takings(rules: Rules, most_tricks: MostTricks) -> int:
    """One bit for each figure that the defenders could take."""
    counters = 1
    for points in rules.points.values():
        counters |= counters << points
    figures = 0
    for tricks in range(rules.hand_size + 1):
        lead = 2 * tricks - rules.hand_size
        most = "defenders" if lead > 0 else "bidders" if lead < 0 else "nobody"
        if most == most_tricks or not rules.most_tricks_bonus:
            some = counters | counters << rules.last_trick_bonus if tricks else 1
            figures |= some << tricks * rules.trick_points
    return figures
