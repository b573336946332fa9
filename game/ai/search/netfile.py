"""The files of nets that build/training/ makes.

A file is a header and then zlib over the weights, as little-endian half floats.
"""

import json
import struct
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from assets import ASSETS
from game.ai.native.bits import HIDDEN1, HIDDEN2, ROWS, WORTH
from game.ai.native.bitstate import BitState
from game.ai.native.features import Features
from game.ai.native.net import Net
from game.ai.search.encoding import encoding_of
from game.core.rules import Rules

FOLDER = ASSETS / "weights"
MAGIC, VERSION = b"ROOKNETS", 1
_HEADER = struct.Struct("<8sHHHH8s")  # magic, version, how many nets, the hidden layers' sizes, layout hash
_NET = struct.Struct(f"<{(ROWS + HIDDEN2) * HIDDEN1 + 2 * HIDDEN2}e")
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

Layout = list[tuple[str, int]]


class BadNets(ValueError):
    """A file of nets is damaged, or was made for other code."""


@cache
def layouts() -> list[Layout]:
    """The features of each net, found by describing a position."""
    table = BitState(encoding_of(Rules()).setup)
    table.hands = [1] * 6
    table.award(0, table.price())
    return [Features().layout(table, net) for net in range(WORTH + 1)]


def _layout_hash() -> bytes:
    return sha256(json.dumps(layouts()).encode()).digest()[:8]


def read_nets(path: Path) -> list[Net]:
    data = path.read_bytes()
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise BadNets(f"{path.name} is not a file of nets")
    __, version, count, *hidden, layout = _HEADER.unpack_from(data)
    if version != VERSION:
        raise BadNets(f"{path.name} is of version {version}, not {VERSION}")
    if hidden != [HIDDEN1, HIDDEN2]:
        raise BadNets(f"{path.name} has layers of {hidden} units, not {[HIDDEN1, HIDDEN2]}")
    if layout != _layout_hash():
        raise BadNets(f"{path.name} was trained on other features")
    stream = zlib.decompressobj()
    try:
        body = stream.decompress(data[_HEADER.size :])
    except zlib.error as error:
        raise BadNets(f"{path.name} is damaged: {error}") from error
    if not stream.eof or len(body) < count * _NET.size:
        raise BadNets(f"{path.name} is cut short")
    if stream.unused_data or len(body) > count * _NET.size:
        raise BadNets(f"{path.name} has trailing bytes")
    return [Net(weights) for weights in _NET.iter_unpack(body)]


def write_nets(path: Path, nets: Sequence[Sequence[float]]) -> None:
    header = _HEADER.pack(MAGIC, VERSION, len(nets), HIDDEN1, HIDDEN2, _layout_hash())
    path.write_bytes(header + zlib.compress(b"".join(_NET.pack(*weights) for weights in nets), 9))


@cache
def _named(name: str) -> list[Net]:
    return read_nets(FOLDER / f"{name}.nets")


def nets_for(rules: Rules) -> list[Net]:
    kentucky = replace(Rules(), **{key: getattr(rules, key) for key in _SETTINGS})
    return _named("kentucky" if rules == kentucky else "general") + _named("habits")
