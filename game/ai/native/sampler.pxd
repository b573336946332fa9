cimport cython

from game.ai.native.evidence cimport Evidence
from game.ai.native.bits cimport *
from game.ai.native.policy cimport Policy
from game.ai.native.bitstate cimport Rng, BitState

@cython.final
cdef class Sampler:
    cdef Evidence evidence
    cdef Policy policy
    cdef Rng rng
    cdef BitState table
    cdef int seat, owner, hidden
    cdef int cards[64]
    cdef int places[64]
    cdef Bits piles[7]
    cdef Bits allowed[7]
    cdef Bits widow, seen
    cdef double weights[7]
    cdef double trial[7]
    cdef Bits keys[4096]
    cdef double memory[4096]
    cdef double habituals[4096]
    cdef double habitual
    cdef Bits taken(self) noexcept
    cdef Bits dealt(self, int seat) noexcept
    cdef double likelihood(self, int seat) noexcept
    cdef void swap(self, int one, int other) noexcept
    cdef bint accept(self, int piles) noexcept
    cdef void trade(self) noexcept
    cdef void redraw_widow(self) noexcept
    cpdef void stir(self, int steps) noexcept
    cpdef void lay_out(self, BitState table) noexcept
