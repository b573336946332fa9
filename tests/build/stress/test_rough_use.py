"""The quick forms of the scripts that use the game roughly."""

import pytest

from game.errors import BadInput
from game.home import import_export
from stress import kill_game, marathon, monkey


def test_random_input_breaks_nothing():
    visits, faults = monkey.run(1200, seed=1)
    assert not faults and visits.total() == 1200 and len(visits) > 3


def test_the_monkey_cannot_export_outside_its_own_folder(tmp_path):
    with monkey.playpen() as pen:
        import_export.write(pen / "kept.toml", "")
        assert (pen / "kept.toml").exists()
        with pytest.raises(BadInput):
            import_export.write(tmp_path / "stray.toml", "")
    assert not list(tmp_path.iterdir())


def test_a_killed_game_lacks_at_most_the_action_under_way():
    kill_game.run(4, seed=1)  # it asserts this of each save


def test_game_after_game_leaves_no_objects_behind(tmp_path):
    alive = list(marathon.play_games(tmp_path, 6, (1024, 640), target=50))
    assert len(list((tmp_path / "games").iterdir())) == 6
    assert alive[-1] - alive[2] < 2500
