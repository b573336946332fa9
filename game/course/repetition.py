"""Missed puzzles, and the player's own blunders, come back at growing intervals until they are learnt."""

from datetime import date

from game.course import progress
from game.course.progress import Attempt
from game.course.puzzle_file import built_in
from game.course.puzzles import Puzzle
from game.storage.home import Home

INTERVALS = (1, 3, 7, 21)  # days: after a miss, and after each success in a row but the last


def today() -> date:
    return date.today()


def is_due(attempt: Attempt) -> bool:
    """One from the future was made under a wrong clock, and would otherwise never return."""
    days = (today() - attempt.day).days
    return attempt.streak < len(INTERVALS) and not 0 <= days < INTERVALS[attempt.streak]


def due(home: Home) -> list[Puzzle]:
    """Those that have waited longest come first, and then blunders that have not been tried yet."""
    own, kept = progress.mistakes(home), progress.load(home)
    attempts = {attempt.key: attempt for attempt in kept.attempts}
    keys = [it.key for it in sorted(kept.attempts, key=lambda it: it.day) if is_due(it)]
    puzzles = {puzzle.key: puzzle for puzzle in (*built_in(), *own)} if keys else {}
    untried = [puzzle for puzzle in own if puzzle.key not in attempts and puzzle.key not in kept.solved]
    return [puzzles[key] for key in keys if key in puzzles] + untried


def note_miss(home: Home, puzzle: Puzzle) -> None:
    progress.mark_attempt(home, Attempt(puzzle.key, today(), 0))


def note_success(home: Home, puzzle: Puzzle) -> None:
    """It counts towards the streak only if the puzzle was due, so a second try at once does not."""
    kept = progress.load(home)
    last = next((attempt for attempt in kept.attempts if attempt.key == puzzle.key), None)
    if last and is_due(last):
        progress.mark_attempt(home, Attempt(puzzle.key, today(), last.streak + 1))
    elif not last and any(own.key == puzzle.key for own in progress.mistakes(home)):
        progress.mark_attempt(home, Attempt(puzzle.key, today(), 1))
    progress.mark_solved(home, puzzle)
