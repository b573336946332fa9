cimport cython

from game.ai.native cimport *

@cython.final
cdef class Bounds:
    cdef Bits[::1] words
    cdef int[::1] heads
    cdef int used, size
    cdef Bits planes[24][4]
    cdef Bits relevant
    cdef void clear(self) noexcept
    cdef void lay_out(self, int depth, Bits *hands, int players, Bits marked) noexcept
    cdef void close_up(self, int depth, Bits live, Bits trick) noexcept
    @cython.locals(entry=int, low=int, high=int)
    cdef int look_up(self, int depth, Bits key, Bits live, int need) noexcept
    cdef void store(self, int depth, Bits key, Bits live, Bits relevant, int low, int high) noexcept
