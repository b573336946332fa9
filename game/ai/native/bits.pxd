# The compiled twin of native.py. Nothing here needs importing at run time.

cimport cython

ctypedef unsigned long long Bits

cdef enum:
    BID = 0
    TRUMP = 1
    DISCARD = 2
    CALL = 3
    PLAY = 4
    OVER = 5
    WORTH = 5
    HABIT = 6
    HABIT_HEAT = 2
    PASS = 0
    REDEAL = 1
    FIXED = 0
    CALLED = 1
    SOLO = 2
    ROWS = 2048
    HIDDEN1 = 64
    HIDDEN2 = 16

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int rook_lowest(unsigned long long x) { unsigned long i; _BitScanForward64(&i, x); return i; }
    static __inline int rook_highest(unsigned long long x) { unsigned long i; _BitScanReverse64(&i, x); return i; }
    #else
    #define rook_lowest(x) __builtin_ctzll(x)
    #define rook_highest(x) (63 - __builtin_clzll(x))
    #endif
    #if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
    #define rook_count(x) __builtin_popcountll(x)
    #else
    static CYTHON_INLINE int rook_count(unsigned long long x) {
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    #endif
    """
    int lowest "rook_lowest" (Bits cards) noexcept
    int highest "rook_highest" (Bits cards) noexcept
    int count "rook_count" (Bits cards) noexcept

cdef extern from "<math.h>":
    double exp(double x) noexcept
    double log(double x) noexcept

cdef inline Bits bit(int card) noexcept:
    return (<Bits>1) << card

cdef inline Bits lane(int colour) noexcept:
    return (<Bits>0xFFFF) << 16 * colour

cdef inline int row(Bits cards, int colour) noexcept:
    return <int>(cards >> 16 * colour & 0xFFFF)

cdef inline Bits follow(Bits hand, Bits led, Bits trumps, Bits wild) noexcept:
    return hand & (led | wild) if hand & led else hand

cdef inline int whole(double x) noexcept:
    return <int>x

cdef inline Bits stir(Bits x) noexcept:
    return (x ^ x >> 29) * 0xBF58476D1CE4E5B9ULL

cdef inline Bits scramble(Bits x) noexcept:
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ x >> 27) * 0x94D049BB133111EBULL
    return x ^ x >> 31

@cython.cdivision(True)
cdef inline double logistic(double x) noexcept:
    return 1 / (1 + exp(min(-x, 500.0)))
