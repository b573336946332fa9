"""What the player has learnt: lessons done, puzzles solved, and their own mistakes to try again."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.errors import BadInput
from game.formats.reading import check_version, naming, parse_json, read_text, required
from game.home.folder import Home
from game.language import _

if TYPE_CHECKING:
    from game.coach.puzzles import Puzzle

FILE = "progress.json"
FORMAT = "rook-progress"
VERSION = 1
MOST_MISTAKES = 200  # the oldest makes way


class Progress(Struct, frozen=True):
    offered: bool = False  # whether the first lesson has been offered
    lessons: tuple[str, ...] = ()  # the keys of those done
    solved: tuple[str, ...] = ()  # the keys of puzzles
    mistakes: tuple[dict[str, Any], ...] = ()  # puzzles as stored, oldest first

    def __or__(self, other: Progress) -> Progress:
        new = tuple(table for table in other.mistakes if table not in self.mistakes)
        return Progress(
            self.offered or other.offered,
            tuple(dict.fromkeys(self.lessons + other.lessons)),
            tuple(dict.fromkeys(self.solved + other.solved)),
            (self.mistakes + new)[-MOST_MISTAKES:],
        )


# What this run has added is merged in at every load, so neither a failed save nor another open copy of
# the game can lose it.
_added: WeakKeyDictionary[Home, Progress] = WeakKeyDictionary()


def load(home: Home) -> Progress:
    return (home.load(home.folder / FILE, read_progress) or Progress()) | _added.get(home, Progress())


def mark_offered(home: Home) -> None:
    _add(home, Progress(offered=True))


def mark_lesson(home: Home, key: str) -> None:
    _add(home, Progress(offered=True, lessons=(key,)))


def mark_solved(home: Home, puzzle: Puzzle) -> None:
    _add(home, Progress(solved=(puzzle.key,)))


def add_mistake(home: Home, puzzle: Puzzle) -> None:
    """Keep one of the player's blunders as a puzzle. The same position is kept once."""
    from game.coach.puzzles import puzzle_to_table

    table = puzzle_to_table(puzzle)
    if all(kept.get("record") != table["record"] for kept in load(home).mistakes):
        _add(home, Progress(mistakes=(table,)))


def mistakes(home: Home) -> tuple[Puzzle, ...]:
    """The player's own blunders, newest first. If one is damaged the file is set aside, and the rest kept."""
    from game.coach.puzzles import puzzle_from  # it brings the whole AI, which the menu does not need

    progress, path = load(home), home.folder / FILE
    puzzles, sound, faults = {}, [], []
    for table in progress.mistakes:
        try:
            puzzle = puzzle_from(table)
        except BadInput as error:
            faults.append(str(error))
        else:
            puzzles[puzzle.key] = puzzle
            sound.append(table)
    if faults:
        home.set_aside(path, faults[0])
        if not os.path.lexists(path):
            home.save(path, progress_to_json(replace(progress, mistakes=tuple(sound))))
    return tuple(reversed(puzzles.values()))


def _add(home: Home, pending_events: Progress) -> None:
    _added[home] = _added.get(home, Progress()) | pending_events
    home.save(home.folder / FILE, progress_to_json(load(home)))


def read_progress(path: Path) -> Progress:
    with naming(path):
        table = parse_json(read_text(path))
        if str(table.get("format")).strip().lower() != FORMAT:
            raise BadInput(_('This is not a progress file: its "format" is not "rook-progress".'))
        check_version(required(table, "version"), VERSION)
        given = {key: value for key, value in table.items() if value is not None}
        try:
            progress = msgspec.convert(given, Progress, strict=False)
        except msgspec.ValidationError as error:
            raise BadInput(_("The progress in it is damaged: {cause}").format(cause=error)) from error
    return replace(progress, lessons=_keys(progress.lessons), solved=_keys(progress.solved))


def _keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key.strip().lower() for key in keys)


def progress_to_json(progress: Progress) -> str:
    head = {"format": FORMAT, "version": VERSION, **msgspec.structs.asdict(progress)}
    tables = ",".join(f"\n  {json.dumps(table)}" for table in head.pop("mistakes"))
    lines = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
    return f'{{\n{lines} "mistakes": [{tables}\n ]\n}}\n'
