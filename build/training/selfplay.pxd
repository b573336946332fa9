cimport cython

from game.ai.native.features cimport Features
from game.ai.native.bits cimport *
from game.ai.native.net cimport Net, add_rows
from game.ai.native.policy cimport Policy
from game.ai.native.bitstate cimport Rng, BitRules, BitState

cdef extern from "<math.h>":
    float sqrt "sqrtf" (float x) noexcept

@cython.final
cdef class Learner:
    cdef Net net, slope, drift, spread
    cdef int batch, seen, steps
    cdef public double rate
    @cython.locals(back=cython.float, row=cython.p_float)
    cdef void push(self, Features features, int option, float error) noexcept
    cdef void step(self) noexcept
    @cython.locals(rate=cython.float, keep=cython.float, fast=cython.float, slow=cython.float, tiny=cython.float)
    cdef void adjust(self, float *weights, float *slope, float *drift, float *spread, int size) noexcept

@cython.final
cdef class Imitator:
    cdef readonly list learners
    cdef Policy policy
    @cython.locals(learner=Learner)
    cpdef double study(self, BitState table, Bits action)

@cython.final
cdef class Trainer:
    cdef bint company
    cdef readonly list learners
    cdef Policy policy
    cdef Rng rng
    cdef BitState dealt, table, trial
    cdef list endings
    cdef Bits actions[64]
    cdef double values[64]
    cdef double shares[64]
    cdef double worths[6]
    cdef public double greed
    cdef void deal(self) noexcept
    @cython.locals(ending=BitState, learner=Learner)
    cdef void value_hands(self) noexcept
    cdef void seat_bidders(self) noexcept
    cdef void auction(self) noexcept
    @cython.locals(ending=BitState)
    cdef double outcome(self, Bits action) noexcept
    cdef void study(self) noexcept
    @cython.locals(learner=Learner)
    cdef void learn(self, int options, Bits tried) noexcept
    @cython.locals(setup=BitRules)
    cpdef void practise(self, BitRules setup, int auctions, int hands)
