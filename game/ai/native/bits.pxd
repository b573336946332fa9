# The compiled twin of bits.py. Nothing here needs importing at run time.

cimport cython

from game.ai.native.cpu cimport Bits, choose_instructions, count, highest, lowest, tops

cdef enum:
    BID = 0
    TRUMP = 1
    DISCARD = 2
    CALL = 3
    PLAY = 4
    OVER = 5
    WORTH = 5
    HABIT = 6
    HABIT_TEMPERATURE = 2
    PASS = 0
    REDEAL = 1
    HOLD = 2
    NO_TRUMP = 4
    LOW = 5
    FIXED = 0
    CALLED = 1
    SOLO = 2
    BLANK_TO_FOE = 1
    BLANK_TO_FRIEND = 2
    COUNTER_TO_FOE = 3
    COUNTER_TO_FRIEND = 4
    THROWN = 5
    VOID = 6

cdef extern from "<math.h>":
    double exp(double x) noexcept
    double log(double x) noexcept

cdef inline Bits bit(int card) noexcept:
    return (<Bits>1) << card

cdef inline Bits lane(int suit) noexcept:
    return (<Bits>0xFFFF) << 16 * (suit & 3)

cdef inline int row(Bits cards, int suit) noexcept:
    return <int>(cards >> 16 * (suit & 3) & 0xFFFF)

cdef inline int suit_of(int card, int trump, Bits trumps) noexcept:
    return trump if trumps >> card & 1 else card >> 4

cdef inline int seat_after(int seat, int steps, int players) noexcept:
    return seat + steps - (players if seat + steps >= players else 0)

cdef inline Bits follow(Bits hand, Bits led, Bits trumps, Bits wild) noexcept:
    return hand & (led | wild) if hand & led else hand

cdef inline int whole(double x) noexcept:
    return <int>x

cdef inline Bits stir(Bits x) noexcept:
    return (x ^ x >> 29) * 0xBF58476D1CE4E5B9ULL

cdef inline Bits scramble(Bits x) noexcept:
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ x >> 27) * 0x94D049BB133111EBULL
    return x ^ x >> 31

@cython.cdivision(True)
cdef inline double logistic(double x) noexcept:
    return 1 / (1 + exp(min(-x, 500.0)))
