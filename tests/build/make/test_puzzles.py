import pytest

from game.coach.judging import judge
from game.coach.themes import Theme
from game.course.puzzle_file import built_in_of
from make.puzzle_search import clear_step
from make.puzzle_stock import Stock
from tests.support.hands import compiled, sample

pytestmark = compiled


def test_a_close_call_in_the_auction_is_no_puzzle():
    assert clear_step(sample("bid-of-100")) is None


@pytest.mark.parametrize("theme", Theme)
def test_the_review_accepts_every_answer_of_a_shipped_puzzle(theme):
    for puzzle in built_in_of(theme)[:2]:
        assert not any(judge(puzzle.view, (answer,)).flagged for answer in puzzle.answers[:3])


def test_mining_goes_on_from_where_it_stopped(tmp_path):
    whole, parts = Stock(tmp_path / "whole"), Stock(tmp_path / "parts")
    whole.mine(3, 8)
    parts.mine(3, 4)
    parts = Stock(parts.path)
    parts.mine(3, 8)
    assert whole.found == parts.found != []
