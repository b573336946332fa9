# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""A small neural net that scores each option of a decision."""

from __future__ import annotations

from collections.abc import Sequence

import cython

if not cython.compiled:
    from game.ai.native.bits import NARROW, ROWS, WIDE
    from game.ai.native.features import Features
    from game.ai.native.net_py import add_rows, weigh


class Net:
    """Notes pick rows, whose sum passes through two rectified layers to one score."""

    def __init__(self, weights: Sequence[float]) -> None:
        second, biases = ROWS * WIDE, (ROWS + NARROW) * WIDE
        self.rows = [list(weights[i * WIDE : (i + 1) * WIDE]) for i in range(ROWS)]
        self.second = [list(weights[second + j * NARROW : second + (j + 1) * NARROW]) for j in range(WIDE)]
        self.biases = list(weights[biases : biases + NARROW])
        self.last = list(weights[biases + NARROW :])
        if not cython.compiled:
            self.zeros, self.common, self.wide = [0.0] * WIDE, [0.0] * WIDE, [0.0] * WIDE
            self.narrow = [0.0] * NARROW

    def weights(self) -> list[float]:
        weights = [self.rows[i][j] for i in range(ROWS) for j in range(WIDE)]
        weights += [self.second[j][k] for j in range(WIDE) for k in range(NARROW)]
        return weights + [self.biases[k] for k in range(NARROW)] + [self.last[k] for k in range(NARROW)]

    def begin(self, features: Features) -> None:
        add_rows(self.common, self.zeros, self.rows, features.notes, 0, features.starts[0])

    def score(self, features: Features, option: int) -> float:
        """Call `begin` first."""
        first, end = features.starts[option], features.starts[option + 1]
        add_rows(self.wide, self.common, self.rows, features.notes, first, end)
        for j in range(WIDE):
            self.wide[j] = max(self.wide[j], self.zeros[j])
        weigh(self.narrow, self.biases, self.second, self.wide)
        for k in range(NARROW):
            self.narrow[k] = max(self.narrow[k], self.zeros[k])
        score = 0.0
        for k in range(NARROW):
            score += self.narrow[k] * self.last[k]
        return score
