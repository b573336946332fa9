import errno
import os
import shutil
import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.course import progress
from game.formats.record import read_record, record_to_json
from game.home import folder
from game.home.autosave import Autosave
from game.home.folder import Home
from game.home.settings import Settings
from tests.support.tables import SAMPLES, rules
from tests.support.window import record_of

FIRST, LATER, OTHER = record_of(rules()), record_of(rules(), "bid 70"), record_of(rules(), "pass")


def put(home, name, data):
    home.folder.mkdir(exist_ok=True)
    (home.folder / name).write_bytes(data)


def kept(home):
    return [read_record(path) for path in sorted(home.folder.rglob("*.rook"))]


def saved(autosave, record, finished=False):
    autosave.save(record, finished)
    autosave.wait()


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(folder.os, "fsync", refuse)


def test_a_changed_setting_is_on_disk_at_once(home):
    home.save_settings(speed="fast", rules=rules(target=500))
    assert Home().load_settings() == Settings(speed="fast", rules=rules(target=500))


def test_two_open_copies_keep_each_others_settings(home):
    other = Home()
    home.save_settings(speed="fast")
    other.save_settings(sound=False)
    assert Home().load_settings() == Settings(speed="fast", sound=False)


def test_version_1_settings_open_whole(home):
    home.folder.mkdir()
    shutil.copy(SAMPLES / "settings-v1.toml", home.folder / "settings.toml")
    settings, usual = home.load_settings(), Settings()
    assert not home.notices
    assert (settings.partner, settings.rules.target, settings.names[2]) == ("master", 500, "María")
    for field in tomllib.loads((SAMPLES / "settings-v1.toml").read_text("utf-8")).keys() - {
        "version",
        "partner",
    }:
        assert getattr(settings, field) != getattr(usual, field), field


@pytest.mark.parametrize("data", [b"", b"\x00\xff\x01", b"speed = [", b"a = " + b"[" * 9000])
def test_a_damaged_settings_file_is_set_aside_and_named(home, data):
    put(home, "settings.toml", data)
    assert home.load_settings() == Settings()
    assert (home.folder / "settings-damaged.toml").read_bytes() == data
    assert "settings.toml" in home.notices[0]


def test_one_bad_setting_does_not_cost_the_others(home):
    put(home, "settings.toml", b'Speed = "FAST"\r\ntext-size = 900\r\nunknown = 1\r\n')
    assert home.load_settings() == Home().load_settings() == Settings(speed="fast")
    assert "text_size" in home.notices[0]
    assert b"900" in (home.folder / "settings-damaged.toml").read_bytes()


def test_damaged_saves_are_set_aside_and_never_overwrite_one_another(home):
    for data in (b"{", b"[]"):
        put(home, "current.rook", data)
        assert Autosave(home).record is None
    assert sorted(path.read_bytes() for path in home.folder.glob("current-damaged*.rook")) == [b"[]", b"{"]
    assert len(home.notices) == 2


def test_a_new_game_puts_the_unfinished_one_away(home):
    autosave = Autosave(home)
    saved(autosave, FIRST)
    assert autosave.begin(OTHER)
    saved(autosave, OTHER)
    assert kept(home) == [OTHER, FIRST] and Autosave(home).record == OTHER


def test_continuing_a_game_puts_nothing_away(home):
    saved(Autosave(home), FIRST)
    assert not Autosave(home).begin(FIRST) and not home.unfinished.exists()


def test_a_finished_game_is_filed_and_is_no_longer_in_progress(home):
    autosave = Autosave(home)
    for record in (FIRST, OTHER):
        saved(autosave, record, finished=True)
    assert len(list(home.games.glob("*.rook"))) == 2 and autosave.record is Autosave(home).record is None


def test_a_full_disk_leaves_the_last_save_whole_and_is_reported_once(home, full_disk, monkeypatch):
    autosave = Autosave(home)
    saved(autosave, FIRST)
    full_disk()
    saved(autosave, OTHER)
    saved(autosave, LATER)
    assert [path.name for path in home.folder.iterdir()] == ["current.rook"] and kept(home) == [FIRST]
    assert len(home.notices) == 1 and "No space left" in home.notices[0] and autosave.record == LATER
    monkeypatch.undo()
    saved(autosave, LATER)
    assert kept(home) == [LATER]


def test_a_setting_that_could_not_be_saved_goes_with_the_next(home, full_disk, monkeypatch):
    full_disk()
    home.save_settings(speed="fast")
    monkeypatch.undo()
    home.save_settings(sound=False)
    assert home.load_settings() == Settings(speed="fast", sound=False)


def test_a_data_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    home = Home(tmp_path / "file" / "home")
    saved(Autosave(home), FIRST)
    assert home.load_settings() == Settings() and "could not be saved" in home.notices[0]


def test_two_open_copies_lose_neither_game(home):
    saved(Autosave(home), FIRST)
    other_home = Home()
    one, two = Autosave(home), Autosave(other_home)
    saved(one, LATER)
    saved(two, OTHER)
    saved(two, replace(OTHER, dealer=1))
    assert kept(home) == [LATER, replace(OTHER, dealer=1)]
    assert not home.notices and len(other_home.notices) == 1


