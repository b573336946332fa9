cimport cython

from game.ai.native.bits cimport *
from game.ai.native.policy cimport Policy
from game.ai.native.bitstate cimport BitState

cdef double BEST, LIKELY, FAIR, ROUGH, WILD, WHIM, ODD_BID, CAUTION, SCATTER
cdef double AT_BEST, PERSON_AT_BEST, AMBUSH, PERSON_SCATTER, KNOWN, STRAY

@cython.final
cdef class Evidence:
    cdef Policy policy
    cdef list tables
    cdef int people, trump, jumped
    cdef public int clubs, experts
    cdef BitState scratch
    cdef Bits actions[6][32]
    cdef int turns[6][32]
    cdef int counts[6]
    cdef double lows[6]
    cdef double highs[6]
    cdef double sums[16]
    cdef double centre, spread, plain, best, habit, ambush, habitual
    @cython.locals(table=BitState, action=Bits, seat=int)
    cpdef void add(self, int turn, Bits action)
    @cython.locals(table=BitState)
    cdef BitState recall(self, int seat, int index, Bits hand)
    cdef double likelihood(self, int seat, Bits dealt, Bits kept, Bits discard) noexcept
    cdef double auction(self, int seat, Bits dealt) noexcept
    cdef double urge(self) noexcept
    cdef double limit(self, int seat, Bits dealt) noexcept
    cdef double share(self, int option, double temperature) noexcept
    cdef double discard_share(self, BitState table, Bits discard, double temperature) noexcept
