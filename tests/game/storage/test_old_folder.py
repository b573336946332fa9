"""`samples/folder-1.0.0` and `folder-1.1.0` are folders as those releases wrote them. Never edit them."""

import codecs
import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.contests.days import own_hands
from game.contests.road import road_of
from game.course import progress
from game.formats.record import open_record, read_record, record_to_json
from game.formats.rulefile import rules_from
from game.stats import queries
from game.storage import old_folder
from game.storage.autosave import Autosave
from game.storage.home import Home
from game.storage.honors import FEATS
from game.storage.rulebook import Rulebook
from game.talk.conversation import HEARD
from tests.support.store import contents, finished, put_away, reopened, stored, upgraded
from tests.support.tables import SAMPLES

FIRST, SECOND = SAMPLES / "folder-1.0.0", SAMPLES / "folder-1.1.0"


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(home):
    """The second release's, not yet opened."""
    return shutil.copytree(SECOND, home.folder)


@pytest.mark.parametrize("sample", [FIRST, SECOND], ids=lambda path: path.name)
def test_every_record_comes_in_and_every_file_is_moved_aside_unchanged(home, sample):
    home = upgraded(home, sample.name.removeprefix("folder-"))
    records = sorted(record_to_json(read_record(path)) for path in sample.rglob("*.rook"))
    assert sorted(record_to_json(game.record) for game in stored(home)) == records and not home.notices
    assert files_in(home.folder / "old-files") == files_in(sample)
    assert not {path.name for path in home.folder.iterdir()} & {path.name for path in sample.iterdir()}


@pytest.mark.parametrize("path", sorted(FIRST.rglob("*.rook")), ids=lambda path: path.stem)
def test_a_record_is_written_back_with_all_that_it_said(path):
    old, new = json.loads(path.read_bytes()), json.loads(record_to_json(open_record(path)[0]))
    assert old["rules"].items() <= new.pop("rules").items() and old | {"rules": 0} == new | {"rules": 0}


def test_the_first_release_opens_whole(home):
    home = upgraded(home, "1.0.0")
    settings, learnt = home.load_settings(), progress.load(home)
    assert (home.player.name, settings.partner, settings.names) == (
        "Ann",
        "expert",
        ("Ann", "", "Mamá", "Joe"),
    )
    assert (settings.rules.name, settings.rules.moon, settings.text_size) == ("Domingo con Mamá", 500, 115)
    assert (learnt.lessons, learnt.solved) == (
        ("tricks", "following", "trump"),
        ("6ca72968cbc3", "34111aeef139"),
    )
    assert [puzzle.key for puzzle in progress.mistakes(home)] == ["41d0b982ab6b", "e191a693b012"]
    assert [(it.rules.name, it.rules.players) for it in Rulebook(home).sets] == [
        ("Domingo con Mamá", 4),
        ("Five at the lake", 5),
    ]
    assert [len(Autosave(home, slot).record.actions) for slot in ("current", "practice")] == [76, 26]
    games = queries.list_games(home.whose, "all").games.values()
    assert [(game.finished, game.practice, game.ours, game.theirs) for game in games] == [
        (False, True, 0, 0),
        (False, False, 175, 175),
        (True, True, 190, 10),
        (True, False, 335, 300),
        (True, False, 345, 255),
    ]


def test_the_second_release_opens_whole(home):
    home = upgraded(home)
    learnt, settings = progress.load(home), home.load_settings()
    assert (home.player.name, settings.text_size, settings.rules.name, home.tally) == (
        "Ann",
        115,
        "Lake house",
        (5, 3),
    )
    assert road_of(home)[:5] == (1, 2, 1, 0, "cardinal") and "first-win" in home.all(FEATS)
    assert (len(learnt.lessons), len(learnt.solved), len(learnt.attempts), len(progress.mistakes(home))) == (
        4,
        3,
        1,
        1,
    )
    assert [hand and hand.over for hand in own_hands(home, date(2026, 12, 30))] == [True, False, None, None]
    for slot in "current", "match", "practice":
        assert Autosave(home, slot).record == read_record(SECOND / f"{slot}.rook")
    assert home.get(HEARD).said == json.loads((SECOND / "talk.json").read_bytes())["said"]


