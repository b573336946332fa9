"""The nets that build/training/ makes. A file is zlib over little-endian half floats."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from assets import ASSETS
from game.ai.native.bits import HIDDEN1, HIDDEN2, ROWS
from game.ai.native.net import Net
from game.core.rules import Rules

FOLDER = ASSETS / "weights"
SIZE = (ROWS + HIDDEN2) * HIDDEN1 + 2 * HIDDEN2
_NET = struct.Struct(f"<{SIZE}e")
# The Kentucky nets are trained on these settings too, or the play of a hand does not depend on them.
_SETTINGS = (
    "widow_shown",
    "discard_goes_to",
    "first_lead",
    "all_pass",
    "no_counter_redeal",
    "moon",
    "target",
    "lose_at",
)


def read_nets(path: Path) -> list[Net]:
    data = zlib.decompress(path.read_bytes())
    return [Net(_NET.unpack_from(data, which * _NET.size)) for which in range(len(data) // _NET.size)]


def write_nets(path: Path, nets: Sequence[Sequence[float]]) -> None:
    path.write_bytes(zlib.compress(b"".join(_NET.pack(*weights) for weights in nets), 9))


@cache
def _named(name: str) -> list[Net]:
    return read_nets(FOLDER / f"{name}.nets")


def nets_for(rules: Rules) -> list[Net]:
    kentucky = replace(Rules(), **{key: getattr(rules, key) for key in _SETTINGS})
    return _named("kentucky" if rules == kentucky else "general") + _named("habits")
