import json
from datetime import date, timedelta

import pytest

from game.course import progress, repetition
from game.course.puzzle_file import built_in, puzzle_from
from tests.support.store import reopened, upgraded
from tests.support.tables import SAMPLES

START = date(2027, 1, 1)
OWN = puzzle_from(json.loads((SAMPLES / "puzzle-v1.json").read_text("utf-8")))


@pytest.fixture
def on_day(monkeypatch):
    def turn_to(day):
        monkeypatch.setattr(repetition, "today", lambda: START + timedelta(day))

    turn_to(0)
    return turn_to


def days_due(home, on_day, puzzle):
    """A player who opens the game every day, and solves what is due."""
    days = []
    for day in range(70):
        on_day(day)
        if repetition.due(home):
            assert repetition.due(home) == [puzzle]
            repetition.note_success(home, puzzle)
            days.append(day)
    return days


def test_a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_learnt(home, on_day):
    puzzle = built_in()[0]
    repetition.note_miss(home, puzzle)
    repetition.note_success(home, puzzle)  # at once, which proves nothing
    assert days_due(home, on_day, puzzle) == [1, 4, 11, 32]


def test_a_blunder_is_due_at_once_and_a_puzzle_solved_first_time_never(home, on_day):
    repetition.note_success(home, built_in()[0])
    progress.add_mistake(home, OWN)
    assert days_due(home, on_day, OWN) == [0, 3, 10, 31]


def test_a_second_miss_starts_the_intervals_again_and_a_wrong_clock_loses_nothing(home, on_day):
    puzzle = built_in()[0]
    for day, note in [(0, repetition.note_miss), (1, repetition.note_success), (4, repetition.note_miss)]:
        on_day(day)
        note(home, puzzle)
    for day, due in [(4, []), (5, [puzzle]), (-400, [puzzle])]:
        on_day(day)
        assert repetition.due(home) == due


def test_the_first_releases_blunders_are_due_and_its_solved_puzzles_keep_their_keys(home, on_day):
    home = upgraded(home, "1.0.0")
    assert repetition.due(home) == list(progress.mistakes(home))
    assert set(progress.load(home).solved) & {puzzle.key for puzzle in built_in()}


def test_stored_attempts_open_and_a_damaged_one_costs_only_itself(home, on_day):
    text = (SAMPLES / "progress-attempts.json").read_text("utf-8")
    home.folder.mkdir()
    (home.folder / "progress.json").write_text(text.replace("2026-12-30", "soon"))
    home = reopened(home)
    assert len(progress.load(home).attempts) == len(home.notices) == 1
    (home.folder / "progress.json").write_text(text)
    assert {it[1:] for it in progress.load(reopened(home)).attempts} == {(date(2026, 12, 30), 0), (START, 2)}
