cimport cython

from game.ai.native.features cimport Features
from game.ai.native.bits cimport *
from game.ai.native.net cimport Net
from game.ai.native.bitstate cimport Dice, Table

@cython.final
cdef class Policy:
    cdef readonly list nets
    cdef Features features
    cdef public Dice dice
    cdef double scores[64]
    cdef public double limits[6]
    cdef public double heat
    cdef public int habits, jump
    cdef public long long work
    cdef int rate(self, Table table, int which) noexcept
    @cython.locals(net=Net)
    cdef void score(self, int which) noexcept
    cpdef double worth(self, Table table, int seat) noexcept
    cdef void shake(self, double heat) noexcept
    @cython.locals(habit=bint)
    cpdef Bits choose(self, Table table) noexcept
    cdef Bits best_discard(self, Table table) noexcept
    cpdef double asking(self, Table table) noexcept
    cdef Bits plain_bid(self, Table table) noexcept
    cpdef void finish(self, Table table) noexcept
