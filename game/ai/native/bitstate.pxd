cimport cython

from game.ai.native.bits cimport *

@cython.final
cdef class Rng:
    cdef Bits state
    cpdef void seed(self, Bits seed) noexcept
    cpdef int below(self, int limit) noexcept
    cpdef double uniform(self) noexcept
    cdef int pick(self, Bits cards) noexcept

@cython.final
cdef class BitRules:
    cdef public int players, teams, hand_size, widow_size, total, unit, min_bid, max_bid, moon
    cdef public int trick_points, last_bonus, most_bonus, sweep_bonus, lead_step, rook, red_one, trump_choices
    cdef public bint any_time, widow_shown, trump_first, counters_banned, discard_to_bidder
    cdef public bint bidder_leads, dealer_forced, scores_bid
    cdef public bint dealer_first, hold, trumps_shown, counters_shown, call_own
    cdef public Bits plain, roving, counters
    cdef public BitRules usual, low
    cdef Bits per_unit
    cdef public int values[16]
    cdef int worths[16]
    cdef int opposites[16]
    cdef short low_points[256]
    cdef short high_points[256]
    cdef inline BitRules under(self, int trump)
    cpdef Bits flipped(self, Bits cards) noexcept
    @cython.locals(roving=Bits)
    cpdef Bits moved(self, Bits cards, int old, int new) noexcept
    cpdef int points(self, Bits cards) noexcept
    cdef inline int row_points(self, int cards) noexcept
    @cython.locals(same=bint, cards=Bits)
    cdef Bits distinct(self, Bits legal, Bits others, Bits apart) noexcept

@cython.final
cdef class BitState:
    cdef public BitRules setup
    cdef public Bits hands[6]
    cdef public Bits played[6]
    cdef public Bits won[6]
    cdef public Bits widow, shown, discard, face_up, called, live, trumps, wild, trick
    cdef public int bids[6]
    cdef public int taken[6]
    cdef public int tricks[6]
    cdef public int voids[6]
    cdef public int leads[6]
    cdef int signs[6]
    cdef public int phase, turn, dealer, bid, jump, bidder, passed, held, trump, partner, tricks_left
    cdef public int place, led, best, winner, pot
    cpdef void start(self, int dealer) noexcept
    cpdef void copy(self, BitState other) noexcept
    cpdef int price(self) noexcept
    cpdef bint may_pass(self) noexcept
    cpdef bint may_hold(self) noexcept
    cdef bint rivals_left(self) noexcept
    cpdef Bits suit_cards(self, int suit) noexcept
    cdef Bits odd_cards(self) noexcept
    cpdef Bits playable(self) noexcept
    cpdef Bits discardable(self, Bits chosen) noexcept
    cpdef Bits beating(self) noexcept
    cpdef void apply(self, Bits action) noexcept
    cdef void speak(self, int bid) noexcept
    cpdef void award(self, int bidder, int bid) noexcept
    cdef void take_widow(self) noexcept
    cdef void name_trump(self, int trump) noexcept
    cdef void lay_aside(self, Bits discard) noexcept
    cpdef Bits shown_if_discarded(self) noexcept
    cdef void move_on(self) noexcept
    cdef void play(self, int card) noexcept
    cdef inline int sign_of(self, Bits mask) noexcept
    cdef inline void give_away(self, int suit, int sign) noexcept
    cpdef int side(self) noexcept
    cpdef int points(self, int side) noexcept
    cpdef bint made(self) noexcept
    cpdef int score(self, int seat) noexcept
    @cython.locals(moon=bint)
    cpdef int score_with(self, int seat, int bidders, int defenders) noexcept
    cpdef double margin(self, int seat) noexcept
