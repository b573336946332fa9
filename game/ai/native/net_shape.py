"""A net's sizes for code that is not compiled, read from net_shape.pxd, which explains them."""

import re
from pathlib import Path

_SIZES = dict(re.findall(r"ROOK_(\w+) = (\d+)", Path(__file__).with_suffix(".pxd").read_text("ascii")))
ROWS, HIDDEN1, HIDDEN2 = (int(_SIZES[name]) for name in ("ROWS", "HIDDEN1", "HIDDEN2"))
ONE = 1 << int(_SIZES["ONE_BITS"])
BIASES = HIDDEN2 * HIDDEN1
LAST = BIASES + HIDDEN2
FIRST = LAST + HIDDEN2
