import pytest
from msgspec.structs import replace

from game.core.cards import ROOK
from game.formats.record import read_record
from game.stats import index
from game.stats.digest import summarise
from game.stats.queries import Selection, family_of, figures, list_games
from tests.support.shelves import short_game, store
from tests.support.tables import SAMPLES


@pytest.fixture(autouse=True)
def whole_batches(monkeypatch):
    monkeypatch.setattr(index, "BATCH", 60)


def listed(home, kind="all"):
    """As a newly started worker would list them."""
    index.index_of.cache_clear()
    listing = list_games(home.folder, "en", kind)
    return [listing.game(row).file for row in range(len(listing.rows))], listing.progress


def counted(home, **selection):
    return figures(home.folder, "en", Selection(**selection))


def test_a_game_is_summed_up_from_the_players_seat():
    record = read_record(SAMPLES / "finished-v1.rook")
    state = record.replay()
    south, west = (
        summarise("f", replace(record, sitting=replace(record.sitting, players=players)), state, 0)
        for players in (("human", "master", "club", "master"), ("club", "human", "expert", "club"))
    )
    assert (south.level, west.level) == ("master", "expert")
    assert (south.ours, south.theirs) == (west.theirs, west.ours) == state.scores[:2]
    assert south.won == (south.ours > south.theirs) != west.won and south.points == south.ours
    assert len(south.contracts) + len(west.contracts) == south.hands == len(state.results)
    assert south.sets == sum(not contract.made for contract in west.contracts)
    assert sum(south.rooks) == south.deals and sum(south.counters) == 120 * south.deals
    assert west.rooks[0] == south.rooks[1] == sum(ROOK in result.deal.hands[1] for result in state.results)


def test_games_are_listed_newest_first_and_by_kind(home):
    store(home.games, "old", short_game(), started="2020-01-01T10:00")
    store(home.games, "practice", short_game(), started="2022-01-01T10:00+01:00", practice=True)
    store(home.unfinished, "left", short_game().until(5), started="2021-01-01")
    assert listed(home)[0] == ["games/practice.rook", "unfinished/left.rook", "games/old.rook"]
    assert [listed(home, kind)[0] for kind in ("finished", "unfinished", "practice")] == [
        ["games/old.rook"], ["unfinished/left.rook"], ["games/practice.rook"],
    ]  # fmt: skip


def test_damaged_games_are_skipped_named_and_left_alone(home):
    good = store(home.games, "good", short_game()).read_text()
    (home.games / "cut.rook").write_text(good[:900])
    (home.games / "empty.rook").touch()
    (home.games / "folder.rook").mkdir()
    (home.games / "illegal.rook").write_text(good.replace('"pass"', '"bid 7"', 1))
    files, progress = listed(home)
    assert files == ["games/good.rook"]
    assert [path.stem for path, *__ in progress.skipped] == ["cut", "empty", "folder", "illegal"]
    assert all(path.exists() and cause and str(path) not in cause for path, cause, __ in progress.skipped)


def test_once_indexed_only_new_and_changed_games_are_read(home, monkeypatch):
    for name in "abc":
        store(home.games, name, short_game())
    listed(home)
    read, open_record = [], index.open_record
    monkeypatch.setattr(index, "open_record", lambda path: read.append(path.stem) or open_record(path))
    store(home.games, "a", short_game(2), practice=True)
    store(home.games, "d", short_game())
    (home.games / "b.rook").unlink()
    assert sorted(listed(home)[0]) == ["games/a.rook", "games/c.rook", "games/d.rook"]
    assert sorted(read) == ["a", "d"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-20],
        lambda data: data.replace(b'"club"', b'"clue"'),
        lambda data: data.replace(b"rook-index 1", b"rook-index 9"),
        lambda data: b"\xff" * 99,
    ],
)
def test_a_spoiled_index_is_rebuilt(home, spoil):
    store(home.games, "a", short_game())
    listed(home)
    path = home.folder / index.FILE
    whole = path.read_bytes()
    path.write_bytes(spoil(whole))
    assert listed(home)[0] == ["games/a.rook"] and path.read_bytes() == whole


def test_games_show_where_the_index_cannot_be_written(home):
    store(home.games, "a", short_game())
    (home.folder / index.FILE).mkdir()
    assert listed(home)[0] == ["games/a.rook"]


def test_indexing_goes_a_batch_at_a_time(home, monkeypatch):
    monkeypatch.setattr(index, "BATCH", -1)
    for name in "abc":
        store(home.games, name, short_game())
    assert [list_games(home.folder, "en", "all").progress[:2] for __ in range(3)] == [(1, 2), (2, 1), (3, 0)]


def test_statistics_count_finished_games_by_level_and_rule_set_and_practice_apart(home):
    games = [short_game(1), short_game(2, level="beginner"), short_game(3, "one-high")]
    for number, game in enumerate(games):
        store(home.games, number, game)
    store(home.games, "practice", short_game(4), practice=True)
    store(home.unfinished, "left", short_game(5).until(9))
    states = [game.replay() for game in games]
    hands = [result for state in states for result in state.results]
    ours = [hand for hand in hands if 0 in hand.side]
    found = counted(home)
    assert found.results.won == (sum(0 in state.winners for state in states), 3)
    assert found.results.made == (sum(hand.made for hand in ours), len(ours))
    assert found.results.sets == (
        sum(not hand.made for hand in hands if hand not in ours),
        len(hands) - len(ours),
    )
    assert found.results.points == (sum(state.scores[0] for state in states), len(hands))
    assert sum(group.made.whole for group in found.side_bids) == len(ours)
    assert sum(group.made.whole for group in found.own_bids) == sum(hand.bidder == 0 for hand in ours)
    assert {level: each.won.whole for level, each in found.by_level.items()} == {"club": 2, "beginner": 1}
    assert counted(home, level="club", family=family_of(games[2].rules)).results.won.whole == 1
    assert counted(home, practice=True).results.won.whole == 1
