"""Saving, and a disk or another program that gets in the way."""

import os
import shutil
import threading
from datetime import date

import pytest
from msgspec.structs import replace

from game.contests.road import road_of
from game.core.rules import Rules
from game.course import progress
from game.errors import BadInput, NewerFile
from game.formats.rulefile import presets
from game.storage import folder, snapshots, writer
from game.storage.autosave import Autosave
from game.storage.database import FILE, Unavailable
from game.storage.home import Home
from game.storage.items import Kind
from tests.support.shelves import short_game
from tests.support.store import (
    contents,
    damage,
    finished,
    held_by_another_program,
    in_slot,
    put_away,
    refusing_writes,
    reopened,
    shelve,
    sql,
    stored,
)

GAME = short_game(1)


def road_game():
    won = next(game for game in map(short_game, range(1, 9)) if 0 in game.replay().winners)
    return replace(won, sitting=replace(won.sitting, road_trip=1, road_table=1))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(writer, "RETRY", 0.01)
    monkeypatch.setattr(folder, "WAIT", 0)
    monkeypatch.setattr("game.storage.store.PATIENCE", 0.01)


def test_a_game_is_saved_as_it_goes_and_filed_when_it_ends(home):
    save = Autosave(home)
    for count in 0, 1, 9:
        save.save(GAME.until(count))
        assert Autosave(reopened(home)).record == GAME.until(count)
    save.save(GAME, finished=True)
    assert save.record is None and [game.record for game in stored(home)] == finished(home) == [GAME]


def test_another_game_puts_the_unfinished_one_away_and_resuming_leaves_no_copy(home):
    save, other = Autosave(home), short_game(2).until(3)
    assert [save.begin(record) for record in (GAME.until(9), GAME.until(9), other)] == [False, False, True]
    save.begin(GAME.until(9), resuming=stored(home)[0])
    assert (in_slot(home), put_away(home)) == (GAME.until(9), [other])


def test_a_practice_ending_that_is_undone_and_redone_is_filed_once(home):
    save, game = Autosave(home, "practice"), GAME.as_practice()
    for __ in range(2):
        save.save(game.until(9))
        assert not finished(home)
        save.save(game, finished=True)
    assert [game.record for game in stored(home)] == [game]


def test_a_finished_game_is_never_written_over(home):
    save = Autosave(home)
    save.save(GAME, finished=True)
    save.save(GAME.until(9))
    assert finished(home) == [GAME]


def test_a_refused_write_is_kept_whole_and_tried_again_at_exit(home):
    game, save = road_game(), Autosave(home, "match")
    save.save(game.until(len(game.actions) - 1))
    with refusing_writes(home):
        save.save(game, finished=True)
        progress.mark_lesson(home, "trump")
        home.save_settings(text_size=130)
        assert not home.flush() and home.failure and road_of(home).won == 1
        assert (road_of(Home(home.folder)).won, Home(home.folder).tally) == (0, (0, 0))
    assert home.close()
    later = Home(home.folder)
    assert (road_of(later).won, later.tally, Autosave(later, "match").record) == (1, (1, 0), None)
    assert (progress.load(later).lessons, later.load_settings().text_size) == (("trump",), 130)


def test_the_last_card_and_the_road_are_stored_together_or_not_at_all(home, monkeypatch):
    game, save = road_game(), Autosave(home, "match")
    save.save(game.until(len(game.actions) - 1))
    before = contents(home)
    monkeypatch.setattr("game.storage.items.Item.write", lambda *__: 1 / 0)
    save.save(game, finished=True)
    assert contents(home) == before and len(home.unsaved) == 2


def test_a_full_disk_is_named_once_and_saving_goes_on_by_itself(home, monkeypatch, impatient):
    home.save_settings(volume=5)
    home.flush()
    with monkeypatch.context() as patch:
        patch.setattr("game.storage.database.SYNC", "PRAGMA max_page_count = 1;")
        home.put(Kind("large", str), "", "x" * 50_000)
        while not home.notices:
            home.flush()
        assert not (home.flush() or home.flush())
    assert ["No space left" in notice for notice in home.notices] == [True]
    while home.unsaved:
        threading.Event().wait(0.01)
    assert len(Home(home.folder).get(Kind("large", str))) == 50_000