def test_the_same_files_again_change_nothing_and_never_undo_later_play(home):
    home = upgraded(home)
    home.save_settings(text_size=150)
    save = Autosave(home)
    save.begin(read_record(SAMPLES / "unfinished-v1.rook"))
    before = contents(home)
    assert contents(upgraded(home)) == before


def test_files_saved_by_another_editor_read_the_same(folder, tmp_path):
    for path in (*folder.rglob("*.toml"), *folder.rglob("*.json"), *folder.glob("*.rook")):
        path.write_bytes(
            codecs.BOM_UTF16_LE + path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16-le")
        )
    home, clean = Home(folder), Home(shutil.copytree(SECOND, tmp_path / "clean"))
    for read in Home.load_settings, progress.load, road_of, finished:
        assert read(home) == read(clean)
    assert not home.notices


def test_a_copy_of_a_game_is_counted_once(folder):
    game = min((folder / "games").iterdir())
    for name in f"{game.stem} (copy).rook", "Sunday.ROOK":
        shutil.copy(game, game.with_name(name))
    home = Home(folder)
    assert home.tally == (5, 3) and len(finished(home)) == 9


@pytest.mark.parametrize("longer", ["current.rook", "current (conflicted copy).rook", "current-damaged.rook"])
def test_of_two_copies_of_the_game_in_progress_the_longer_is_kept(folder, longer):
    whole = read_record(folder / "current.rook")
    for name in "current.rook", "current (conflicted copy).rook":
        (folder / name).write_text(record_to_json(whole.until(8)))
    (folder / longer).write_text(record_to_json(whole))
    home = Home(folder)
    assert Autosave(home).record == whole and len(put_away(home)) == 1


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("\0")])
def test_the_road_is_found_from_its_games(folder, spoil):
    spoil(folder / "honours.toml")
    assert road_of(Home(folder))[:5] == (1, 2, 1, 0, "cardinal")


def test_the_road_outlasts_its_games_and_the_totals_do_not(folder):
    shutil.rmtree(folder / "games")
    home = Home(folder)
    assert road_of(home)[:4] == (1, 2, 1, 0) and home.tally == (0, 0)


def test_a_game_that_ended_and_was_never_filed_is_filed(folder):
    last = sorted((folder / "games").iterdir())[-2]
    last.replace(folder / "match.rook")
    (folder / "honours.toml").unlink()
    home = Home(folder)
    assert (home.tally, road_of(home)[:4], Autosave(home, "match").record) == ((5, 3), (1, 2, 1, 0), None)


def test_a_game_dated_by_a_wrong_clock_is_not_the_latest(home):
    shutil.copytree(FIRST, home.folder)
    path = min((home.folder / "games").iterdir())
    path.write_text(path.read_text("utf-8").replace('"started": "2026', '"started": "2999'), "utf-8")
    os.utime(path, (1e9, 1e9))
    assert stored(reopened(home))[0].record.sitting.started.startswith("2999")


@pytest.mark.parametrize("name", ["games/torn.rook", "rules/torn.toml", "progress.json", "practice.rook"])
def test_a_damaged_file_is_named_and_kept_and_costs_no_other(folder, name):
    (folder / name).write_text("{")
    home = Home(folder)
    (notice,) = home.notices
    assert str(Path(name)) in notice and (folder / "old-files" / name).read_text() == "{"
    assert home.tally == (5, 3) and not reopened(home).notices


def test_one_bad_setting_is_named_and_costs_no_other(home):
    home.folder.mkdir()
    (home.folder / "settings.toml").write_text('volume = "loud"\nText-Size = 130\nspeed = fast')
    home = reopened(home)
    assert (home.load_settings().text_size, home.load_settings().speed) == (130, "fast")
    assert "volume" in home.notices[0]


