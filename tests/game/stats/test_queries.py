import pytest
from msgspec.structs import replace

from game.core.actions import Deal
from game.core.cards import ROOK
from game.formats.record import read_record
from game.stats import derived, digest, queries
from game.stats.digest import summarise
from game.stats.queries import Selection, family_of, figures, list_games
from tests.support.shelves import short_game
from tests.support.store import damage, refusing_writes, reopened, shelve, sql
from tests.support.tables import SAMPLES


@pytest.fixture(autouse=True)
def whole_batches(monkeypatch):
    monkeypatch.setattr(derived, "BATCH", 60)


def listed(home, kind="all"):
    return [game.id for game in list_games(home.whose, kind).games.values()]


def counted(home, **selection):
    return figures(home.whose, Selection(**selection))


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


def test_games_are_listed_in_the_order_of_play_whatever_the_clock_said_and_by_kind(home, monkeypatch):
    with monkeypatch.context() as wrong_clock:
        wrong_clock.setattr("time.time_ns", lambda: 4 * 10**18)
        old = shelve(home, short_game(), started="2096-01-01T10:00").id
    home = reopened(home)
    left = shelve(home, short_game().until(5), started="2021-01-01").id
    practice = shelve(home, short_game(), started="2022-01-01T10:00+01:00", practice=True).id
    shelve(home, short_game(2).until(5), "current")
    assert listed(home) == [practice, left, old]
    assert [listed(home, kind) for kind in ("finished", "unfinished", "practice")] == [
        [old],
        [left],
        [practice],
    ]
    assert list_games(home.whose, "all").months == {"2022-01": 0, "2021-01": 1, "2096-01": 2}


def test_only_the_rows_near_one_are_read(home, monkeypatch):
    monkeypatch.setattr(queries, "NEARBY", 1)
    ids = [shelve(home, short_game(number)).id for number in range(1, 6)]
    listing = list_games(home.whose, "all", 3)
    assert listing.progress.read == 5 and {row: it.id for row, it in listing.games.items()} == {
        2: ids[2],
        3: ids[1],
    }


def test_a_damaged_game_is_listed_as_such_and_costs_no_other(home):
    damage(home, shelve(home, short_game(1)))
    shelve(home, short_game(2))
    assert [game.damaged for game in list_games(home.whose, "all").games.values()] == [False, True]
    assert counted(home).results.won.whole == 1


def test_totals_follow_the_games_and_only_new_ones_are_read(home, monkeypatch):
    first, *__ = (shelve(home, short_game(number)) for number in (1, 2, 3))
    assert counted(home).results.won.whole == sum(home.tally) == 3
    read, summarise = [], digest.summarise
    monkeypatch.setattr(digest, "summarise", lambda id, *rest: read.append(id) or summarise(id, *rest))
    home.delete_game(first.id)
    new = shelve(home, short_game(4))
    assert counted(home).results.won == (home.tally[0], 3) and read == [new.id]
    sql(home, "DELETE FROM games")
    assert counted(home).results.won.whole == sum(reopened(home).tally) == 0


@pytest.mark.parametrize(
    "spoil", ["DROP TABLE derived", "UPDATE derived SET value = 'x'", "UPDATE derived SET version = 'x'"]
)
def test_what_was_worked_out_is_rebuilt(home, spoil):
    shelve(home, short_game(1, "one-high"))
    before = counted(home)
    sql(home, spoil)
    assert counted(home) == before and before.results.won.whole == 1


def test_reading_goes_a_batch_at_a_time_even_where_nothing_can_be_kept(home, monkeypatch):
    monkeypatch.setattr(derived, "BATCH", -1)
    for number in 1, 2, 3:
        shelve(home, short_game(number))
    with refusing_writes(home):
        assert [counted(home).progress for __ in range(3)] == [(1, 2), (2, 1), (3, 0)]


def test_cards_played_twice_count_once_for_fairness(home):
    for started in "2020-01-01", "2021-01-01":
        shelve(home, short_game(), started=started)
    assert counted(home).fairness.deals == len([it for it in short_game().actions if isinstance(it, Deal)])


def test_statistics_count_finished_games_by_level_and_rule_set_and_practice_apart(home):
    games = [short_game(1), short_game(2, level="beginner"), short_game(3, "one-high")]
    for game in games:
        shelve(home, game)
    shelve(home, short_game(4), practice=True)
    shelve(home, short_game(5).until(9))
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
