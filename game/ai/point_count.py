"""A way to bid: a sum, small enough for the head, that says how high a hand can go.

Its terms are fitted to self-play by `build/training/fit_count.py`, for each preset where a sum does well.
"""

import tomllib
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from assets import ASSETS
from game.core.actions import Bid
from game.core.cards import RED_ONE, ROOK, Cards, Colour
from game.core.rules import Rules
from game.core.view import View
from game.formats.rulefile import presets

FILE = ASSETS / "weights" / "point_count.toml"
# These switches decide who bids and when the game ends, and not what a hand takes.
_BESIDE_THE_POINT = (
    "min_bid", "all_pass", "no_counter_redeal", "made_scores", "moon", "target", "lose_at",
    "first_bid", "hold", "sweep_bonus", "hands", "going_out", "win_by",
)  # fmt: skip


class Terms(NamedTuple):
    """How many of each thing a hand has, or the points that each is worth."""

    start: int
    trumps: int  # the cards of the colour that would be trump
    rook: int
    red_one: int
    top_trump: int  # that colour's top card, over and above its being a trump
    side_tops: int
    partner_bid: int

    def times(self, other: "Terms") -> "Terms":
        return Terms(*(one * two for one, two in zip(self, other, strict=True)))


class PointCount(Struct, frozen=True):
    points: Terms
    error: int  # how far it usually is from what the hand takes on average
    scatter: int  # and from what it takes on one deal
    made: int  # per cent: how often a bid of the count itself is made


class Counted(NamedTuple):
    colour: Colour
    parts: Terms

    @property
    def total(self) -> int:
        return sum(self.parts)


@cache
def point_counts() -> dict[str, PointCount]:
    """By preset."""
    return msgspec.convert(tomllib.loads(FILE.read_text("utf-8")), dict[str, PointCount])


def point_count_for(rules: Rules) -> PointCount | None:
    for name, count in point_counts().items():
        preset = presets()[name]
        if replace(rules, **{key: getattr(preset, key) for key in _BESIDE_THE_POINT}) == preset:
            return count
    return None


def terms_of(rules: Rules, hand: Cards, colour: Colour, partner_bid: bool) -> Terms:
    plain = [card for card in hand if card not in rules.specials]
    tops = [card.colour for card in plain if card.rank == rules.ranks[-1]]
    return Terms(
        start=1,
        trumps=sum(card.colour is colour for card in plain),
        rook=ROOK in hand,
        red_one=rules.red_one and RED_ONE in hand,
        top_trump=colour in tops,
        side_tops=len(tops) - (colour in tops),
        partner_bid=partner_bid,
    )


def longest_colour(rules: Rules, hand: Cards) -> Colour:
    """Of two as long, the one with the higher cards."""

    def strength(colour: Colour) -> tuple[int, list[int]]:
        cards = [card for card in hand if card.colour is colour and card not in rules.specials]
        return len(cards), sorted((rules.ranks.index(card.rank) for card in cards), reverse=True)

    return max(Colour, key=strength)


def count_hand(view: View) -> Counted | None:
    """The seat's count in the auction, if these rules have one."""
    if (count := point_count_for(view.rules)) is None:
        return None
    colour = longest_colour(view.rules, view.hand)
    partner_bid = any(
        isinstance(action, Bid) and seat != view.seat and view.with_me(seat) for seat, action in view.turns
    )
    terms = terms_of(view.rules, view.hand, colour, partner_bid)
    return Counted(colour, terms.times(count.points))
