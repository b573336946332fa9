cimport cython

from game.ai.native.bits cimport *
from game.ai.native.net_shape cimport *
from game.ai.native.bitstate cimport BitState
from game.ai.native.features cimport Features
from game.ai.native.net cimport Net
from game.ai.native.policy cimport Policy

cdef extern from "<math.h>":
    float sqrt "sqrtf" (float x) noexcept
    float round "rintf" (float x) noexcept

@cython.final
cdef class Learner:
    cdef Net net
    cdef int size, batch, decisions, steps
    cdef public double rate
    cdef float weights[FIRST + ROWS * HIDDEN1]
    cdef float slope[FIRST + ROWS * HIDDEN1]
    cdef float drift[FIRST + ROWS * HIDDEN1]
    cdef float spread[FIRST + ROWS * HIDDEN1]
    cdef bint seen[ROWS]
    cdef short common[HIDDEN1]
    cdef short sums[HIDDEN1]
    cdef float hidden[HIDDEN1]
    cdef float back[HIDDEN1]
    cdef float common_back[HIDDEN1]
    cdef void learn(self, Features features, double *errors) noexcept
    @cython.locals(level=cython.float, share=cython.float, i=cython.Py_ssize_t, first=cython.Py_ssize_t)
    cdef void push(self, float error) noexcept
    @cython.locals(i=cython.Py_ssize_t, start=cython.Py_ssize_t)
    cdef inline void gather(self, short *sums, Features features, int first, int end) noexcept
    @cython.locals(i=cython.Py_ssize_t, start=cython.Py_ssize_t)
    cdef inline void scatter(self, float *back, Features features, int first, int end) noexcept
    @cython.locals(rate=cython.float, keep=cython.float, fast=cython.float, slow=cython.float, tiny=cython.float,
                   one=cython.float, i=cython.Py_ssize_t, whole_weights=cython.p_short)
    cdef void adjust(self, Py_ssize_t first, Py_ssize_t end) noexcept

@cython.final
cdef class Imitator:
    cdef readonly list learners
    cdef Policy policy
    cdef double errors[64]
    @cython.locals(learner=Learner)
    cpdef double study(self, BitState table, Bits action)
