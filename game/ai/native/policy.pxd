cimport cython

from game.ai.native.features cimport Features
from game.ai.native.bits cimport *
from game.ai.native.net cimport Net
from game.ai.native.bitstate cimport Rng, BitState

@cython.final
cdef class Policy:
    cdef readonly list nets
    cdef Features features
    cdef public Rng rng
    cdef double scores[64]
    cdef public double limits[6]
    cdef public double temperature
    cdef public int habits, jump
    cdef public long long work
    cdef int rate(self, BitState table, int which) noexcept
    @cython.locals(net=Net)
    cdef void score(self, int which) noexcept
    cpdef double worth(self, BitState table, int seat) noexcept
    cdef void shake(self, double temperature) noexcept
    @cython.locals(habit=bint)
    cpdef Bits choose(self, BitState table) noexcept
    cdef Bits best_discard(self, BitState table) noexcept
    cpdef double asking(self, BitState table) noexcept
    cdef Bits plain_bid(self, BitState table) noexcept
    cpdef void finish_auction(self, BitState table, Bits seed) noexcept
    cpdef void finish(self, BitState table) noexcept
