# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""A small neural net that scores each option of a decision."""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from game.ai.native.bits import choose_instructions
    from game.ai.native.features import Features
    from game.ai.native.net_py import forward
    from game.ai.native.net_shape import FIRST, HIDDEN1, HIDDEN2, ONE

VECTOR_BITS = choose_instructions()
LAYERS, UPPER_WEIGHTS = (HIDDEN1, HIDDEN2), FIRST  # for netfile.py: an installer has no .pxd files


class Net:
    """Features pick rows, whose sum passes through two rectified layers to one score."""

    def __init__(self, weights: array[int]) -> None:
        """`weights` are of 16 bits, in the order of net_shape.pxd, with a row for each feature's value."""
        padded = array("h", bytes(64)) + weights
        address = padded.buffer_info()[0]
        skip = (64 - address % 64) // 2  # rows load faster from the start of a cache line
        self.weights = memoryview(padded)[skip : skip + len(weights)]
        self.weights[:] = weights
        if cython.compiled:
            self.start = cython.cast(cython.p_short, cython.cast(cython.size_t, address + 2 * skip))
        else:
            self.start, self.outputs = self.weights, [0] * 64

    def score(self, features: Features, scores: list[float]) -> None:
        """Write the score of each option."""
        forward(self.start, features.active, features.starts, features.options, self.outputs)
        for option in range(features.options):
            scores[option] = self.outputs[option] * (10.0 / ONE / ONE)
