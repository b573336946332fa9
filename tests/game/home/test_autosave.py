import json

import pytest
from msgspec.structs import replace

from game.formats.record import read_record, record_to_json
from game.home.autosave import Autosave
from game.home.folder import Home
from game.home.shelves import games_in
from tests.support.shelves import store
from tests.support.tables import SAMPLES

WHOLE = read_record(SAMPLES / "finished-v1.rook")
TEXT = record_to_json(WHOLE.until(60))


def play(autosave, *records):
    autosave.begin(records[0])
    for record in records:
        autosave.save(record, finished=len(record.actions) == len(WHOLE.actions))
    autosave.wait()


def shelf(folder):
    return [shelved.record for shelved in games_in(folder)]


def ending_otherwise(record):
    """Filing compares actions and never replays them, so any other last action will do."""
    return replace(record, actions=(*record.actions[:-1], record.actions[1]))


@pytest.fixture
def current(home):
    home.folder.mkdir()
    return home.folder / "current.rook"


def test_a_game_finished_in_three_launches_is_filed_once(home):
    for __ in range(3):
        play(Autosave(Home()), WHOLE.until(-1), WHOLE)
    assert shelf(home.games) == [WHOLE] and not shelf(home.folder)


def test_another_ending_of_a_game_that_has_counted_is_kept_as_practice(home):
    store(home.games, "first", ending_otherwise(WHOLE))
    play(Autosave(home), WHOLE.until(-1), WHOLE)
    assert shelf(home.games)[0] == WHOLE.as_practice()


def test_a_practice_ending_that_is_undone_and_changed_replaces_the_first(home):
    practice = WHOLE.as_practice()
    play(
        Autosave(home, "practice"),
        practice.until(-1),
        ending_otherwise(practice),
        practice.until(-1),
        practice,
    )
    assert shelf(home.games) == [practice]


def test_a_game_is_put_away_once_and_leaves_that_shelf_when_it_is_finished(home):
    autosave, other = Autosave(home), replace(WHOLE.until(1), dealer=0)
    for count in (5, 5, 9):
        play(autosave, WHOLE.until(count))
        play(autosave, other)
    assert [game for game in shelf(home.unfinished) if game != other] == [WHOLE.until(9)]
    play(autosave, WHOLE.until(9), WHOLE)
    assert shelf(home.unfinished) == [other]


def test_a_slip_in_an_action_costs_only_the_play_from_there(home, current):
    table = json.loads(TEXT)
    table["actions"][50] = "play Z9"
    current.write_text(json.dumps(table))
    assert Autosave(home).record == Autosave(Home()).record == WHOLE.until(50)
    assert "Action 51" in home.notices[0] and "Z9" in (home.folder / "current-damaged.rook").read_text()


def test_a_newer_releases_game_is_left_whole_and_ours_is_kept_beside_it(home, current):
    current.write_text(newer := TEXT.replace('"version": 1', '"version": 2'))
    play(Autosave(home), WHOLE.until(5))
    assert current.read_text() == newer and "newer release" in home.notices[0]
    assert Autosave(Home()).record == WHOLE.until(5)


def test_unknown_fields_survive_playing_on(home, current):
    current.write_text(TEXT.replace('"sitting": {', '"note": "año", "sitting": {"Cup": [1], '), "utf-8")
    autosave = Autosave(home)
    play(autosave, autosave.record.until(50))
    table = json.loads(current.read_bytes())
    assert (table["note"], table["sitting"]["Cup"], len(table["actions"])) == ("año", [1], 50)
