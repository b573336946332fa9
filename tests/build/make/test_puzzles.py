import random

import pytest

from game.coach.themes import Theme
from game.core.actions import Bid, Pass
from game.core.rules import Rules
from game.core.view import view_of
from game.course.puzzle_file import built_in_of
from make.puzzle_search import clear_answer
from make.puzzle_stock import Stock
from make.puzzle_trial import Trial
from make.puzzles import explain_all
from tests.support.hands import compiled
from tests.support.tables import after, dealt

pytestmark = compiled


def test_a_push_that_pays_only_against_bold_opponents_is_no_answer():
    state = after(dealt(Rules(), "G13 G11 G8 G6 R14 R7 Y9 B6 B12", dealer=0), "bid 85", "pass", "bid 95")
    view = view_of(state, 0)
    trial = Trial(view, [Bid(100), Pass()], random.Random(1))
    trial.play(80)
    timid, bold, __ = trial.gaps(Bid(100), Pass()).means
    assert timid < 0 < bold
    assert clear_answer(view, Bid(100)) is clear_answer(view, Pass()) is None


@pytest.mark.parametrize("theme", Theme)
def test_a_shipped_answer_beats_its_rival_against_each_kind_of_opponent_on_new_deals(theme):
    puzzle = next(it for it in built_in_of(theme) if it.why.rival and not it.accepts(it.why.rival))
    trial = Trial(puzzle.view, [puzzle.answers[0], puzzle.why.rival], random.Random(2))
    trial.play(150)
    assert trial.gaps(*trial.running).all_beyond(0, 0)


def test_mining_goes_on_from_where_it_stopped(tmp_path):
    whole, parts = Stock(tmp_path / "whole"), Stock(tmp_path / "parts")
    whole.mine(3, 30)
    parts.mine(3, 15)
    parts = Stock(parts.path)
    parts.mine(3, 30)
    assert whole.found == parts.found != []
    explain_all(whole.found[:1], tmp_path / "explained")
    puzzles = explain_all(whole.found, tmp_path / "explained")
    assert len((tmp_path / "explained").read_bytes().splitlines()) == len(whole.found)
    assert puzzles and {it.key for it in puzzles} == {
        it.key for it in explain_all([], tmp_path / "explained")
    }
