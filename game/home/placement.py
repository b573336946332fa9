"""Where the player left the window, kept in `window.toml`.

It belongs to one computer's screens and holds nothing that the player wrote. So it stays out of the
settings, and no fault in it is worth a word: the window then opens as it does the first time.
"""

import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
import tomli_w
from msgspec import Meta, Struct

from game.home.atomic import write_text

VERSION = 1
FILE = "window.toml"
_Place = Annotated[int, Meta(ge=-100_000, le=100_000)]
_Side = Annotated[int, Meta(ge=1, le=100_000)]


class Placement(Struct, frozen=True):
    """The inside of the window, as it is when not maximised."""

    x: _Place
    y: _Place
    width: _Side
    height: _Side
    maximised: bool = False


def load_placement(folder: Path) -> Placement | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(_table(folder), Placement)
    return None


def save_placement(folder: Path, placement: Placement) -> None:
    """A newer release's file is left whole."""
    version = _table(folder).get("version")
    if not (isinstance(version, int) and version > VERSION):
        with suppress(OSError):
            write_text(folder / FILE, tomli_w.dumps({"version": VERSION} | msgspec.structs.asdict(placement)))


def _table(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        return tomllib.loads((folder / FILE).read_text(encoding="utf-8-sig"))
    return {}
