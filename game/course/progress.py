"""What the player has learnt: lessons done, puzzles solved, and their own mistakes to try again."""

from __future__ import annotations

import json
from collections.abc import Mapping
from datetime import date
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.errors import BadInput, NewerFile, excerpt
from game.formats.mending import json_by_lines
from game.formats.reading import check_version, convert, parse_typed_json, read_text, required
from game.home.folder import Home
from game.language import _

if TYPE_CHECKING:
    from game.course.puzzles import Puzzle

FILE = "progress.json"
FORMAT = "rook-progress"
VERSION = 1
MOST_MISTAKES = 200  # the oldest makes way


class Attempt(NamedTuple):
    """The last time that a puzzle which comes back was tried."""

    key: str
    day: date
    streak: Annotated[int, Meta(ge=0)]  # successes since it was last missed


class Progress(Struct, frozen=True):
    offered: bool = False  # whether the first lesson has been offered
    lessons: tuple[str, ...] = ()  # the keys of those done
    solved: tuple[str, ...] = ()  # the keys of puzzles
    mistakes: tuple[dict[str, Any], ...] = ()  # puzzles as stored, oldest first
    attempts: tuple[Attempt, ...] = ()  # one for each puzzle

    def __or__(self, other: Progress) -> Progress:
        new = tuple(table for table in other.mistakes if table not in self.mistakes)
        return Progress(
            self.offered or other.offered,
            tuple(dict.fromkeys(self.lessons + other.lessons)),
            tuple(dict.fromkeys(self.solved + other.solved)),
            (self.mistakes + new)[-MOST_MISTAKES:],
            tuple({attempt.key: attempt for attempt in self.attempts + other.attempts}.values()),
        )


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Progress)}


class Stored(NamedTuple):
    """What a progress file holds."""

    progress: Progress = Progress()
    slips: tuple[str, ...] = ()  # what is wrong with each part that was left out
    unknown: Mapping[str, Any] = {}  # keys that may be another release's, to be written back as they are


# What this run has added is merged in at every load, so neither a failed save nor another open copy of
# the game can lose it.
_added: WeakKeyDictionary[Home, Progress] = WeakKeyDictionary()


def load(home: Home) -> Progress:
    return _stored(home).progress


def _stored(home: Home) -> Stored:
    path = home.folder / FILE
    stored = home.load(path, read_progress) or Stored()
    if stored.slips:
        home.mend(path, stored.slips, _to_json(stored))
    return stored._replace(progress=stored.progress | _added.get(home, Progress()))


def mark_offered(home: Home) -> None:
    _add(home, Progress(offered=True))


def mark_lesson(home: Home, key: str) -> None:
    _add(home, Progress(offered=True, lessons=(key,)))


def mark_solved(home: Home, puzzle: Puzzle) -> None:
    _add(home, Progress(solved=(puzzle.key,)))


def mark_attempt(home: Home, attempt: Attempt) -> None:
    _add(home, Progress(attempts=(attempt,)))


def add_mistake(home: Home, puzzle: Puzzle) -> None:
    """Keep one of the player's blunders as a puzzle. The same position is kept once."""
    from game.course.puzzle_file import puzzle_to_table

    table = puzzle_to_table(puzzle)
    if all(kept.get("record") != table["record"] for kept in load(home).mistakes):
        _add(home, Progress(mistakes=(table,)))


def mistakes(home: Home) -> tuple[Puzzle, ...]:
    """The player's own blunders, newest first. A damaged one is named and left out."""
    from game.course.puzzle_file import puzzle_from  # it brings the whole AI, which the menu does not need

    stored = _stored(home)
    puzzles, kept, slips = {}, [], []
    for table in stored.progress.mistakes:
        try:
            puzzle = puzzle_from(table)
            puzzles[puzzle.key] = puzzle
        except NewerFile:
            pass
        except BadInput as error:
            slips.append(str(error))
            continue
        kept.append(table)
    if slips:
        stored = stored._replace(progress=replace(stored.progress, mistakes=tuple(kept)))
        home.mend(home.folder / FILE, slips, _to_json(stored))
    return tuple(reversed(puzzles.values()))


def _add(home: Home, news: Progress) -> None:
    _added[home] = _added.get(home, Progress()) | news
    home.save(home.folder / FILE, _to_json(_stored(home)))


def read_progress(path: Path) -> Stored:
    text = read_text(path)
    slips: list[str] = []
    try:
        table = parse_typed_json(text)
    except BadInput:
        table, slips = json_by_lines(text, "mistakes")
        if not table.keys() - {"mistakes"}:
            raise
        table = {"format": FORMAT, "version": VERSION} | table
        slips = slips or [_("The text is cut short.")]
    if str(table.pop("format", None)).strip().lower() != FORMAT:
        raise BadInput(_('This is not a progress file: its "format" is not "rook-progress".'))
    check_version(required(table, "version"), VERSION)
    values: dict[str, Any] = {}
    for key, value in table.items():
        if key in _TYPES and value is not None:
            values[key], wrong = _sound_part(key, value)
            slips += [_("{key} cannot be {value}.").format(key=key, value=excerpt(item)) for item in wrong]
    progress = Progress(**values)
    progress = replace(progress, lessons=_keys(progress.lessons), solved=_keys(progress.solved))
    unknown = {key: value for key, value in table.items() if key not in (*_TYPES, "version")}
    return Stored(progress, tuple(slips), unknown)


def _sound_part(key: str, value: object) -> tuple[Any, list[object]]:
    """A field's value, and what had to be left out of it. A wrong item of a list costs only itself."""
    usual = getattr(Progress(), key)
    by_item = isinstance(usual, tuple) and isinstance(value, list)
    parts: list[Any] = []
    wrong = []
    for item in value if by_item and isinstance(value, list) else [value]:
        try:
            parts.append(convert([item] if by_item else item, _TYPES[key]))
        except ValueError:
            wrong.append(item)
    return tuple(chain.from_iterable(parts)) if by_item else next(iter(parts), usual), wrong


def _keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key.strip().lower() for key in keys)


def _to_json(stored: Stored) -> str:
    head = {"format": FORMAT, "version": VERSION, **msgspec.structs.asdict(stored.progress), **stored.unknown}
    tables = ",".join(f"\n  {json.dumps(table)}" for table in head.pop("mistakes"))
    if not head["attempts"]:
        del head["attempts"]
    lines = "".join(f" {json.dumps(key)}: {json.dumps(value, default=str)},\n" for key, value in head.items())
    return f'{{\n{lines} "mistakes": [{tables}\n ]\n}}\n'
