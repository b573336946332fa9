"""The quick forms of the scripts that use the game roughly."""

from collections import Counter

import pytest

from game.errors import BadInput
from game.storage import import_export
from game.storage.home import Home
from stress import kill_game, marathon, monkey
from tests.support.shelves import short_game
from tests.support.store import shelve


def test_random_input_breaks_nothing():
    tally = monkey.run(600, seed=1)
    assert not tally.faults and tally.visits.total() == 600 and len(tally.visits) > 3


def test_a_long_run_fails_and_names_what_it_missed(monkeypatch, capsys):
    tally = monkey.Tally(Counter(monkey.every_scene()), Counter(SeatsScene=1))
    monkeypatch.setattr(monkey, "run", lambda inputs, seed: tally)
    monkeypatch.setattr("sys.argv", ["monkey"])
    with pytest.raises(SystemExit, match="False"):
        monkey.main()
    del tally.visits["Chooser"]
    tally.typed["SeatsScene"] = 0
    with pytest.raises(SystemExit, match="True"):
        monkey.main()
    assert "Never reached: Chooser, the field in SeatsScene" in capsys.readouterr().out


def test_the_monkey_cannot_export_outside_its_own_folder(tmp_path):
    with monkey.playpen() as pen:
        import_export.write(pen / "kept.toml", "")
        assert (pen / "kept.toml").exists()
        with pytest.raises(BadInput):
            import_export.write(tmp_path / "stray.toml", "")
    assert not list(tmp_path.iterdir())


def test_a_kill_anywhere_loses_and_doubles_nothing():
    assert set(kill_game.run(len(kill_game.PLACES), seed=1)) == set(
        kill_game.PLACES
    )  # it asserts this after each kill


def test_the_kill_test_notices_a_doubled_game_and_a_lost_one(home):
    shelve(home, short_game().until(3), "current")
    with pytest.raises(AssertionError, match="and 3 saved"):
        kill_game.check_play(home.folder, [["game", "4", "1"], ["game", "5", "1"]])
    shelve(home, short_game().until(3), "match")
    with pytest.raises(AssertionError, match="twice"):
        kill_game.check_play(home.folder, [])


def test_game_after_game_leaves_no_objects_behind(tmp_path):
    alive = list(marathon.play_games(tmp_path, 6, (1024, 640), target=50))
    assert sum(Home(tmp_path).tally) == 6
    assert alive[-1] - alive[2] < 2500
