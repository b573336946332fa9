from random import Random

import pytest

from game.course import progress
from game.course.puzzle_file import built_in
from game.course.puzzle_rating import FIRST_RATING, next_puzzle, note_try, puzzle_rating


@pytest.mark.parametrize("strength", [850, 1450])
def test_the_rating_finds_a_players_strength_and_no_puzzle_comes_twice(home, strength):
    rng, given = Random(1), []
    for __ in range(50):
        given.append(puzzle := next_puzzle(home, built_in()[::2]))
        note_try(home, puzzle, rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)))
    assert abs(puzzle_rating(home) - strength) < 150
    assert abs(given[-1].rating - strength) < 250
    assert len({puzzle.key for puzzle in given}) == 50


def test_only_a_first_try_at_an_unsolved_puzzle_counts(home):
    solved, missed = built_in()[:2]
    progress.mark_solved(home, solved)
    note_try(home, solved, True)
    assert puzzle_rating(home) == FIRST_RATING
    note_try(home, missed, False)
    after = puzzle_rating(home)
    note_try(home, missed, True)
    assert puzzle_rating(home) == after < FIRST_RATING


def test_when_all_are_solved_the_one_seen_longest_ago_comes_again(home):
    few = built_in()[:3]
    for puzzle in few:
        progress.mark_solved(home, puzzle)
    assert next_puzzle(home, few, seen=few[::-1]) == few[2]
