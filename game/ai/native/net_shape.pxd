# The one place where a net is sized. Plain Python reads these numbers through net_shape.py.
#
# ROWS is the most inputs that a net may have, and HIDDEN1 and HIDDEN2 are its hidden layers. Weights are whole
# numbers, in which ONE stands for 1. The second layer's come first, unit by unit, and BIASES, LAST and FIRST
# are where the other parts begin.

cdef extern from *:
    """
    enum { ROOK_ROWS = 2560, ROOK_HIDDEN1 = 128, ROOK_HIDDEN2 = 16, ROOK_ONE_BITS = 10 };
    enum { ROOK_ONE = 1 << ROOK_ONE_BITS, ROOK_BIASES = ROOK_HIDDEN2 * ROOK_HIDDEN1 };
    enum { ROOK_LAST = ROOK_BIASES + ROOK_HIDDEN2, ROOK_FIRST = ROOK_LAST + ROOK_HIDDEN2 };
    """
    enum:
        ROWS "ROOK_ROWS"
        HIDDEN1 "ROOK_HIDDEN1"
        HIDDEN2 "ROOK_HIDDEN2"
        ONE "ROOK_ONE"
        BIASES "ROOK_BIASES"
        LAST "ROOK_LAST"
        FIRST "ROOK_FIRST"
