cimport cython

from game.ai.native.bits cimport *
from game.ai.native.net_shape cimport *
from game.ai.native.features cimport Features

# The compiled twin of net_py.py, once for each width of vector. It is most of a search's time. The
# arithmetic is in whole numbers, so every width and compiler gives the same result.
cdef extern from *:
    """
    #define ROOK_ROW(weights, row) (weights + ROOK_FIRST + ROOK_HIDDEN1 * (size_t)(row))
    #define ROOK_ARGUMENTS const short *weights, const int *active, const int *starts, int options, int *outputs

    static CYTHON_INLINE void rook_add_rows(short *sum, const short *weights, const int *first, const int *end) {
        int i;
        for (; first < end; first++) {
            short row[ROOK_HIDDEN1]; /* a copy cannot overlap the sum, which lets a compiler use vectors */
            memcpy(row, ROOK_ROW(weights, *first), sizeof row);
            for (i = 0; i < ROOK_HIDDEN1; i++) sum[i] += row[i];
        }
    }

    static ROOK_APART void rook_forward_portable(ROOK_ARGUMENTS) {
        short common[ROOK_HIDDEN1] = {0}, hidden[ROOK_HIDDEN1];
        int option, unit, i;
        rook_add_rows(common, weights, active, active + starts[0]);
        for (option = 0; option < options; option++) {
            memcpy(hidden, common, sizeof hidden);
            rook_add_rows(hidden, weights, active + starts[option], active + starts[option + 1]);
            for (i = 0; i < ROOK_HIDDEN1; i++) hidden[i] = hidden[i] > 0 ? hidden[i] : 0;
            outputs[option] = 0;
            for (unit = 0; unit < ROOK_HIDDEN2; unit++) {
                const short *row = weights + ROOK_HIDDEN1 * unit;
                int total = 0;
                for (i = 0; i < ROOK_HIDDEN1; i++) total += hidden[i] * row[i];
                total = (total >> ROOK_ONE_BITS) + weights[ROOK_BIASES + unit];
                outputs[option] += (total > 0 ? total : 0) * weights[ROOK_LAST + unit];
            }
        }
    }

    #ifndef ROOK_X86
    #define rook_forward rook_forward_portable
    #else
    #include <immintrin.h>
    #ifdef ROOK_GNU
    #define ROOK_AVX2 __attribute__((target("avx2")))
    #define ROOK_ROLLED _Pragma("GCC unroll 1") /* unrolled, the weights would be copied to the stack */
    #define ROOK_KEEP(x) __asm__("" : "+x"(x)); /* or gcc puts off the additions, and runs out of registers */
    #else
    #define ROOK_AVX2
    #define ROOK_ROLLED
    #define ROOK_KEEP(x)
    #endif

    /* The hidden layer is worked through eight vectors at a time, in h0 to h7. They are named, and no array,
       so that they stay in registers.
       `mm` begins the names of the intrinsics, and `fold` adds `a` down to 128 bits. */
    #define ROOK_EIGHT(step, bits, mm) step(0, bits, mm) step(1, bits, mm) step(2, bits, mm) step(3, bits, mm) \\
        step(4, bits, mm) step(5, bits, mm) step(6, bits, mm) step(7, bits, mm)
    #define ROOK_128(from) _mm_loadu_si128((const __m128i *)(from))
    #define ROOK_AT(n, bits, mm) mm##loadu_si##bits((const __m##bits##i *)from + n)
    #define ROOK_LOAD(n, bits, mm) __m##bits##i h##n = ROOK_AT(n, bits, mm);
    #define ROOK_ADD(n, bits, mm) h##n = mm##add_epi16(h##n, ROOK_AT(n, bits, mm));
    #define ROOK_STORE(n, bits, mm) mm##storeu_si##bits((__m##bits##i *)(common + part) + n, h##n);
    #define ROOK_RECTIFY(n, bits, mm) h##n = mm##max_epi16(h##n, mm##setzero_si##bits());
    #define ROOK_TIMES(n, bits, mm) dot = mm##add_epi32(dot, mm##madd_epi16(h##n, ROOK_AT(n, bits, mm))); ROOK_KEEP(dot)
    #define ROOK_DOT(bits, mm) dot = mm##setzero_si##bits(); ROOK_EIGHT(ROOK_TIMES, bits, mm) from += ROOK_HIDDEN1;
    #define ROOK_MERGE(width, x, y, mm) mm##add_epi32(mm##unpacklo_epi##width(x, y), mm##unpackhi_epi##width(x, y))
    #define ROOK_SUM(start, first, end, bits, mm) \\
        const short *from = start + part; \\
        ROOK_EIGHT(ROOK_LOAD, bits, mm) \\
        for (i = first; i < end; i++) { \\
            from = ROOK_ROW(weights, active[i]) + part; \\
            ROOK_EIGHT(ROOK_ADD, bits, mm) \\
        }
    #define ROOK_FORWARD(bits, mm, fold) { \\
        static const short zeros[ROOK_HIDDEN1] = {0}; \\
        short space[ROOK_HIDDEN1 + 16], *common = (short *)(((size_t)space + 31) & ~(size_t)31); \\
        int totals[ROOK_HIDDEN2], option, part, i; \\
        for (part = 0; part < ROOK_HIDDEN1; part += bits / 2) { \\
            ROOK_SUM(zeros, 0, starts[0], bits, mm) \\
            ROOK_EIGHT(ROOK_STORE, bits, mm) \\
        } \\
        for (option = 0; option < options; option++) { \\
            __m128i sum = _mm_setzero_si128(); \\
            for (part = 0; part < ROOK_HIDDEN1; part += bits / 2) { \\
                ROOK_SUM(common, starts[option], starts[option + 1], bits, mm) \\
                ROOK_EIGHT(ROOK_RECTIFY, bits, mm) \\
                from = weights + part; \\
                ROOK_ROLLED for (i = 0; i < ROOK_HIDDEN2; i += 4) { \\
                    __m##bits##i dot, a, b; \\
                    __m128i *four = (__m128i *)(totals + i); \\
                    ROOK_DOT(bits, mm) a = dot; \\
                    ROOK_DOT(bits, mm) a = ROOK_MERGE(32, a, dot, mm); \\
                    ROOK_DOT(bits, mm) b = dot; \\
                    ROOK_DOT(bits, mm) b = ROOK_MERGE(32, b, dot, mm); \\
                    a = ROOK_MERGE(64, a, b, mm); \\
                    _mm_storeu_si128(four, part ? _mm_add_epi32(ROOK_128(four), fold) : fold); \\
                } \\
            } \\
            for (i = 0; i < ROOK_HIDDEN2; i += 8) { \\
                __m128i levels = _mm_packs_epi32( \\
                    _mm_srai_epi32(ROOK_128(totals + i), ROOK_ONE_BITS), \\
                    _mm_srai_epi32(ROOK_128(totals + i + 4), ROOK_ONE_BITS)); \\
                levels = _mm_max_epi16(_mm_add_epi16(levels, ROOK_128(weights + ROOK_BIASES + i)), _mm_setzero_si128()); \\
                sum = _mm_add_epi32(sum, _mm_madd_epi16(levels, ROOK_128(weights + ROOK_LAST + i))); \\
            } \\
            sum = _mm_add_epi32(sum, _mm_srli_si128(sum, 8)); \\
            outputs[option] = _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_si128(sum, 4))); \\
        } \\
    }

    static ROOK_APART void rook_forward_sse2(ROOK_ARGUMENTS) ROOK_FORWARD(128, _mm_, a)
    static ROOK_APART ROOK_AVX2 void rook_forward_avx2(ROOK_ARGUMENTS)
        ROOK_FORWARD(256, _mm256_, _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)))

    #define rook_forward \\
        (rook_vector_bits == 256 ? rook_forward_avx2 : rook_vector_bits ? rook_forward_sse2 : rook_forward_portable)
    #endif
    """
    void forward "rook_forward" (short *weights, int *active, int *starts, int options, int *outputs) noexcept

@cython.final
cdef class Net:
    cdef readonly object weights
    cdef short *start
    cdef int outputs[64]
    cdef void score(self, Features features, double *scores) noexcept
