import json
import shutil
from itertools import islice, permutations

from msgspec.structs import replace

from game.core.actions import Pass
from game.core.rules import Rules
from game.course import progress
from game.course.puzzle_file import puzzle_from
from game.formats.record import Record
from tests.support.store import reopened
from tests.support.tables import SAMPLES

SAMPLE = SAMPLES / "progress-v1.json"


def puzzles(count):
    """Different positions, made from the sample's deal."""
    puzzle = puzzle_from(json.loads(SAMPLE.read_text())["mistakes"][0])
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
    later = reopened(home)
    kept = progress.load(later)
    assert (kept.offered, kept.lessons, kept.solved) == (True, ("trump",), (first.key,))
    assert [puzzle.key for puzzle in progress.mistakes(later)] == [second.key, first.key]


def test_the_first_released_format_still_opens(home):
    home.folder.mkdir()
    shutil.copy(SAMPLE, home.folder / "progress.json")
    home = reopened(home)
    kept = progress.load(home)
    assert (kept.offered, kept.lessons, len(kept.solved)) == (True, ("tricks", "following"), 1)
    assert len(progress.mistakes(home)) == 1
    assert not home.notices


def test_one_damaged_mistake_costs_nothing_else(home):
    table = json.loads(SAMPLE.read_text())
    table["mistakes"].append(table["mistakes"][0] | {"answers": ["play Z9"]})
    home.folder.mkdir()
    (home.folder / "progress.json").write_text(json.dumps(table))
    home = reopened(home)
    assert len(progress.mistakes(home)) == 1 and progress.load(home).lessons == ("tricks", "following")


def test_the_oldest_mistake_makes_way(home, monkeypatch):
    monkeypatch.setattr(progress, "MOST_MISTAKES", 2)
    for puzzle in puzzles(3):
        progress.add_mistake(home, puzzle)
    assert [p.key for p in progress.mistakes(home)] == [p.key for p in puzzles(3)[:0:-1]]
