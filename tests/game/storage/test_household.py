"""Backups, merging two computers' play, and removing a player."""

import gzip

import pytest
from msgspec.structs import replace

from game.contests.road import road_of
from game.core.legal import legal_actions
from game.core.rules import Rules
from game.core.view import view_of
from game.course import progress
from game.errors import BadInput
from game.storage import backup, household
from game.storage.autosave import Autosave
from game.storage.backup import Backup
from game.storage.home import Home
from game.storage.rulebook import Rulebook, renamed
from tests.support.shelves import short_game
from tests.support.store import (
    contents,
    damage,
    finished,
    in_slot,
    put_away,
    refusing_writes,
    reopened,
    shelve,
    stored,
    upgraded,
)

GAME = short_game(1)


@pytest.fixture
def laptop(tmp_path):
    return Home(tmp_path / "laptop")


@pytest.fixture
def carry(tmp_path):
    """Back one store up and restore it to another, twice: the second time must change nothing."""

    def carry(source, target):
        if source:
            household.back_up(source, tmp_path / "backup")
        if target:
            household.restore(target, Backup(tmp_path / "backup"))
            once = contents(target)
            household.restore(target, Backup(tmp_path / "backup"))
            assert contents(target) == once

    return carry


def another_way(record):
    """The same game, with its last action otherwise."""
    state = record.until(len(record.actions) - 1).replay()
    view = view_of(state, state.to_act)
    other = next(action for action in legal_actions(view, view.hand) if action != record.actions[-1])
    return replace(record, actions=(*record.actions[:-1], other))


def test_a_family_moves_to_a_new_computer(home, laptop, carry):
    home = upgraded(home)
    home.choose(home.add_player("José", "fox"))
    Autosave(home).save(GAME.until(9))
    progress.mark_offered(laptop)
    laptop.save_settings(language="es")
    carry(home, laptop)
    assert laptop.players == home.players and laptop.player.name == "José"
    for player in home.players:
        home.choose(player), laptop.choose(player)
        for read in stored, Home.load_settings, progress.load, progress.mistakes, road_of:
            assert read(laptop) == read(home)
    assert Rulebook(laptop).sets == Rulebook(home).sets


def test_a_backup_never_makes_a_game_practice_and_an_old_one_never_undoes_newer_play(home, carry):
    save = Autosave(home)
    save.save(GAME.until(9))
    home.save_settings(text_size=115)
    Rulebook(home).save(renamed(Rules(), "Ours"))
    carry(home, None)
    assert in_slot(home).counts
    home.save_settings(text_size=150)
    home.update_player(replace(home.player, name="Ann"))
    book = Rulebook(home)
    book.save(renamed(Rules(target=500), "Ours"), replacing=book.sets[0])
    for later in GAME.until(3), another_way(GAME.until(3)), GAME.until(20), GAME:
        save.save(later, finished=later is GAME)
        before = contents(home)
        carry(None, home)
        assert contents(home) == before


def test_play_on_two_computers_is_joined(home, laptop, carry):
    Autosave(home).save(GAME.until(9))
    carry(home, laptop)
    Autosave(laptop).save(GAME, finished=True)
    progress.mark_lesson(laptop, "trump")
    shelve(home, short_game(2))
    progress.mark_lesson(home, "rook")
    carry(laptop, home)
    assert in_slot(home) is None and finished(home) == [GAME, short_game(2)] and sum(home.tally) == 2
    assert set(progress.load(home).lessons) == {"trump", "rook"}


def test_of_two_ways_that_a_game_went_the_later_counts_and_the_other_is_kept(home, laptop, carry):
    Autosave(home).save(GAME.until(2))
    carry(home, laptop)
    Autosave(home).save(GAME.until(3))
    Autosave(laptop).save(other := another_way(GAME.until(3)))
    carry(laptop, home)
    assert (in_slot(home), put_away(home)) == (other, [GAME.until(3).as_practice()])


def test_of_two_games_in_progress_the_later_is_continued_and_the_other_put_away(home, laptop, carry):
    Autosave(laptop).save(GAME.until(9))
    Autosave(home).save(later := short_game(2).until(5))
    carry(laptop, home)
    carry(home, laptop)
    for each in home, laptop:
        assert (in_slot(each), put_away(each)) == (later, [GAME.until(9)])


