"""`rook players`, `export`, `backup` and `restore`."""

import json
import shutil

import pytest

from game.cli.commands import guarded
from game.core.rules import Rules
from game.formats.record import read_record
from game.formats.rulefile import read_rules, with_switches
from game.storage import snapshots
from game.storage.autosave import Autosave
from game.storage.database import FILE
from game.storage.one_window import OneWindow
from game.storage.rulebook import Rulebook, renamed
from scenes import main
from tests.support.shelves import short_game
from tests.support.store import shelve, sql, upgraded
from tests.support.tables import SAMPLES

OLD = SAMPLES / "folder-1.1.0"
ANN = {
    "player": "Ann",
    "games": 8,
    "won": 5,
    "road": {"table": 2, "won": 1, "lost": 0},
    "lessons": 4,
    "puzzles": 3,
    "mistakes": 1,
    "rule_sets": ["Lake house"],
    "text_size": 115,
}


@pytest.fixture
def rook(capsys, home):
    return lambda *arguments: (guarded(lambda: main.run(list(map(str, arguments)))), *capsys.readouterr())


def test_a_command_brings_an_old_folder_in_and_lists_its_player(rook, home):
    assert rook("players") == (0, "", "") and not home.folder.exists()
    shutil.copytree(OLD, home.folder)
    assert rook("players", "--json") == (0, json.dumps(ANN) + "\n", "")
    assert rook("players")[1].startswith("Ann: 8 games, 5 won")


def test_an_export_is_laid_out_as_the_old_folder_and_changes_nothing_beside_the_window(rook, home, tmp_path):
    upgraded(home)
    data, out, window = (home.folder / FILE).read_bytes(), tmp_path / "out", OneWindow(home.folder)
    assert window.claim() and rook("export", out) == rook("export", out) == (0, "", "")
    window.release()
    for place in "games/*", "unfinished/*", "days/*.rook", "current.rook", "match.rook", "practice.rook":
        new, old = ([read_record(path) for path in sorted(top.glob(place))] for top in (out, OLD))
        assert len(new) == len(old) > 0 and all(record in new for record in old)
    assert read_rules(out / "rules" / "lake-house.toml") == read_rules(OLD / "rules" / "lake-house.toml")
    assert (home.folder / FILE).read_bytes() == data


def test_an_export_is_of_whoever_played_last_or_is_named(rook, home, tmp_path):
    home = upgraded(home)
    home.choose(home.add_player("José"))
    for __ in range(2):
        shelve(home, short_game(), started="2026-01-01T10:00")
    for name, flags, count in ("a", ("--player", "ann"), 9), ("b", (), 2):
        assert rook("export", tmp_path / name, *flags)[0] == 0
        assert len(list((tmp_path / name / "games").iterdir())) == count
    status, __, err = rook("export", tmp_path / "c", "--player", "Bob")
    assert status == 2 and "Ann, José" in err and rook("export", home.folder)[0] == 2


def test_a_backup_restores_on_a_new_computer(rook, home, tmp_path, monkeypatch):
    shutil.copytree(OLD, home.folder)
    assert rook("backup", tmp_path / "family") == (0, "", "")
    monkeypatch.setenv("ROOK_HOME", str(tmp_path / "new"))
    for __ in range(2):
        assert rook("restore", tmp_path / "family") == (0, "", "")
        assert json.loads(rook("players", "--json")[1]) == ANN


@pytest.mark.parametrize("name", ["current.rook", "games", "no such file"])
def test_a_bad_file_gets_one_line_and_touches_nothing(rook, home, name):
    status, out, err = rook("restore", OLD / name)
    assert (status, out, err.count("\n")) == (2, "", 1) and name in err and not home.folder.exists()


def test_restoring_is_left_to_the_window_while_it_is_open(rook, home, tmp_path):
    window = OneWindow(home.folder)
    assert window.claim() and rook("backup", tmp_path / "family")[0] == 0
    status, __, err = rook("restore", tmp_path / "family")
    window.release()
    assert status == 2 and "The game is open" in err


def test_a_command_finds_damage_that_a_launch_would_not_meet(rook, home, tmp_path):
    home = upgraded(home)
    snapshots.take(home.folder)
    path = home.folder / FILE
    data = path.read_bytes()
    page = 4096 * (sql(home, "SELECT rootpage FROM sqlite_master WHERE name = 'cards'")[0][0] - 1)
    path.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    status, out, err = rook("players", "--json")
    assert (status, json.loads(out), err.count("\n")) == (0, ANN, 1) and "damaged" in err


def test_an_export_over_an_earlier_one_matches_a_fresh_one_and_loses_nothing(rook, home, tmp_path):
    def files(folder):
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    out, rules, save = tmp_path / "out", Rulebook(home), Autosave(home)
    deleted = shelve(home, short_game(2), started="2026-01-01T10:00")
    gone, changed = (rules.save(renamed(Rules(), name)) for name in ("Gone", "Changed"))
    save.save(short_game(1).until(9))
    home.flush()
    assert rook("export", out)[0] == 0
    for name in "games/from Jo.rook", "rules/typed.toml":
        (out / name).write_text("target = 500")
    before = files(out)
    save.save(short_game(1), finished=True)
    home.delete_game(deleted.id), rules.delete(gone)
    rules.save(with_switches(changed.rules, {"target": 500}), changed)
    home.flush()
    assert rook("export", out) == rook("export", out) == rook("export", tmp_path / "fresh") == (0, "", "")
    assert files(out) == files(tmp_path / "fresh") | {
        "games/2026-01-01-100000.rook.old": before["games/2026-01-01-100000.rook"],
        "rules/gone.toml.old": before["rules/gone.toml"],
        "rules/changed.toml.old": before["rules/changed.toml"],
        "games/from Jo.rook": b"target = 500",
        "rules/typed.toml": b"target = 500",
    }
