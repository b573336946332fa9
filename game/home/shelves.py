"""Finding a game among the player's stored ones, where it may have been copied or played further."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.formats.reading import parse_typed_json, read_text
from game.formats.record import Record, record_from
from game.home.folder import unused

SUFFIX = ".rook"
DAYS = "days"  # the folder of each day's deals


class Shelved(NamedTuple):
    path: Path
    record: Record  # its actions have been read, but not replayed


def new_path(shelf: Path) -> Path:
    return unused(shelf / f"{time.strftime('%Y-%m-%d-%H%M%S')}{SUFFIX}")


def games_in(shelf: Path, mentioning: Iterable[str] = ("",)) -> Iterator[Shelved]:
    """The readable records in a folder. Among thousands, only those with one of some texts are parsed."""
    texts = tuple(mentioning)
    with suppress(OSError):
        for path in sorted(shelf.glob(f"*{SUFFIX}")):
            with suppress(BadInput):
                text = read_text(path)
                if any(wanted in text for wanted in texts):
                    yield Shelved(path, record_from(parse_typed_json(text)))


def copies_in(shelf: Path, record: Record) -> list[Shelved]:
    found = games_in(shelf, map(str, record.actions[:1])) if record.actions else ()
    return [shelved for shelved in found if same_game(shelved.record, record)]


def same_game(one: Record, other: Record) -> bool:
    """Whether two records began as one, at the same moment with the same cards."""
    return _beginning(one) == _beginning(other)


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game, with all that `earlier` has and perhaps more."""
    return same_game(earlier, later) and later.actions[: len(earlier.actions)] == earlier.actions


def _beginning(record: Record) -> tuple[object, ...]:
    sitting = record.seat, record.sitting.started, record.sitting.deal_number
    return record.rules, record.dealer, record.opening_scores, sitting, record.actions[:1]