@pytest.mark.parametrize("line", ["tagret = 5", "moon = lots", "players = 3", "first_lead"])
def test_one_wrong_line_of_a_rule_set_is_named_and_costs_no_other(home, line):
    (home.folder / "rules").mkdir(parents=True)
    text = f'preset = "one-high"\n{line}\ntarget = 750'
    (home.folder / "rules" / "Ours.toml").write_text(text)
    (home.folder / "settings.toml").write_text(f"[rules]\n{text}")
    home = reopened(home)
    ((__, rules),) = Rulebook(home).sets
    assert rules == home.load_settings().rules == rules_from({"preset": "one-high", "target": 750})
    assert rules.name == "Ours" and home.notices[0].count(line.split()[0]) >= 2


@pytest.mark.parametrize("refusals", [3, 10**6])
def test_a_file_that_cannot_be_read_is_waited_for_then_named_and_comes_in_later(
    folder, monkeypatch, refusals
):
    left, open_file = iter(range(refusals)), Path.open

    def scanned(path, *args, **options):
        if path.name == "match.rook" and next(left, None) is not None:
            raise PermissionError(13, "Permission denied")
        return open_file(path, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", scanned)
        patch.setattr(old_folder, "WAIT", 0.1 if refusals > 3 else 60)
        home = Home(folder)
    assert ["match.rook" in notice for notice in home.notices] == [True] * (refusals > 3)
    assert (folder / "match.rook").exists() == (refusals > 3)
    assert Autosave(reopened(home), "match").record == read_record(SECOND / "match.rook")


def test_a_file_that_cannot_be_moved_does_not_bring_a_deleted_game_back(folder):
    (folder / "old-files").touch()
    home = Home(folder)
    home.delete_game(stored(home, "kind = 'game' AND won")[0].id)
    assert reopened(home).tally == (4, 3) and (folder / "current.rook").exists()


def test_progress_is_reported(folder):
    heard = []
    Home(folder, progress=lambda done, total: heard.append((done, total)))
    assert heard == [(done, len(files_in(SECOND))) for done in range(len(files_in(SECOND)))]


def test_the_window_opens_on_it_and_continues_its_game(home, player):
    me = player(home=upgraded(home, "1.0.0"))
    me.click("continue")
    assert me.settle().table.view.scores[:2] == (75, -125) and not me.app.home.notices


def test_a_puzzle_made_of_a_card_that_the_table_played_is_not_kept_as_a_mistake(folder):
    game = read_record(shutil.copy(SAMPLES / "cases" / "auto-played-as-stored.rook", folder / "games"))
    learnt = json.loads((folder / "progress.json").read_bytes())
    turns = [at for at, state in enumerate(game.states()) if state.to_act == 0]
    chosen, played_for_me = max(at for at in turns if at < 21), min(at for at in turns if at >= 21)
    learnt["mistakes"] = [
        learnt["mistakes"][0] | {"record": json.loads(record_to_json(game.until(at)))}
        for at in (chosen, played_for_me)
    ]
    (folder / "progress.json").write_text(json.dumps(learnt))
    home = Home(folder)
    assert [len(it["record"]["actions"]) for it in home.all(progress.MISTAKES).values()] == [chosen]
    assert not home.notices


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("settings-v1.toml", {"language": "es", "aids": ("open", "tracker"), "back": "plum"}),
        ("cases/one-typo-settings.toml", {"opponents": "master", "rules": rules_from({"target": 500})}),
        ("cases/own-rules-settings.toml", {"rules": rules_from({"preset": "one-high", "moon": 500})}),
    ],
)
def test_typed_settings_come_in(home, sample, expected):
    home.folder.mkdir()
    shutil.copy(SAMPLES / sample, home.folder / "settings.toml")
    settings = reopened(home).load_settings()
    assert {key: getattr(settings, key) for key in expected} == expected
