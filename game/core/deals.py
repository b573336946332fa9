"""Numbered deals. The cards depend on the number alone: not on the level, the play or the Python version."""

from random import SystemRandom

from game.core.actions import Deal
from game.core.rules import Rules


def fresh_number() -> int:
    return SystemRandom().randint(1, 999_999_999)


def first_dealer(rules: Rules, number: int) -> int:
    return int.from_bytes(lot(f"{number}/dealer")) % rules.players


def numbered_deal(rules: Rules, number: int, index: int = 0) -> Deal:
    """The cards of game `number` at its deal `index`, counted from 0, thrown-in deals included."""
    deck = sorted(rules.deck, key=lambda card: lot(f"{number}/{index}/{card}"))
    size = rules.hand_size
    hands = tuple(tuple(sorted(deck[seat * size : (seat + 1) * size])) for seat in rules.seats)
    return Deal(hands, tuple(deck[size * rules.players :]))


def lot(text: str) -> bytes:
    from hashlib import sha256  # OpenSSL is slow to load, and the menu deals nothing

    return sha256(text.encode()).digest()
