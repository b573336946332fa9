# Bit instructions, chosen at run time. bits.py has the Python twins.
#
# The modules are built for the plainest processor of their kind, and each asks what this one has as it
# loads. The variable ROOK_CPU holds the choice down, to `sse2` or to `portable`.

ctypedef unsigned long long Bits

cdef extern from *:
    """
    #include <stdlib.h>
    #include <string.h>
    #if defined(__x86_64__) && defined(__GNUC__) || defined(_M_X64) && !defined(_M_ARM64EC)
    #define ROOK_X86
    #endif
    #if defined(__GNUC__) || defined(__clang__)
    #define ROOK_GNU
    #define ROOK_APART __attribute__((noinline, unused))
    #define rook_lowest(x) __builtin_ctzll(x)
    #define rook_plain_highest(x) (63 - __builtin_clzll(x))
    #else
    #include <intrin.h>
    #define ROOK_APART __declspec(noinline)
    static __inline int rook_lowest(unsigned long long x) { unsigned long i; _BitScanForward64(&i, x); return i; }
    static __inline int rook_plain_highest(unsigned long long x) { unsigned long i; _BitScanReverse64(&i, x); return i; }
    #endif

    static CYTHON_INLINE int rook_plain_count(unsigned long long x) {
    #if defined(ROOK_GNU) && defined(__aarch64__)
        return __builtin_popcountll(x);
    #else
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    #endif
    }

    static CYTHON_INLINE int rook_plain_tops(int mine, int live, int depth) {
        int pattern = 0;
        while (depth--) {
            int top = 1 << rook_plain_highest(live | 1);
            pattern = 2 * pattern + ((mine & live & top) != 0);
            live &= ~top;
        }
        return pattern;
    }

    #ifndef ROOK_X86
    #define rook_choose_instructions() 0
    #define rook_count rook_plain_count
    #define rook_highest rook_plain_highest
    #define rook_tops rook_plain_tops
    #else
    static int rook_vector_bits, rook_has_popcnt, rook_has_lzcnt, rook_has_pext;

    #ifdef ROOK_GNU
    /* Assembly, since the intrinsics need a compiler flag. It is volatile to keep it behind its test. */
    #define ROOK_ASM(name, code) static CYTHON_INLINE unsigned long long name(unsigned long long x) { \\
        __asm__ volatile(code " %0, %0" : "+r"(x) : : "cc"); return x; }
    ROOK_ASM(rook_popcnt, "popcnt")
    ROOK_ASM(rook_lzcnt, "lzcnt")
    static CYTHON_INLINE unsigned rook_pext(unsigned x, unsigned mask) {
        __asm__ volatile("pext %1, %0, %0" : "+r"(x) : "r"(mask));
        return x;
    }
    static CYTHON_INLINE void rook_cpuid(int *out, int leaf) {
        __asm__ volatile("cpuid" : "=a"(out[0]), "=b"(out[1]), "=c"(out[2]), "=d"(out[3]) : "a"(leaf), "c"(0));
    }
    static CYTHON_INLINE unsigned rook_saved_registers(void) {
        unsigned low, high;
        __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
        return low;
    }
    #define ROOK_USUALLY(x) __builtin_expect(x, 1)
    #else
    #include <immintrin.h>
    #define rook_popcnt __popcnt64
    #define rook_lzcnt __lzcnt64
    #define rook_pext _pext_u32
    #define rook_cpuid(out, leaf) __cpuidex(out, leaf, 0)
    #define rook_saved_registers() _xgetbv(0)
    #define ROOK_USUALLY(x) (x)
    #endif

    static CYTHON_INLINE int rook_choose_instructions(void) {
        const char *most = getenv("ROOK_CPU");
        int maker[4], basic[4], later[4] = {0, 0, 0, 0}, extended[4], old_amd;
        if (most && !strcmp(most, "portable")) return rook_vector_bits = 0;
        if (most && !strcmp(most, "sse2")) return rook_vector_bits = 128;
        rook_cpuid(maker, 0);
        rook_cpuid(basic, 1);
        rook_cpuid(extended, (int)0x80000001);
        if (maker[0] >= 7) rook_cpuid(later, 7);
        /* Before family 0x19, AMD's pext is slower than a loop. No Intel family is in this range. */
        old_amd = (basic[0] >> 8 & 15) == 15 && (basic[0] >> 20 & 255) < 0x19 - 15;
        rook_has_popcnt = basic[2] >> 23 & 1;
        rook_has_lzcnt = extended[2] >> 5 & 1;
        rook_has_pext = later[1] >> 8 & 1 && rook_has_popcnt && !old_amd;
        /* AVX2 needs the system to save the wide registers too. */
        return rook_vector_bits =
            later[1] >> 5 & 1 && basic[2] >> 27 & 1 && (rook_saved_registers() & 6) == 6 ? 256 : 128;
    }

    static ROOK_APART int rook_slow_count(unsigned long long x) { return rook_plain_count(x); }
    static CYTHON_INLINE int rook_count(unsigned long long x) {
        return ROOK_USUALLY(rook_has_popcnt) ? (int)rook_popcnt(x) : rook_slow_count(x);
    }
    static CYTHON_INLINE int rook_highest(unsigned long long x) {
        return ROOK_USUALLY(rook_has_lzcnt) ? 63 - (int)rook_lzcnt(x) : rook_plain_highest(x);
    }
    static CYTHON_INLINE int rook_tops(int mine, int live, int depth) {
        if (ROOK_USUALLY(rook_has_pext)) return (int)(rook_pext(mine, live) << depth >> rook_popcnt(live));
        return rook_plain_tops(mine, live, depth);
    }
    #endif
    """
    int choose_instructions "rook_choose_instructions" () noexcept
    int lowest "rook_lowest" (Bits cards) noexcept
    int highest "rook_highest" (Bits cards) noexcept
    int count "rook_count" (Bits cards) noexcept
    int tops "rook_tops" (int mine, int live, int depth) noexcept
