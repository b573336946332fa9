cimport cython

from game.ai.native.solver_cache cimport Bounds
from game.ai.native.bits cimport *
from game.ai.native.bitstate cimport BitRules, BitState

@cython.final
cdef class Solver:
    cdef Bounds bounds
    cdef BitRules setup
    cdef readonly long long nodes
    cdef long long limit
    cdef bint must_trump
    cdef int players, side, trump, stake, tricks, wanted, hint
    cdef Bits live, ours, wild, odd, marked, key, relevant, trumps
    cdef Bits hands[6]
    cdef Bits suit_cards[6]
    cdef int suits[64]
    cdef Bits codes[6][65]
    cdef Bits cheaper[16]
    cdef Bits dearer[16]
    cdef int values[16]
    cdef int sizes[16]
    cdef int after[6]
    cdef int lengths[6]
    cdef int moves[1280]
    cdef int killers[128]
    cpdef int value(self, BitState table, long long limit=*) except -1
    cpdef dict card_values(self, BitState table, long long limit=*)
    cdef void load(self, BitState table, long long limit) noexcept
    cdef int solve(self, BitState table, Bits only, int most, int guess) except -1
    @cython.locals(ours=bint)
    cdef inline int begin(self, int leader, int need, int left, Bits trick) noexcept
    cdef inline bint wins_last(self, int leader) noexcept
    cdef inline int top_trumps(self, Bits side, int goal) noexcept
    cdef int cashes(self, int leader, Bits side, int left) noexcept
    @cython.locals(ours=bint, friendly=bint, twins=Bits)
    cdef int search(self, int seat, int place, int led, int best, int winner, int pot, Bits trick,
                    int need, int left, Bits only) noexcept
    cdef bint is_settled(self, int seat, int place, int led, int best) noexcept
    cdef inline Bits distinct(self, Bits legal, Bits trick) noexcept
    cdef inline int reach(self, int seat, int led) noexcept
    @cython.locals(wins=bint, friend=int, foe=int, strength=int, promise=int, threat=int, choices=int)
    cdef int order(self, int first, Bits cards, int seat, int place, int led, int best, int winner, int pot) noexcept
