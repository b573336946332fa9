import pytest
from msgspec.structs import replace

from game.contests.road import road_after
from game.formats.record import record_to_json
from game.home import honours
from game.home.autosave import Autosave
from game.home.folder import Home
from tests.support.shelves import short_game, store
from tests.support.tables import SAMPLES

SAMPLE = (SAMPLES / "honours-1.toml").read_text()


def put(home, text):
    home.folder.mkdir(exist_ok=True)
    path = home.folder / honours.FILE
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def road_game(number, table=1):
    game = short_game()
    return replace(game, sitting=replace(game.sitting, deal_number=number, road_trip=1, road_table=table))


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.replace("true", '"Yes"').replace("owl", "OWL"),
    ],
    ids=["sample", "utf-16", "retyped"],
)
def test_the_sample_opens_whole(home, text):
    put(home, text)
    kept = honours.load(home)
    assert road_after(kept.road.values())[:5] == (1, 2, 1, 0, "bear") and not home.notices
    assert kept.feats == {"first-win": "2026-12-25"} and kept.road["7731"].partner == "owl"


def test_two_open_copies_keep_each_others_games_and_count_none_twice(home):
    other = Home(home.folder)
    honours.add_road_game(home, road_game(1), won=False)
    honours.add_road_game(other, road_game(1), won=True)
    honours.add_road_game(other, road_game(2), won=True)
    honours.add_road_game(home, road_game(3).as_practice(), won=True)
    assert [game.won for game in honours.load(home).road.values()] == [False, True]


def test_unknown_keys_are_written_back(home):
    path = put(home, SAMPLE + 'medal = "tin"\n')
    honours.add_feats(home, {"whisker": "2027-01-01"})
    assert path.read_text() == SAMPLE + '"feat-whisker" = 2027-01-01\nmedal = "tin"\n'


@pytest.mark.parametrize("slip", ["table = 1, won = maybe", "table = 0, won = false", "won = false"])
def test_a_slip_costs_its_own_line_and_is_named(home, slip):
    put(home, SAMPLE.replace("table = 1, won = false", slip))
    kept = honours.load(home)
    assert len(kept.road) == 3 and kept.feats and len(home.notices) == 1
    assert (home.folder / "honours-damaged.toml").exists() and honours.load(home)[:2] == kept[:2]


@pytest.mark.parametrize("text", [b"", b"\0\xff\xfe" * 9, b"not toml"])
def test_the_road_of_a_ruined_file_is_found_again_in_the_games(home, text):
    store(home.games, "fair", road_game(5, table=4))
    put(home, text)
    assert road_after(honours.load(home).road.values()).table == 4 and len(home.notices) == 1
    assert honours.read_honours(home.folder / honours.FILE).road.keys() == {"5"}


def test_a_newer_file_is_left_alone_and_the_evening_still_counts(home):
    path = put(home, newer := SAMPLE.replace("version = 1", "version = 2"))
    honours.add_road_game(home, road_game(1), won=True)
    assert path.read_text() == newer and honours.load(home).road.keys() == {"1"}


@pytest.mark.parametrize("noted", [False, True])
def test_a_match_game_that_ended_just_before_a_kill_is_filed_and_counted_once(home, noted):
    game = road_game(7)
    won = game.seat in game.replay().winners
    home.save(home.folder / "match.rook", record_to_json(game))
    if noted:
        honours.add_road_game(home, game, won)
    assert Autosave(home, "match").record is None and len(list(home.games.iterdir())) == 1
    assert {number: each.won for number, each in honours.load(home).road.items()} == {"7": won}