def test_a_file_that_another_program_holds_for_a_moment_is_still_saved(home, monkeypatch):
    refusals, real = [PermissionError(), PermissionError()], Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        real(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    home.save_settings(speed="fast")
    assert not home.notices and home.load_settings().speed == "fast"


def test_a_game_that_ended_just_before_a_kill_is_filed_at_the_next_launch(home):
    put(home, "current.rook", (SAMPLES / "finished-v1.rook").read_bytes())
    assert Autosave(home).record is None and not home.notices
    assert kept(home) == [read_record(SAMPLES / "finished-v1.rook")] and any(home.games.iterdir())


def test_an_ending_that_is_undone_and_redone_is_filed_once(home):
    autosave = Autosave(home, "practice")
    for record, finished in ((LATER, True), (FIRST, False), (LATER, True)):
        saved(autosave, record, finished)
    assert kept(home) == [LATER] and autosave.record is None


def test_a_game_that_cannot_be_filed_is_reported_once_and_filed_later(home):
    put(home, "games", b"in the way")
    autosave = Autosave(home)
    saved(autosave, FIRST, finished=True)
    autosave.wait()
    assert len(home.notices) == 1 and autosave.record == FIRST
    home.games.unlink()
    autosave.wait()
    assert kept(home) == [FIRST] and any(home.games.iterdir()) and autosave.record is None


def test_a_game_that_could_not_be_filed_is_put_away_and_not_doubled(home):
    put(home, "games", b"in the way")
    autosave = Autosave(home)
    saved(autosave, FIRST, finished=True)
    autosave.begin(OTHER)
    home.games.unlink()
    saved(autosave, OTHER)
    assert kept(home) == [OTHER, FIRST]


def test_moves_that_a_full_disk_refused_are_saved_on_leaving(home, full_disk, monkeypatch):
    autosave = Autosave(home)
    full_disk()
    saved(autosave, LATER)
    monkeypatch.undo()
    autosave.wait()
    assert kept(home) == [LATER]


def test_a_game_put_away_on_a_full_disk_is_saved_once_there_is_room(home, full_disk, monkeypatch):
    autosave = Autosave(home)
    full_disk()
    saved(autosave, LATER)
    assert not autosave.begin(OTHER), "the player must not be told that it is kept"
    autosave.wait()
    saved(autosave, OTHER)
    assert len(home.notices) == 2
    monkeypatch.undo()
    saved(autosave, OTHER)
    assert kept(home) == [OTHER, LATER]


def test_a_resumed_game_leaves_the_shelf_only_once_it_is_saved(home, full_disk, monkeypatch):
    autosave, path = Autosave(home), home.unfinished / "left.rook"
    home.save(path, record_to_json(FIRST))
    full_disk()
    autosave.take_up(path, FIRST)
    assert path.exists()
    monkeypatch.undo()
    autosave.take_up(path, FIRST)
    assert not path.exists() and kept(home) == [FIRST]


def test_resuming_the_very_file_that_a_second_copy_saves_in_keeps_it(home):
    one, two = Autosave(home), Autosave(Home())
    saved(one, LATER)
    saved(two, OTHER)
    two.take_up(next(home.unfinished.iterdir()), OTHER)
    assert kept(home) == [LATER, OTHER]


@pytest.mark.parametrize(
    ("name", "change"),
    [("settings.toml", lambda home: home.save_settings(sound=False)), (progress.FILE, progress.mark_offered)],
)
def test_a_file_that_cannot_be_read_or_moved_is_named_once_and_never_written_over(
    home, monkeypatch, name, change
):
    def locked(path, target):
        raise PermissionError(errno.EACCES, "Permission denied")

    put(home, name, b"[ mine")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", locked)
        for __ in range(3):
            change(home)
    assert (home.folder / name).read_bytes() == b"[ mine"
    assert ["could not be used" in notice for notice in home.notices] == [True, False]
    change(home)
    assert (home.folder / name).read_bytes() != b"[ mine"
    assert next(home.folder.glob("*-damaged.*")).read_bytes() == b"[ mine"


def test_old_drafts_are_cleared_and_nothing_else(home):
    others = [".current.rook.2.tmp", ".notes.tmp", "notes.1.tmp"]
    for name in (".current.rook.1.tmp", *others):
        put(home, name, b"{")
        if name != others[0]:
            os.utime(home.folder / name, (1e9, 1e9))
    Autosave(home)
    assert sorted(path.name for path in home.folder.iterdir()) == others


@pytest.mark.parametrize("name", ["a=b#1", "x = true # y", "=Jo #", 'q"=no#'])
def test_a_name_that_looks_like_a_setting_stays_text(home, name):
    home.save_settings(names=(name, "", "", ""))
    assert home.load_settings().names[0] == name and not home.notices


@pytest.mark.parametrize("version", [b'"1"', b"1.0"])
def test_the_settings_version_may_be_written_as_any_other_number_is(home, version):
    put(home, "settings.toml", b"version = " + version)
    assert home.load_settings() == Settings() and not home.notices


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_a_linked_file_stays_linked(home, tmp_path):
    home.folder.mkdir()
    (tmp_path / "synced.toml").write_text("sound = false")
    (home.folder / "settings.toml").symlink_to(tmp_path / "synced.toml")
    home.save_settings(speed="fast")
    assert "fast" in (tmp_path / "synced.toml").read_text()
