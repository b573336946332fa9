import pytest
from msgspec.structs import replace

from game.ai.levels import level_of
from game.ai.regulars import REGULARS
from game.contests.road import HOSTS, Road, hosts, next_game, players_at, road_after
from game.formats.rulefile import presets
from game.live.lineup import regular_of
from game.storage.honors import RoadGame
from tests.support.tables import rules


def games(table, results, trip=1, partner="owl"):
    return [RoadGame(trip, table, result == "W", partner) for result in results]


@pytest.mark.parametrize(
    ("results", "table", "score", "beaten"),
    [
        ("", 1, (0, 0), False),
        ("WL", 1, (1, 1), False),
        ("WLW", 2, (0, 0), False),
        ("LWL", 1, (0, 0), True),
        ("LLW", 1, (1, 0), False),
        ("LLWW", 2, (0, 0), False),
        ("WWLL", 2, (0, 0), False),
    ],
)
def test_two_games_settle_a_match_and_a_late_one_counts_for_nothing(results, table, score, beaten):
    road = road_after(games(1, results))
    assert (road.table, (road.won, road.lost), road.beaten) == (table, score, beaten)


def test_a_game_at_a_later_table_stands_for_those_before_it():
    road = road_after(games(1, "W") + games(4, "L") + games(9, "WW"))
    assert (road.table, road.lost, road.keepsakes) == (4, 1, ("porch", "kitchen", "store"))


@pytest.mark.parametrize(("partner", "weaker"), [("bear", "cardinal"), ("jay", "wren"), ("rabbit", "wren")])
def test_after_the_castle_the_road_begins_again_with_a_weaker_partner(partner, weaker):
    road = road_after(games(6, "WW", partner=partner))
    assert road.at_the_castle and len(road.keepsakes) == 6 and road.next_partner == weaker
    again = road_after(games(6, "WW") + games(1, "L", trip=2, partner=weaker))
    assert not again.at_the_castle and len(again.keepsakes) == 6 and again.next_partner == weaker


def test_bringing_a_host_along_never_makes_a_table_easier():
    for place, usual in HOSTS.items():
        for partner in REGULARS:
            assert list(map(level_of, hosts(place, partner))) == list(map(level_of, usual))


def test_nobody_has_two_chairs_under_any_rules():
    for game in (*presets().values(), rules(players=6)):
        for place in HOSTS:
            for partner in REGULARS if game.teams == "fixed" else [""]:
                seated = list(map(regular_of, players_at(place, partner, game)[1:]))
                assert len(set(seated)) == game.players - 1 and all(seated)
                assert not partner or seated[1] == partner


def test_a_game_says_where_on_the_road_it_belongs():
    record = next_game(Road(trip=2, table=3), "wren", rules())
    assert (record.sitting.road_trip, record.sitting.road_table) == (2, 3)
    assert record.sitting.regulars == ("", "cardinal", "wren", "jay")
    assert record.sitting.players[0] == "human"
    assert record.is_contest and not record.as_practice().is_contest


def challenge(table, results):
    return [replace(game, challenge=True) for game in games(table, results)]


def test_a_challenge_won_takes_the_player_past_that_table_with_its_keepsake_alone():
    under_way = road_after(challenge(4, "W"))
    assert (under_way.table, under_way.won, under_way.is_challenge) == (4, 1, True)
    road = road_after(challenge(4, "WW") + games(5, "L"))
    assert (road.table, road.lost, road.keepsakes, road.is_challenge) == (5, 1, ("fair",), False)
    assert road_after(challenge(6, "WLW")).at_the_castle
    assert next_game(Road().at(4), "owl", rules()).sitting.road_challenge


@pytest.mark.parametrize(("results", "keepsakes"), [("LL", ("store",)), ("WW", ("porch", "store"))])
def test_going_back_to_an_earlier_table_never_loses_the_players_place(results, keepsakes):
    road = road_after(challenge(3, "WW") + challenge(1, results))
    assert (road.table, road.in_a_match, road.keepsakes) == (4, False, keepsakes)


def test_a_match_given_up_is_lost_whatever_its_score():
    road = road_after([*games(2, "W"), RoadGame(1, 2, False, "owl", gave_up=True)])
    assert (road.table, road.in_a_match, road.beaten) == (2, False, True)
