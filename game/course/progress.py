"""What the player has learnt: lessons done, puzzles solved, and their own mistakes to try again."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from game.error_log import log_error
from game.errors import BadInput
from game.storage.home import Home
from game.storage.items import Kind, fingerprint

if TYPE_CHECKING:
    from game.course.puzzles import Puzzle

MOST_MISTAKES = 200  # the oldest makes way


class Attempt(NamedTuple):
    """The last time that a puzzle which comes back was tried."""

    key: str
    day: date
    streak: Annotated[int, Meta(ge=0)]  # successes since it was last missed


OFFERED = Kind("offered", bool)
LESSONS = Kind("lesson", bool, keep="first")
SOLVED = Kind("solved", bool, keep="first")
ATTEMPTS = Kind("attempt", Attempt)
MISTAKES = Kind("mistake", dict[str, Any], keep="first")  # puzzles, by their position


class Progress(Struct, frozen=True):
    offered: bool = False  # whether the first lesson has been offered
    lessons: tuple[str, ...] = ()  # the keys of those done
    solved: tuple[str, ...] = ()  # the keys of puzzles
    attempts: tuple[Attempt, ...] = ()  # one for each puzzle


def load(home: Home) -> Progress:
    return Progress(
        bool(home.get(OFFERED)),
        tuple(home.all(LESSONS)),
        tuple(home.all(SOLVED)),
        tuple(home.all(ATTEMPTS).values()),
    )


def mark_offered(home: Home) -> None:
    home.put(OFFERED, "", True)


def mark_lesson(home: Home, key: str) -> None:
    with home.together():
        mark_offered(home)
        home.put(LESSONS, key, True)


def mark_solved(home: Home, puzzle: Puzzle) -> None:
    home.put(SOLVED, puzzle.key, True)


def mark_attempt(home: Home, attempt: Attempt) -> None:
    home.put(ATTEMPTS, attempt.key, attempt)


def add_mistake(home: Home, puzzle: Puzzle) -> None:
    """Keep one of the player's blunders as a puzzle. The same position is kept once."""
    from game.course.puzzle_file import puzzle_to_table

    table = puzzle_to_table(puzzle)
    with home.together():
        home.put(MISTAKES, str(fingerprint(table["record"]["actions"])), table)
        for key in list(home.all(MISTAKES))[:-MOST_MISTAKES]:
            home.delete(MISTAKES, key)


def mistakes(home: Home) -> tuple[Puzzle, ...]:
    """The player's own blunders, newest first."""
    from game.course.puzzle_file import puzzle_from  # it brings the whole AI, which the menu does not need

    puzzles = {}
    for key, table in home.all(MISTAKES).items():
        try:
            puzzle = puzzle_from(table)
            puzzles[puzzle.key] = puzzle
        except BadInput as error:
            log_error(f"The stored mistake {key} is left out", error)
    return tuple(reversed(puzzles.values()))
