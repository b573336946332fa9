"""The cards of every Rook deck."""

from __future__ import annotations

from enum import StrEnum


class Colour(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLACK = "B"


class NoTrump(StrEnum):
    """What the bidder may name in place of a colour. The Rook and a top-trump red 1 are its only cards."""

    HIGH = "N"
    LOW = "L"  # the order of the ranks is reversed


Suit = Colour | NoTrump  # what can be named as trump, and so what a card can follow
SUITS: tuple[Suit, ...] = (*Colour, *NoTrump)
RANKS = range(1, 15)


class Card(int):
    """A card. It is a number from 1 to 63, so it sorts, hashes alike on every run, and names a bit."""

    colour: Colour | None  # the Rook has none
    rank: int  # the Rook's is 0

    def __str__(self) -> str:
        return f"{self.colour}{self.rank}" if self.colour else "ROOK"

    __repr__ = __str__

    def __reduce__(self) -> tuple[object, ...]:
        return card_of, (self.colour, self.rank)


def _print(number: int, colour: Colour | None, rank: int) -> Card:
    card = Card(number)
    card.colour, card.rank = colour, rank
    return card


ROOK = _print(63, None, 0)
ALL_CARDS = (
    *(_print(16 * row + rank, colour, rank) for row, colour in enumerate(Colour) for rank in RANKS),
    ROOK,
)
_BY_FACE = {(card.colour, card.rank): card for card in ALL_CARDS}


def card_of(colour: Colour | None, rank: int) -> Card:
    return _BY_FACE[colour, rank]


RED_ONE = card_of(Colour.RED, 1)

Cards = tuple[Card, ...]