def test_one_old_folder_upgraded_on_two_computers_is_one_player(home, laptop, carry):
    home, laptop = upgraded(home), upgraded(laptop)
    before = contents(laptop)
    carry(home, laptop)
    assert contents(laptop) == before


def test_two_houses_rules_of_one_name_are_both_kept(home, laptop, carry):
    for each, target in (home, 300), (laptop, 500):
        Rulebook(each).save(renamed(Rules(target=target), "Ours"))
    carry(laptop, home)
    assert [(it.rules.name, it.rules.target) for it in Rulebook(home).sets] == [
        ("Ours", 300),
        ("Ours 2", 500),
    ]


def test_a_backup_mends_a_damaged_game(home, carry):
    game = shelve(home, GAME)
    carry(home, None)
    damage(home, game)
    carry(None, home)
    assert finished(home) == [GAME]


def test_a_backup_holds_what_the_disk_has_refused(home, laptop, carry):
    shelve(home, short_game(2))
    with refusing_writes(home):
        Autosave(home).save(GAME.until(9))
        carry(home, None)
    carry(None, laptop)
    assert (in_slot(laptop), finished(laptop)) == (GAME.until(9), [short_game(2)])


def repacked(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-5], "cut short"),
        (lambda data: data[:20], "cut short"),
        (lambda data: data[:-8] + bytes(8), "damaged"),
        (lambda data: b"", "not a Rook backup"),
        (lambda data: b'{"format": "rook-record"}', "not a Rook backup"),
        (lambda data: gzip.compress(b"hello"), "not a Rook backup"),
        (lambda data: b"SQLite format 3\0" + bytes(9999), "not a Rook backup"),
        (repacked(lambda text: text.replace(b'"version":1', b'"version":2', 1)), "newer release"),
        (repacked(lambda text: text + b"{}\n"), "damaged"),
        (repacked(lambda text: text + b"0" * 11_000_000), "unpacks to more"),
        (repacked(lambda text: text + b'{"x":' + b"[" * 99_999 + b"\n"), "damaged"),
        (repacked(lambda text: text.replace(b'\\"pass\\"', b'\\"bid 7\\"')), "Action"),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(home, laptop, tmp_path, spoil, cause):
    shelve(home, GAME), shelve(laptop, short_game(2))
    progress.mark_lesson(home, "trump")
    household.back_up(home, path := tmp_path / "family.rookbackup")
    path.write_bytes(spoil(path.read_bytes()))
    before = contents(laptop)
    with pytest.raises(BadInput, match=rf"family\.rookbackup: .*{cause}"):
        household.restore(laptop, Backup(path))
    assert contents(laptop) == before and not progress.load(laptop).lessons


def test_a_backup_that_is_packed_too_far_is_refused_early_whatever_follows(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "LONGEST_LINE", 1000)
    head, line = b'{"format": "rook-backup", "version": 1}\n', b'{"item": ["", "", "", null, 0, 0]}\n'
    (tmp_path / "backup").write_bytes(gzip.compress(head + line * 50_000) + b"x" * 1_000_000)
    with pytest.raises(BadInput, match="unpacks to more"):
        Backup(tmp_path / "backup")


def test_an_oversized_backup_is_refused_unread(home, tmp_path, monkeypatch):
    household.back_up(home, tmp_path / "backup")
    monkeypatch.setattr(backup, "LARGEST", 10)
    with pytest.raises(BadInput, match="over the limit"):
        Backup(tmp_path / "backup")


def test_a_removed_player_comes_back_with_everything(home):
    home = upgraded(home)
    ann, games = home.player, stored(home)
    with pytest.raises(BadInput, match="only player"):
        household.remove_player(home, ann)
    bob = home.add_player("Bob")
    household.remove_player(home, ann)
    home = reopened(home)
    assert (home.players, home.player, contents(home)[0]) == ([bob], bob, [])
    assert household.removed_players(home) == [ann] and Rulebook(home).sets
    household.bring_back(home, ann)
    home.choose(ann)
    assert (stored(home), road_of(home).table, household.removed_players(home)) == (games, 2, [])


def test_a_record_is_added_to_my_games_once(home):
    assert [household.add_record(home, GAME) for __ in range(2)] == [True, False]
    assert finished(home) == [GAME]
