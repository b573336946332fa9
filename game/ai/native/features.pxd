cimport cython

from game.ai.native.bits cimport *
from game.ai.native.net_shape cimport *
from game.ai.native.bitstate cimport BitRules, BitState

@cython.final
cdef class Features:
    cdef int options, used, offset, base, needed, to_set
    cdef Bits winners
    cdef bint recording
    cdef int stances[6]
    cdef int order[4]
    cdef int keys[4]
    cdef int starts[65]
    cdef Bits actions[64]
    cdef int alike[64]
    cdef int active[2048]
    cdef const char *names[ROWS]
    cdef int sizes[ROWS]
    cdef inline void feature(self, const char *name, int value, int size) noexcept
    cdef inline void feature_if(self, bint present, const char *name, int value, int size) noexcept
    cdef inline void option(self, Bits action) noexcept
    cdef void describe(self, BitState table, int net) noexcept
    cdef void rules(self, BitRules setup) noexcept
    cdef inline void colour(self, BitRules setup, int cards, int deck) noexcept
    @cython.locals(rook=int, red_one=int, stoppers=int, setup=BitRules)
    cdef void shape(self, BitState table, Bits hand, int trump) noexcept
    cdef void contract(self, BitState table) noexcept
    cdef void dealt(self, BitState table) noexcept
    @cython.locals(friend=int, holder=int, rivals=int, state=int, shuts_out=bint)
    cdef void bids(self, BitState table) noexcept
    cdef void bid_option(self, BitState table, int action, int holder, int steps) noexcept
    cdef void trumps(self, BitState table) noexcept
    cdef void discards(self, BitState table) noexcept
    cdef void calls(self, BitState table) noexcept
    @cython.locals(holds=int, sure=int, known=int)
    cdef inline int take_sides(self, BitState table) noexcept
    @cython.locals(voids=int, kind=int, sweeps=int)
    cdef void position(self, BitState table, int role, Bits unseen) noexcept
    @cython.locals(begun=bint, other=int, state=int, who=int)
    cdef void seats(self, BitState table, int role, Bits unseen) noexcept
    cdef void plays(self, BitState table) noexcept
    @cython.locals(who=int)
    cdef void suit(self, BitState table, int suit, int role, Bits unseen) noexcept
    @cython.locals(cheapest=int, wins=int)
    cdef void card(self, BitState table, int card, int role, Bits unseen, Bits legal) noexcept

cdef int coarse(int amount) noexcept
cdef int units(BitRules setup, int points) noexcept
cdef int row_units(BitRules setup, int cards) noexcept
cdef int seats_from(BitRules setup, int seat, int other) noexcept
cdef int suited(BitState table, Bits cards, int suit) noexcept
cdef int way(BitState table, int suit) noexcept
