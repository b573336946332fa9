"""The player's puzzle rating, on the puzzles' own scale, and the puzzle that it picks next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.course import progress
from game.course.puzzles import Puzzle
from game.storage.home import Home
from game.storage.items import Kind

FIRST_RATING = 900
EASIER = 100  # a puzzle this far below the rating is solved about two times in three
FIRST_STEP, LEAST_STEP = 120, 32  # the most that one puzzle moves the rating, which settles with time


class FirstTry(NamedTuple):
    rating: int  # the puzzle's
    solved: bool


FIRST_TRIES = Kind("first_try", FirstTry, keep="first")


def note_try(home: Home, puzzle: Puzzle, solved: bool) -> None:
    """Only the first try at a puzzle counts."""
    if puzzle.key not in progress.load(home).solved and home.get(FIRST_TRIES, puzzle.key) is None:
        home.put(FIRST_TRIES, puzzle.key, FirstTry(puzzle.rating, solved))


def rating_after(tries: Iterable[FirstTry]) -> int:
    """By Elo's rule."""
    rating = float(FIRST_RATING)
    for count, (against, solved) in enumerate(tries):
        expected = 1 / (1 + 10 ** ((against - rating) / 400))
        rating += max(LEAST_STEP, FIRST_STEP - 6 * count) * (solved - expected)
    return round(rating)


def puzzle_rating(home: Home) -> int:
    return rating_after(home.all(FIRST_TRIES).values())


def next_puzzle(home: Home, puzzles: Sequence[Puzzle], seen: Sequence[Puzzle] = ()) -> Puzzle:
    """The nearest to the rating of the new ones, or else of the unsolved. Those just `seen` come last."""
    solved, tried = set(progress.load(home).solved), home.all(FIRST_TRIES)
    wanted, lately = puzzle_rating(home) - EASIER, {puzzle.key: at for at, puzzle in enumerate(seen, 1)}

    def staleness(puzzle: Puzzle) -> tuple[int, bool, bool, int]:
        key = puzzle.key
        return lately.get(key, 0), key in solved, key in tried, abs(puzzle.rating - wanted)

    return min(puzzles, key=staleness)
