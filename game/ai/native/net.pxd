cimport cython

from game.ai.native.features cimport Features
from game.ai.native.bits cimport *

# The compiled twins of the functions in layers.py. Left to itself, gcc vectorises them badly, and they are
# most of a search's time. Every vector width adds in the same order, so it gives the same result.
cdef extern from *:
    """
    #if !defined(__GNUC__)
    typedef float rook_vector;
    #elif defined(__AVX512F__)
    typedef float rook_vector __attribute__((vector_size(64), aligned(4), may_alias));
    #else
    typedef float rook_vector __attribute__((vector_size(16), aligned(4), may_alias));
    #endif
    #if defined(__GNUC__)
    #define ROOK_EACH(i, floats) _Pragma("GCC unroll 16") for (i = 0; i < ROOK_VECTORS(floats); i++)
    #else
    #define ROOK_EACH(i, floats) for (i = 0; i < ROOK_VECTORS(floats); i++)
    #endif
    #define ROOK_VECTORS(floats) (int)(floats * sizeof(float) / sizeof(rook_vector))

    static CYTHON_INLINE void rook_add_rows(
        float *out, const float *start, float rows[][64], const int *notes, int first, int end
    ) {
        rook_vector sum[ROOK_VECTORS(64)];
        int i;
        ROOK_EACH(i, 64) sum[i] = ((const rook_vector *)start)[i];
        for (; first < end; first++) {
            const rook_vector *row = (const rook_vector *)rows[notes[first]];
            ROOK_EACH(i, 64) sum[i] += row[i];
        }
        ROOK_EACH(i, 64) ((rook_vector *)out)[i] = sum[i];
    }

    static CYTHON_INLINE void rook_weigh(float *out, const float *biases, float weights[][16], const float *in) {
        rook_vector even[ROOK_VECTORS(16)], odd[ROOK_VECTORS(16)], zero = {0};
        int i, j;
        ROOK_EACH(i, 16) even[i] = ((const rook_vector *)biases)[i], odd[i] = zero;
        for (j = 0; j < 64; j += 2) {
            ROOK_EACH(i, 16) even[i] += in[j] * ((const rook_vector *)weights[j])[i];
            ROOK_EACH(i, 16) odd[i] += in[j + 1] * ((const rook_vector *)weights[j + 1])[i];
        }
        ROOK_EACH(i, 16) ((rook_vector *)out)[i] = even[i] + odd[i];
    }
    """
    void add_rows "rook_add_rows" (float *out, float *start, float rows[][HIDDEN1], int *notes, int first, int end) noexcept
    void dense "rook_weigh" (float *out, float *biases, float weights[][HIDDEN2], float *inputs) noexcept

@cython.final
cdef class Net:
    cdef float rows[ROWS][HIDDEN1]
    cdef float second[HIDDEN1][HIDDEN2]
    cdef float biases[HIDDEN2]
    cdef float last[HIDDEN2]
    cdef float zeros[HIDDEN1]
    cdef float common[HIDDEN1]
    cdef float wide[HIDDEN1]
    cdef float narrow[HIDDEN2]
    cdef void begin(self, Features features) noexcept
    @cython.locals(score=cython.float)
    cdef float score(self, Features features, int option) noexcept
