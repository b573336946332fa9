"""The nets that training begins with."""

import random
from array import array
from collections import Counter
from pathlib import Path

from game.ai.native.net import Net
from game.ai.native.net_shape import BIASES, FIRST, HIDDEN1, HIDDEN2, ONE
from game.ai.search.netfile import Layout, layouts, read_weights, size_of


def untrained(net: int, rng: random.Random) -> Net:
    parts = ((BIASES, 0.13), (HIDDEN2, 0.05), (HIDDEN2, 0.25), (size_of(layouts()[net]) - FIRST, 0.04))
    return Net(
        array("h", [round(rng.gauss(0, ONE * spread)) for size, spread in parts for __ in range(size)])
    )


def carried_over(path: Path) -> list[Net]:
    """A file's nets under the present features. One that is new, or has a new size, begins with no effect."""
    nets = []
    for (old, known), new in zip(read_weights(path), layouts(), strict=False):
        weights, rows = known[:FIRST] + array("h", [0]) * (size_of(new) - FIRST), _rows(old)
        for feature, place in _rows(new).items():
            if feature in rows:
                weights[place] = known[rows[feature]]
        nets.append(Net(weights))
    return nets


def _rows(layout: Layout) -> dict[tuple[str, int, int], slice]:
    """Where each feature's weights are, by its name, its size and which of that name it is."""
    seen: Counter[str] = Counter()
    rows, start = {}, FIRST
    for name, size in layout:
        seen[name] += 1
        rows[name, size, seen[name]] = slice(start, start := start + HIDDEN1 * size)
    return rows
