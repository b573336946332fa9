cimport cython

from game.ai.native.bits cimport *

@cython.final
cdef class Bounds:
    cdef Bits[::1] words
    cdef int buckets, lead
    cdef Bits parts[256]
    cdef Bits planes[24][4]
    cdef Bits relevant
    cdef void lay_out(self, int depth, Bits *hands, int players, Bits marked) noexcept
    cdef void close_up(self, int depth, Bits live, Bits trick) noexcept
    cdef inline Bits check(self, int depth, Bits key, Bits facts) noexcept
    @cython.locals(bucket=int, entry=int, low=int, high=int)
    cdef int look_up(self, int depth, Bits key, Bits live, int need) noexcept
    @cython.locals(bucket=int, entry=int)
    cdef void store(self, int depth, Bits key, Bits live, Bits relevant, int low, int high, int lead) noexcept
    cdef inline void put_first(self, int bucket, int entry, Bits facts, Bits check) noexcept
