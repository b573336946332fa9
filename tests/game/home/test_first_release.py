"""`samples/folder-1.0.0` is a player's folder as release 1.0.0 wrote it. Never edit it."""

import json
import shutil
import tomllib

import pytest

from game.course import progress
from game.formats.record import open_record, record_to_json
from game.formats.rulefile import rules_from
from game.home.autosave import Autosave
from game.home.rulebook import Rulebook
from game.stats import queries
from tests.support.tables import SAMPLES

FOLDER = SAMPLES / "folder-1.0.0"


def files_in(folder):
    """All but the index, which is a cache."""
    paths = (path for path in folder.rglob("*.*") if path.name != "games.index")
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.fixture
def old(home):
    shutil.copytree(FOLDER, home.folder)
    yield home
    assert not home.notices


def test_its_settings_open_and_a_change_keeps_every_other_key(old):
    settings = old.load_settings()
    assert (settings.partner, settings.opponents, settings.names) == (
        "expert",
        "beginner",
        ("Ann", "", "Mamá", "Joe"),
    )
    assert (settings.rules.name, settings.rules.moon, settings.text_size) == ("Domingo con Mamá", 500, 115)
    old.save_settings(speed="slow")
    before, after = (tomllib.loads((it / "settings.toml").read_text("utf-8")) for it in (FOLDER, old.folder))
    assert rules_from(after["rules"]) == rules_from(before.pop("rules"))
    assert {key: after[key] for key in before} == before | {"speed": "slow"}


def test_its_progress_opens_with_its_puzzles_and_a_new_lesson_keeps_them(old):
    progress.mark_lesson(old, "rook")
    kept = progress.read_progress(old.folder / progress.FILE).progress
    assert kept.lessons == ("tricks", "following", "trump", "rook")
    assert kept.solved == ("6ca72968cbc3", "34111aeef139")
    assert [(puzzle.key, list(map(str, puzzle.answers))) for puzzle in progress.mistakes(old)] == [
        ("41d0b982ab6b", ["play B12", "play B13"]),
        ("e191a693b012", ["bid 85", "bid 90"]),
    ]


def test_its_house_rules_open(old):
    book = Rulebook(old.rules)
    assert not book.skipped
    assert [(it.rules.name, it.rules.players, it.rules.target) for it in book.sets] == [
        ("Domingo con Mamá", 4, 300),
        ("Five at the lake", 5, 500),
    ]


def test_its_games_in_progress_open_at_their_very_action(old):
    game, practice = Autosave(old).record, Autosave(old, "practice").record
    assert (len(game.actions), game.replay().scores[:2], game.sitting.practice) == (76, (75, -125), False)
    assert (len(practice.actions), practice.rules.red_one, practice.sitting.practice) == (26, True, True)


def test_its_games_are_listed_and_counted_and_looking_changes_nothing(old):
    while (listing := queries.list_games(old.folder, "en", "all")).progress.unread:
        pass
    games = map(listing.game, range(len(listing.rows)))
    assert not listing.progress.skipped
    assert [(game.finished, game.practice, game.ours, game.theirs) for game in games] == [
        (False, True, 0, 0),
        (False, False, 175, 175),
        (True, True, 190, 10),
        (True, False, 335, 300),
        (True, False, 345, 255),
    ]
    results = queries.figures(old.folder, "en", queries.Selection()).results
    assert (results.won, results.made, results.points) == ((2, 2), (5, 6), (680, 11))
    assert files_in(old.folder) == files_in(FOLDER)


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.rook")), ids=lambda path: path.stem)
def test_each_of_its_records_is_written_back_as_it_was(path):
    before, after = json.loads(path.read_bytes()), json.loads(record_to_json(open_record(path)[0]))
    assert after.pop("rules").items() >= before.pop("rules").items() and after == before


def test_the_window_opens_on_it_and_continues_its_game(old, player):
    me = player()
    me.click("continue")
    assert me.settle().table.view.scores[:2] == (75, -125) and not me.app.home.notices
