# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""A small neural net that scores each option of a decision."""

from __future__ import annotations

from collections.abc import Sequence

import cython

if not cython.compiled:
    from game.ai.native.bits import HIDDEN1, HIDDEN2, ROWS
    from game.ai.native.features import Features
    from game.ai.native.net_py import add_rows, dense


class Net:
    """Notes pick rows, whose sum passes through two rectified layers to one score."""

    def __init__(self, weights: Sequence[float]) -> None:
        second, biases = ROWS * HIDDEN1, (ROWS + HIDDEN2) * HIDDEN1
        self.rows = [list(weights[i * HIDDEN1 : (i + 1) * HIDDEN1]) for i in range(ROWS)]
        self.second = [
            list(weights[second + j * HIDDEN2 : second + (j + 1) * HIDDEN2]) for j in range(HIDDEN1)
        ]
        self.biases = list(weights[biases : biases + HIDDEN2])
        self.last = list(weights[biases + HIDDEN2 :])
        if not cython.compiled:
            self.zeros, self.common, self.wide = [0.0] * HIDDEN1, [0.0] * HIDDEN1, [0.0] * HIDDEN1
            self.narrow = [0.0] * HIDDEN2

    def weights(self) -> list[float]:
        weights = [self.rows[i][j] for i in range(ROWS) for j in range(HIDDEN1)]
        weights += [self.second[j][k] for j in range(HIDDEN1) for k in range(HIDDEN2)]
        return weights + [self.biases[k] for k in range(HIDDEN2)] + [self.last[k] for k in range(HIDDEN2)]

    def begin(self, features: Features) -> None:
        add_rows(self.common, self.zeros, self.rows, features.active, 0, features.starts[0])

    def score(self, features: Features, option: int) -> float:
        """Call `begin` first."""
        first, end = features.starts[option], features.starts[option + 1]
        add_rows(self.wide, self.common, self.rows, features.active, first, end)
        for j in range(HIDDEN1):
            self.wide[j] = max(self.wide[j], self.zeros[j])
        dense(self.narrow, self.biases, self.second, self.wide)
        for k in range(HIDDEN2):
            self.narrow[k] = max(self.narrow[k], self.zeros[k])
        score = 0.0
        for k in range(HIDDEN2):
            score += self.narrow[k] * self.last[k]
        return score
