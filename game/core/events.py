"""What happened. Every event is public: a seat learns its own cards from the view that follows it."""

from msgspec import Struct

from game.core.cards import Card, Cards, Suit
from game.core.state import Result, Trick


class Dealt(Struct, frozen=True):
    dealer: int


class BidMade(Struct, frozen=True):
    seat: int
    amount: int


class Passed(Struct, frozen=True):
    seat: int


class Held(Struct, frozen=True):
    seat: int


class ThrownIn(Struct, frozen=True):
    seat: int | None  # who had no counter; None when all passed


class AuctionWon(Struct, frozen=True):
    seat: int
    amount: int


class WidowTaken(Struct, frozen=True):
    seat: int


class TrumpNamed(Struct, frozen=True):
    seat: int
    colour: Suit


class Discarded(Struct, frozen=True):
    seat: int
    shown: Cards


class Called(Struct, frozen=True):
    seat: int
    card: Card


class CardPlayed(Struct, frozen=True):
    seat: int
    card: Card


class PartnerRevealed(Struct, frozen=True):
    seat: int
    alone: bool


class TrickWon(Struct, frozen=True):
    trick: Trick
    points: int


class HandScored(Struct, frozen=True):
    result: Result


class GameOver(Struct, frozen=True):
    winners: tuple[int, ...]


Event = (
    Dealt
    | BidMade
    | Passed
    | Held
    | ThrownIn
    | AuctionWon
    | WidowTaken
    | TrumpNamed
    | Discarded
    | Called
    | CardPlayed
    | PartnerRevealed
    | TrickWon
    | HandScored
    | GameOver
)
