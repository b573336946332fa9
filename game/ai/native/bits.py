"""Constants and bit tricks of the compiled modules, which take them from native.pxd. Keep the two alike.

A set of cards is 64 bits: a lane of 16 for each colour, with stronger cards higher.
"""

from math import exp as exp
from math import log as log

BID, TRUMP, DISCARD, CALL, PLAY, OVER = range(6)
WORTH = 5  # there is a net for each phase with a choice, and this one, which values a hand as dealt
HABIT = 6  # added to a phase: the net that predicts a club player, and not the best choice
HABIT_HEAT = 2  # such a net's scores, divided by this, are log odds
PASS, REDEAL = 0, 1  # in the auction every other action is the number bid
FIXED, CALLED, SOLO = range(3)
ROWS, HIDDEN1, HIDDEN2 = 2048, 64, 16  # a net's inputs, and its two hidden layers


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def count(cards: int) -> int:
    return cards.bit_count()


def bit(card: int) -> int:
    return 1 << card


def lane(colour: int) -> int:
    return 0xFFFF << 16 * colour


def row(cards: int, colour: int) -> int:
    """One lane of a set of cards, moved down to the lowest bits."""
    return cards >> 16 * colour & 0xFFFF


def follow(hand: int, led: int, trumps: int, wild: int) -> int:
    """The follow rule: what a hand may play to a trick. `led` are the cards of the suit that was led."""
    return hand & (led | wild) if hand & led else hand


def whole(x: float) -> int:
    return int(x)


def stir(x: int) -> int:
    """Half a scramble: enough between the words of a hash."""
    x %= 1 << 64
    return (x ^ x >> 29) * 0xBF58476D1CE4E5B9 % (1 << 64)


def scramble(x: int) -> int:
    """SplitMix64's mixing step."""
    x %= 1 << 64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % (1 << 64)
    x = (x ^ x >> 27) * 0x94D049BB133111EB % (1 << 64)
    return x ^ x >> 31


def logistic(x: float) -> float:
    return 1 / (1 + exp(min(-x, 500.0)))
