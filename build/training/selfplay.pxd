cimport cython

from game.ai.native.bits cimport *
from game.ai.native.bitstate cimport BitRules, BitState, Rng
from game.ai.native.policy cimport Policy
from training.learner cimport Learner

@cython.final
cdef class Trainer:
    cdef bint company, foreseen
    cdef readonly list learners
    cdef Policy policy, judge
    cdef Rng rng
    cdef BitState dealt, table, trial, line
    cdef list endings
    cdef Bits actions[64]
    cdef double values[64]
    cdef double shares[64]
    cdef double errors[64]
    cdef double worths[6]
    cdef public double greed
    cpdef void practise(self, BitRules setup, int auctions, int hands)
    cdef void deal(self) noexcept
    @cython.locals(ending=BitState, learner=Learner)
    cdef void value_hands(self) noexcept
    @cython.locals(ambush=bint)
    cdef int seat_bidders(self) noexcept
    cdef void auction(self) noexcept
    @cython.locals(action=Bits)
    cdef void hand(self) noexcept
    @cython.locals(ending=BitState)
    cdef double outcome(self, Bits action, bint usual, Bits luck) noexcept
    @cython.locals(learner=Learner)
    cdef Bits study(self) noexcept
