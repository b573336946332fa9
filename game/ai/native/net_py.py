"""A net's arithmetic in plain Python. Compiled code takes it from net.pxd."""

from collections.abc import Sequence
from operator import mul

from game.ai.native.net_shape import BIASES, FIRST, HIDDEN1, HIDDEN2, LAST, ONE


def forward(
    weights: Sequence[int], active: list[int], starts: list[int], options: int, outputs: list[int]
) -> None:
    """Write each option's output, in which ONE * ONE stands for 1. See `Features` for the lists."""
    for option in range(options):
        picked = active[: starts[0]] + active[starts[option] : starts[option + 1]]
        rows = [weights[FIRST + HIDDEN1 * row : FIRST + HIDDEN1 * (row + 1)] for row in picked]
        hidden = [max(sum(column), 0) for column in zip(*rows, strict=True)]
        outputs[option] = 0
        for unit in range(HIDDEN2):
            total = sum(map(mul, hidden, weights[HIDDEN1 * unit : HIDDEN1 * (unit + 1)]))
            outputs[option] += max(total // ONE + weights[BIASES + unit], 0) * weights[LAST + unit]
