"""The files of nets that build/training/ makes, and which of them a rule set gets.

After the header comes one zlib stream: a line of JSON with each net's features, then the low byte of every
weight, then the high bytes. Keeping the features lets training carry old nets over to a new layout.
"""

import json
import struct
import sys
import zlib
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import sha256
from itertools import accumulate, islice, pairwise
from pathlib import Path

from assets import ASSETS
from game.ai.native.bits import WORTH
from game.ai.native.bitstate import BitState
from game.ai.native.features import Features
from game.ai.native.net import LAYERS, UPPER_WEIGHTS, Net
from game.ai.native.policy import Policy
from game.ai.native.solver import COMPILED
from game.ai.search.encoding import encoding_of
from game.ai.search.net_match import margins, mean_and_error
from game.core.rules import Rules
from game.formats.rulefile import SWITCHES, presets

FOLDER = ASSETS / "weights"
MAGIC, VERSION = b"ROOKNETS", 1
_HEADER = struct.Struct("<8sHHHH8s")  # magic, version, how many nets, the hidden layers' sizes, layout hash
# Each preset has nets of its own, trained on every value of these switches, or a hand hardly depends on them.
_FREE_SWITCHES = (
    *("widow_shown", "discard_goes_to", "first_lead", "all_pass"),
    *("first_bid", "hold", "discarded_counters_shown", "sweep_bonus"),
    *("no_counter_redeal", "call_own", "moon", "target", "lose_at", "hands", "going_out", "win_by"),
)
_MOST_CHANGES, _RIVALS = 4, 2  # the presets whose nets are tried: how far off they may be, and how many
_ROUND, _ROUNDS, _SURE = (
    200,
    12,
    2.5,
)  # a trial's rounds of so many hands, and the standard errors that end it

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


def size_of(layout: Layout) -> int:
    """How many weights a net with these features has."""
    return UPPER_WEIGHTS + LAYERS[0] * sum(size for __, size in layout)


def _hash(features: Sequence[Layout]) -> bytes:
    return sha256(json.dumps(features).encode()).digest()[:8]


def read_weights(path: Path) -> list[tuple[Layout, "array[int]"]]:
    """Each net's features and weights, whether or not they suit the present code."""
    data = path.read_bytes()
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise BadNets(f"{path.name} is not a file of nets")
    __, version, count, hidden1, hidden2, layout_hash = _HEADER.unpack_from(data)
    if version != VERSION:
        raise BadNets(f"{path.name} is of version {version}, not {VERSION}")
    if (hidden1, hidden2) != LAYERS:
        raise BadNets(f"{path.name} has layers of {hidden1} and {hidden2}, not {LAYERS[0]} and {LAYERS[1]}")
    stream = zlib.decompressobj()
    try:
        line, __, body = stream.decompress(data[_HEADER.size :]).partition(b"\n")
        features = [[(name, size) for name, size in layout] for layout in json.loads(line)]
    except (zlib.error, ValueError) as error:
        raise BadNets(f"{path.name} is damaged") from error
    if len(features) != count or _hash(features) != layout_hash:
        raise BadNets(f"{path.name} has a header that does not match its features")
    starts = [0, *accumulate(map(size_of, features))]
    if not stream.eof or len(body) < 2 * starts[-1]:
        raise BadNets(f"{path.name} is cut short")
    if stream.unused_data or len(body) > 2 * starts[-1]:
        raise BadNets(f"{path.name} has trailing bytes")
    pairs = bytearray(len(body))
    pairs[0::2], pairs[1::2] = body[: starts[-1]], body[starts[-1] :]
    weights = array("h", pairs)
    if sys.byteorder == "big":
        weights.byteswap()
    return [(layout, weights[a:b]) for layout, (a, b) in zip(features, pairwise(starts), strict=True)]


def read_nets(path: Path) -> list[Net]:
    nets = read_weights(path)
    if [layout for layout, __ in nets] != layouts()[: len(nets)]:
        raise BadNets(f"{path.name} was trained on other features")
    return [Net(weights) for __, weights in nets]


def write_nets(path: Path, nets: Sequence[Net]) -> None:
    features, weights = layouts()[: len(nets)], array("h", b"".join(net.weights for net in nets))
    if sys.byteorder == "big":
        weights.byteswap()
    body = json.dumps(features).encode() + b"\n" + weights.tobytes()[0::2] + weights.tobytes()[1::2]
    header = _HEADER.pack(MAGIC, VERSION, len(nets), *LAYERS, _hash(features))
    path.write_bytes(header + zlib.compress(body))


@lru_cache(maxsize=8)
def _named(name: str) -> list[Net]:
    return read_nets(FOLDER / f"{name}.nets")


@lru_cache(maxsize=32)
def name_for(rules: Rules) -> str:
    """The nets that play these rules best: a preset's own, or the winner of a short trial."""

    def distance(name: str) -> tuple[int, int]:
        changed = [key for key in SWITCHES if getattr(presets()[name], key) != getattr(rules, key)]
        return sum(key not in _FREE_SWITCHES for key in changed), len(changed)

    table = rules.players, rules.teams, rules.no_trump
    alike = (name for name, it in presets().items() if (it.players, it.teams, it.no_trump) == table)
    near = [name for name in sorted(alike, key=distance) if distance(name)[0] <= _MOST_CHANGES][:_RIVALS]
    if near and not distance(near[0])[0]:
        return near[0]
    gains = {"general": 0.0} | {name: _trial(rules, name) for name in near if COMPILED}
    return max(gains, key=gains.__getitem__)


def _trial(rules: Rules, name: str) -> float:
    """What a preset's nets gain on the general ones. The deals are fixed, so every computer agrees."""
    deals = margins(rules, Policy(_named(name)), Policy(_named("general")), seed=0)
    results: list[float] = []
    for __ in range(_ROUNDS):
        results += islice(deals, _ROUND // (2 if rules.teams == "fixed" else rules.players))
        gain, error = mean_and_error(results)
        if abs(gain) > _SURE * error:
            break
    return gain


def nets_for(rules: Rules) -> list[Net]:
    return _named(name_for(rules)) + _named("habits")
