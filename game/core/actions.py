"""What can be done at the table. Each action prints as its notation."""

from typing import Final

from msgspec import Struct

from game.core.cards import Card, Cards, Suit

MOON: Final = 1_000_000  # a bid above all numbers


def spell(cards: Cards) -> str:
    return " ".join(map(str, cards))


class Deal(Struct, frozen=True):
    hands: tuple[Cards, ...]
    widow: Cards

    def __str__(self) -> str:
        return ("deal " + " / ".join(map(spell, (*self.hands, self.widow)))).rstrip()


class Bid(Struct, frozen=True):
    amount: int

    def __str__(self) -> str:
        return "bid moon" if self.amount == MOON else f"bid {self.amount}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Hold(Struct, frozen=True):
    """A pass to partner: the player stays in the auction."""

    def __str__(self) -> str:
        return "hold"


class Redeal(Struct, frozen=True):
    def __str__(self) -> str:
        return "redeal"


class Trump(Struct, frozen=True):
    colour: Suit

    def __str__(self) -> str:
        return f"trump {self.colour}"


class Discard(Struct, frozen=True):
    cards: Cards

    def __str__(self) -> str:
        return f"discard {spell(self.cards)}".rstrip()


class Call(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"call {self.card}"


class Play(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


Action = Deal | Bid | Pass | Hold | Redeal | Trump | Discard | Call | Play
