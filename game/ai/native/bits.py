"""Constants and bit tricks of the compiled modules, which take them from bits.pxd. Keep the two alike.

A set of cards is 64 bits: a lane of 16 for each colour, with stronger cards higher.
"""

from math import exp as exp
from math import log as log

BID, TRUMP, DISCARD, CALL, PLAY, OVER = range(6)
WORTH = 5  # there is a net for each phase with a choice, and this one, which values a hand as dealt
HABIT = 6  # added to a phase: the net that predicts a club player, and not the best choice
HABIT_TEMPERATURE = 2  # such a net's scores, divided by this, are log odds
PASS, REDEAL, HOLD = range(3)  # in the auction every other action is the number bid
NO_TRUMP, LOW = 4, 5  # what may be named after the four colours; each is also the suit of the roving cards
FIXED, CALLED, SOLO = range(3)
# What a seat's last card of a suit gave away, if it did not take the lead in the trick.
BLANK_TO_FOE, BLANK_TO_FRIEND, COUNTER_TO_FOE, COUNTER_TO_FRIEND, THROWN, VOID = range(1, 7)


def choose_instructions() -> int:
    """Each compiled module calls this as it loads. Gives the bits in the vectors chosen, or 0 for none."""
    return 0


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def count(cards: int) -> int:
    return cards.bit_count()


def tops(mine: int, live: int, depth: int) -> int:
    """Which of the highest live cards of a row are mine, one bit each."""
    pattern = 0
    for __ in range(depth):
        top = 1 << highest(live | 1)
        pattern = 2 * pattern + (mine & live & top != 0)
        live &= ~top
    return pattern


def bit(card: int) -> int:
    return 1 << card


def lane(suit: int) -> int:
    return 0xFFFF << 16 * (suit & 3)


def row(cards: int, suit: int) -> int:
    """One lane of a set of cards, moved down to the lowest bits."""
    return cards >> 16 * (suit & 3) & 0xFFFF


def suit_of(card: int, trump: int, trumps: int) -> int:
    return trump if trumps >> card & 1 else card >> 4


def seat_after(seat: int, steps: int, players: int) -> int:
    return seat + steps - (players if seat + steps >= players else 0)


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