def test_nothing_waits_for_a_program_that_holds_the_store_and_the_game_is_then_filed(home):
    shelve(home, short_game(2))
    with held_by_another_program(home):
        Autosave(home).save(GAME, finished=True)
        assert home.unsaved and home.load_settings()
    assert finished(home) == [short_game(2), GAME] and not home.notices


def test_a_sync_tool_that_touches_or_replaces_the_file_has_no_effect(home):
    save, path = Autosave(home), home.folder / FILE
    for count in range(1, 9):
        save.save(GAME.until(count))
        home.flush()
        os.utime(path, (count, count))
        shutil.copy(path, home.folder / "draft").replace(path)
    assert [game.record for game in stored(home)] == [GAME.until(8)] and not home.notices


def test_a_sync_tools_conflicted_copy_is_merged(home):
    save, path = Autosave(home), home.folder / FILE
    save.save(GAME.until(8))
    home.flush()
    early = path.read_bytes()
    save.save(GAME.until(20))
    home.flush()
    path.rename(home.folder / "rook (conflicted copy).sqlite")
    path.write_bytes(early)
    assert [game.record for game in stored(reopened(home))] == [GAME.until(20)]


def test_a_busy_store_is_waited_for(home):
    shelve(home, GAME)
    holding = held_by_another_program(home)
    holding.__enter__()
    later = Home(home.folder, progress=lambda *__: holding.__exit__(None, None, None))
    assert sum(later.tally) == 1 and not later.notices


def test_a_store_that_stays_busy_is_named_and_left_as_it_is(home, impatient):
    shelve(home, GAME)
    names = sorted(home.folder.iterdir())
    with held_by_another_program(home), pytest.raises(Unavailable, match="Another program"):
        Home(home.folder)
    assert sorted(home.folder.iterdir()) == names and sum(Home(home.folder).tally) == 1


def test_a_newer_store_is_left_whole(home):
    shelve(home, GAME)
    snapshots.take(home.folder)
    sql(home, "PRAGMA user_version = 2")
    data = (home.folder / FILE).read_bytes()
    with pytest.raises(NewerFile):
        Home(home.folder)
    assert (home.folder / FILE).read_bytes() == data


SPOILS = {
    "empty": lambda data: b"",
    "cut": lambda data: data[:9000],
    "text": lambda data: b"hello" * 999,
    "zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "header": lambda data: data[:44] + b"\x7f" * 4 + data[48:],
}


@pytest.mark.parametrize("spoil", SPOILS.values(), ids=SPOILS)
def test_a_damaged_store_is_set_aside_and_the_newest_good_snapshot_used(home, spoil):
    for number in 1, 2, 3:
        shelve(home, short_game(number))
        newest = snapshots.take(home.folder)
    for path in newest, home.folder / FILE:
        path.write_bytes(data := spoil(path.read_bytes()))
    later = Home(home.folder)
    (notice,), (kept,) = later.notices, home.folder.glob(f"damaged-*/{FILE}")
    assert kept.read_bytes() == data and str(kept.parent) in notice and str(date.today().year) in notice
    assert sum(later.tally) == 2 and not reopened(later).notices


@pytest.mark.parametrize("snapshot", [True, False])
def test_play_since_the_last_snapshot_is_rescued_from_a_damaged_store(home, snapshot):
    shelve(home, GAME)
    if snapshot:
        snapshots.take(home.folder)
    shelve(home, short_game(2))
    Autosave(home).save(short_game(3).until(9))
    progress.mark_lesson(home, "trump")
    ((page,),) = sql(home, "SELECT rootpage FROM sqlite_master WHERE name = 'tallies'")
    with (home.folder / FILE).open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    later = Home(home.folder)
    assert "damaged" in later.notices[0] and progress.load(later).lessons == ("trump",)
    assert (finished(later), in_slot(later)) == ([GAME, short_game(2)], short_game(3).until(9))


