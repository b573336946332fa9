from functools import cache
from itertools import count

import pygame
import pytest

from game.contests.road import TABLES, Road, players_at
from game.core.deals import first_dealer, numbered_deal
from game.core.engine import new_game
from game.live.unattended import play_hand
from scenes import routes
from scenes.road.position import road_now
from tests.support.contests import play_until, walk, without_compiled_players
from tests.support.store import finished
from tests.support.tables import rules
from tests.support.window import record_of

ONE_HAND = rules(hands=1)


@cache
def numbers(place, won):
    """Deal numbers of games that Club, in the player's seat beside Cardinal, wins or loses."""
    players = "club", *players_at(place, "cardinal", ONE_HAND)[1:]
    for number in count(1000 * TABLES.index(place) + 1):
        start = new_game(ONE_HAND, first_dealer(ONE_HAND, number))
        __, state = play_hand(start, numbered_deal(ONE_HAND, number), players)
        if state.winners and (0 in state.winners) == won:
            yield number


@pytest.fixture
def rig(monkeypatch):
    """`rig(place, won)` chooses how the next game will end."""
    without_compiled_players(monkeypatch)
    monkeypatch.setattr("game.contests.road.default_partner", lambda: "cardinal")

    def choose(place, won):
        number = next(numbers(place, won))
        monkeypatch.setattr("game.live.session.fresh_number", lambda: number)

    choose("porch", True)
    return choose


def test_a_whole_road_by_enter_alone_and_then_again_with_a_weaker_partner(player, rig):
    me = player(size=(960, 480), rules=ONE_HAND, reduced_motion=True)
    me.click("road")
    for place in TABLES:
        for results in ("LL", "WLW") if place == "porch" else ("WW",):
            assert me.at == "road" and me.scene.own_cloth == place
            for result in results:
                rig(place, result == "W")
                me.hurry_on()
                assert me.scene.own_cloth == place
                play_until(me, "result")
            assert ("You win the match" in me.words) == results.endswith("W")
            me.hurry_on()
            me.step()
            if results == "LL":
                assert me.scene.focused.label == "Try again"
        assert me.at == "keepsake" and ("The Castle is yours!" in me.words) == (place == "castle")
        me.hurry_on()
    assert len(finished(me.app.home)) == 15
    assert me.control("partner").value == "With Wren (Beginner)"
    me.hurry_on()
    sitting = me.table.session.record.sitting
    assert (sitting.road_trip, sitting.road_table, sitting.regulars[2]) == (2, 1, "wren")


def test_a_match_has_no_aids_and_goes_on_after_a_kill_beside_an_ordinary_game(player, rig):
    me = player().sit(ordinary := record_of(rules()))
    me.leave_table()
    routes.road(me.app, play=True)
    play_until(me, moves=1)
    assert not me.table.session.may_take_back
    play_until(me, "play")
    me.key(pygame.K_ESCAPE)
    assert not (me.control("finish").enabled or me.control("tracker").enabled)
    record = me.table.session.record
    again = player()
    assert again.app.autosave.record == ordinary and again.scene.focus_name == "continue"
    assert again.control("road").label == "Continue game 1"
    again.control("road").action()
    assert again.table.session.record == record


def test_a_match_opened_as_a_file_is_only_practice(player, rig):
    me = player()
    routes.road(me.app, play=True)
    play_until(me, moves=1)
    me.leave_table()
    me.app.play(me.app.saved_game("match").record, ask=False)
    assert me.at == "dialog" and "stop counting" in me.settle().words


def test_keepsakes_join_the_settings_and_need_no_stored_game(player, home):
    walk(home, 2)
    me = player()
    assert road_now(me.app) == Road(1, 3, partner="owl", set_out=True)
    routes.settings(me.app)
    me.click("table")
    backs = []
    for __ in range(6):
        me.control("card backs").action()
        backs.append(me.app.settings.back)
    assert backs == ["sapphire", "plum", "walnut", "porch", "kitchen", "claret"]


def test_rules_changed_to_fixed_partners_in_mid_match_seat_a_partner_in_the_next_game(player, rig):
    me = player(rules=rules(hands=1, teams="solo"))
    routes.road(me.app, play=True)
    play_until(me, "result")
    me.app.choose_rules(ONE_HAND)
    me.hurry_on()
    assert me.table.session.record.sitting.regulars[2] == "cardinal"
    assert me.table.session.record.sitting.players[2] == "club"
