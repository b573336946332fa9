"""The quick forms of the scripts that use the game roughly."""

import shutil

import pytest

from game.errors import BadInput
from game.home import import_export
from stress import kill_game, marathon, monkey
from tests.support.tables import SAMPLES


def test_random_input_breaks_nothing():
    visits, faults = monkey.run(600, seed=1)
    assert not faults and visits.total() == 600 and len(visits) > 3


def test_the_monkey_cannot_export_outside_its_own_folder(tmp_path):
    with monkey.playpen() as pen:
        import_export.write(pen / "kept.toml", "")
        assert (pen / "kept.toml").exists()
        with pytest.raises(BadInput):
            import_export.write(tmp_path / "stray.toml", "")
    assert not list(tmp_path.iterdir())


def test_a_kill_anywhere_loses_and_doubles_nothing():
    assert set(kill_game.run(5, seed=1)) == set(kill_game.PLACES)  # it asserts this after each kill


def test_the_kill_test_notices_a_doubled_game_and_a_lost_one(tmp_path):
    shutil.copy(SAMPLES / "unfinished-v1.rook", tmp_path / "current.rook")
    with pytest.raises(AssertionError, match="fewer saved"):
        kill_game.check(tmp_path, [["game", "9", "12345"]])
    shutil.copy(tmp_path / "current.rook", tmp_path / "match.rook")
    with pytest.raises(AssertionError, match="twice"):
        kill_game.check(tmp_path, [])


def test_game_after_game_leaves_no_objects_behind(tmp_path):
    alive = list(marathon.play_games(tmp_path, 6, (1024, 640), target=50))
    assert len(list((tmp_path / "games").iterdir())) == 6
    assert alive[-1] - alive[2] < 2500