def test_a_store_that_is_cut_short_keeps_the_games_before_the_cut(home):
    for day in range(1, 29):
        shelve(home, GAME, started=f"2026-01-{day:02}")
    whole, path = finished(home), home.folder / FILE
    path.write_bytes(path.read_bytes()[:-4096])
    kept = finished(Home(home.folder))
    assert len(kept) > 20 and kept == whole[: len(kept)]


def test_damage_inside_one_game_is_mended_from_a_snapshot_and_costs_no_later_play(home):
    game = shelve(home, GAME)
    snapshots.take(home.folder)
    shelve(home, short_game(2))
    damage(home, game)
    home.tend(now=True)
    home.close()
    assert finished(home) == [GAME, short_game(2)] and not home.notices


def test_a_missing_store_comes_back_from_its_snapshot(home):
    shelve(home, GAME)
    snapshots.take(home.folder)
    (home.folder / FILE).unlink()
    later = Home(home.folder)
    assert sum(later.tally) == 1 and "missing" in later.notices[0]


def test_damage_while_playing_does_not_cost_the_game_in_progress(home):
    shelve(home, short_game(2))
    snapshots.take(home.folder)
    progress.mark_lesson(home, "trump")
    home.flush()
    (home.folder / FILE).write_bytes(b"hello" * 999)
    Autosave(home).save(GAME.until(9))
    assert home.flush() or home.flush()
    later = Home(home.folder)
    assert (in_slot(later), finished(later), progress.load(later).lessons) == (
        GAME.until(9),
        [short_game(2)],
        ("trump",),
    )
    assert len(home.notices) == 1


def test_one_snapshot_a_day_is_kept_for_a_week_in_the_order_taken(home, monkeypatch):
    shelve(home, GAME)
    days = [date(2099, 1, 1), *(date(2027, 1, day) for day in range(1, 9))]
    for day in days:
        calendar = type("Calendar", (), {"today": staticmethod(lambda day=day: day)})
        monkeypatch.setattr(snapshots, "date", calendar)
        for __ in range(2):
            launch = Home(home.folder)
            launch.tend()
            launch.close()
    assert list(map(snapshots.day_of, snapshots.listed(home.folder))) == list(map(str, days[:1:-1]))


@pytest.mark.parametrize(("keep", "kept"), [("latest", 1), ("first", 2), ("highest", 3)])
def test_a_kind_says_which_value_stands(home, keep, kept):
    kind = Kind("stars", int, keep=keep)
    for stars in 2, 3, 1:
        home.put(kind, "lesson", stars)
    assert home.all(kind) == reopened(home).all(kind) == {"lesson": kept}


def test_each_player_has_their_own_and_the_house_shares(home):
    pads, first = Kind("pad", int, scope="house", on_demand=True), home.player
    home.save_settings(text_size=150, names=("Ann", "", "", ""))
    home.put(pads, "sunday", 5)
    Autosave(home).save(GAME.until(9))
    home.choose(home.add_player("'); DROP TABLE games; --", "fox"))
    later = reopened(home)
    assert (later.player.face, later.load_settings().text_size, Autosave(later).record) == ("fox", 100, None)
    assert later.all(pads) == {"sunday": 5} and later.load_settings().names[0] == later.player.name
    later.choose(later.named(" ANN "))
    assert (later.player.id, later.load_settings().text_size, in_slot(later)) == (
        first.id,
        150,
        GAME.until(9),
    )
    with pytest.raises(BadInput, match="already"):
        later.add_player("ann")


def test_a_flag_is_never_stored_but_a_choice_in_its_place_is(home):
    home.flags = {"speed": "fast", "rules": presets()["one-high"]}
    home.save_settings(speed="fast", rules=presets()["one-high"], sound=False)
    assert (
        reopened(home).load_settings().rules == Rules() and reopened(home).load_settings().speed == "normal"
    )
    home.save_settings(speed="slow")
    home.save_settings(speed="fast")
    assert reopened(home).load_settings().speed == "fast"
