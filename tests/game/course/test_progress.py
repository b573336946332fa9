import json
import shutil
from itertools import islice, permutations

import pytest
from msgspec.structs import replace

from game.core.actions import Pass
from game.core.rules import Rules
from game.course import progress
from game.course.puzzle_file import puzzle_from
from game.formats.record import Record
from game.home.folder import Home
from tests.support.tables import SAMPLES

SAMPLE = SAMPLES / "progress-v1.json"


def puzzles(count):
    """Different positions, made from the sample's deal."""
    puzzle = puzzle_from(progress.read_progress(SAMPLE).progress.mistakes[0])
    deal = puzzle.record.actions[0]
    records = (Record(Rules(), 3, (0,) * 4, (replace(deal, widow=w),)) for w in permutations(deal.widow))
    return [replace(puzzle, record=record, answers=(Pass(),)) for record in islice(records, count)]


def test_progress_is_kept_from_one_launch_to_the_next(home):
    first, second = puzzles(2)
    assert progress.load(home) == progress.Progress()
    progress.mark_lesson(home, "trump")
    progress.mark_solved(home, first)
    progress.add_mistake(home, first)
    progress.add_mistake(home, second)
    progress.add_mistake(home, first)
    later = Home(home.folder)
    kept = progress.load(later)
    assert (kept.offered, kept.lessons, kept.solved) == (True, ("trump",), (first.key,))
    assert [puzzle.key for puzzle in progress.mistakes(later)] == [second.key, first.key]


def test_two_open_copies_keep_each_others_progress(home):
    other, path = Home(home.folder), home.folder / progress.FILE
    progress.mark_lesson(home, "tricks")
    before = path.read_text()
    progress.mark_lesson(other, "trump")
    progress.mark_lesson(home, "rook")
    assert set(progress.read_progress(path).progress.lessons) == {"tricks", "trump", "rook"}
    path.write_text(before)  # as if both had saved at the same instant
    progress.mark_lesson(other, "widow")
    assert set(progress.read_progress(path).progress.lessons) == {"tricks", "trump", "widow"}


def test_the_first_released_format_still_opens(home):
    home.folder.mkdir()
    shutil.copy(SAMPLE, home.folder / progress.FILE)
    kept = progress.load(home)
    assert (kept.offered, kept.lessons, len(kept.solved)) == (True, ("tricks", "following"), 1)
    assert len(progress.mistakes(home)) == 1
    assert not home.notices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": "rook-progress", "vers', "cut short"),
        ('{"format": "rook-record", "version": 1}', "not a progress file"),
        ('{"format": "rook-progress", "version": 1, "lessons": 3}', "lessons"),
    ],
)
def test_a_damaged_file_is_set_aside_and_named(home, text, cause):
    home.folder.mkdir()
    (home.folder / progress.FILE).write_text(text)
    progress.mark_lesson(home, "trump")
    (notice,) = home.notices
    assert "progress.json" in notice and "progress-damaged.json" in notice and cause in notice
    assert (home.folder / "progress-damaged.json").read_text() == text
    assert progress.load(Home(home.folder)).lessons == ("trump",)


def test_one_damaged_mistake_costs_nothing_else(home):
    table = json.loads(SAMPLE.read_text())
    table["mistakes"].append(table["mistakes"][0] | {"answers": ["play Z9"]})
    home.folder.mkdir()
    (home.folder / progress.FILE).write_text(json.dumps(table))
    assert len(progress.mistakes(home)) == len(progress.mistakes(home)) == 1
    assert len(home.notices) == 1
    assert progress.load(Home(home.folder)) == progress.read_progress(SAMPLE).progress


def test_progress_that_could_not_be_saved_is_saved_later(home):
    home.folder.write_text("in the way")
    progress.mark_lesson(home, "tricks")
    assert "could not be saved" in home.notices[0]
    assert progress.load(home).lessons == ("tricks",)
    home.folder.unlink()
    progress.mark_lesson(home, "trump")
    assert progress.load(Home(home.folder)).lessons == ("tricks", "trump")


def test_the_oldest_mistake_makes_way(home, monkeypatch):
    monkeypatch.setattr(progress, "MOST_MISTAKES", 2)
    for puzzle in puzzles(3):
        progress.add_mistake(home, puzzle)
    assert [p.key for p in progress.mistakes(home)] == [p.key for p in puzzles(3)[:0:-1]]


@pytest.mark.parametrize(
    ("good", "slip", "lessons", "solved", "puzzles"),
    [
        ('"following"]', '"following", 3]', 2, 1, 1),
        ('"following"]', "following]", 0, 1, 1),
        ('"difficulty": 3', '"difficulty" 3', 2, 1, 0),
        ("\n ]\n}", "", 2, 1, 1),
    ],
)
def test_a_slip_costs_at_most_its_line(home, good, slip, lessons, solved, puzzles):
    home.folder.mkdir()
    (home.folder / progress.FILE).write_text(SAMPLE.read_text().replace(good, slip))
    kept = progress.load(home)
    assert (len(kept.lessons), len(kept.solved), len(progress.mistakes(home))) == (lessons, solved, puzzles)
    assert len(home.notices) == 1 and progress.load(Home(home.folder)) == kept


def test_unknown_keys_and_newer_puzzles_survive_a_save(home):
    table = json.loads(SAMPLE.read_text()) | {"medals": [1]}
    table["mistakes"].append({"version": 3})
    home.folder.mkdir()
    (home.folder / progress.FILE).write_text(json.dumps(table))
    assert len(progress.mistakes(home)) == 1
    progress.mark_offered(home)
    assert json.loads((home.folder / progress.FILE).read_text()) == table and not home.notices


def test_a_newer_file_is_left_whole_and_called_newer(home):
    home.folder.mkdir()
    (home.folder / progress.FILE).write_text(text := '{"format": "rook-progress", "version": 2}')
    progress.mark_lesson(home, "trump")
    assert progress.load(home).lessons == ("trump",)
    assert [path.read_text() for path in home.folder.iterdir()] == [text]
    assert ["newer release" in notice for notice in home.notices] == [True]
