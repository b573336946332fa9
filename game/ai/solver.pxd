cimport cython

from game.ai.bounds cimport Bounds
from game.ai.native cimport *
from game.ai.table cimport Setup, Table

@cython.final
cdef class Solver:
    cdef Bounds bounds
    cdef Setup setup
    cdef public long long nodes
    cdef long long limit
    cdef int players, side, trump, stake, step, tricks, lead
    cdef Bits hands[6]
    cdef Bits codes[6][64]
    cdef Bits live, ours, wild, marked, key, relevant, trumps
    cdef int values[16]
    cdef int after[6]
    cdef int moves[1280]
    cdef int killers[128]
    cdef public int w[32]
    @cython.locals(first=int)
    cpdef dict card_values(self, Table table, long long limit=*)
    cdef void load(self, Table table, int seat) noexcept
    cdef int solve(self, Table table, int card, int guess) noexcept
    cdef bint begin(self, int leader, int need, int left, Bits trick) noexcept
    cdef int sure(self, int leader, int need, int left) noexcept
    @cython.locals(ours=bint, enough=bint)
    cdef bint search(self, int seat, int place, int led, int best, int winner, int pot, int need, int left, Bits trick, Bits only) noexcept
    cdef Bits distinct(self, Bits legal, Bits trick) noexcept
    cdef int reach(self, int seat, int led) noexcept
    @cython.locals(wins=bint, friend=int, foe=int, strength=int, merit=int, threat=int, loot=int, choices=int)
    cdef int order(self, int first, Bits cards, int seat, int place, int led, int best, int winner, int pot) noexcept
