from functools import cache
from itertools import count

import pygame
import pytest

from game.ai.regulars import REGULARS
from game.contests.road import TABLES, Road, players_at
from game.core.deals import first_dealer, numbered_deal
from game.core.engine import new_game
from game.live.unattended import play_hand
from scenes import routes
from scenes.road.position import KEEPSAKE_DUE, road_now
from scenes.table.sitdown.start import sit_down
from tests.support.contests import play_until, walk, without_compiled_players
from tests.support.shelves import answer_here, short_game
from tests.support.store import finished, put_away, shelve, sql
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
        assert me.at == "road" and me.scene.road.place == place
        me.hurry_on()
        for results in ("LL", "WLW") if place == "porch" else ("WW",):
            for result in results:
                assert me.at == "greeting" and me.app.audio.looping == place * me.app.audio.enabled
                rig(place, result == "W")
                me.hurry_on()
                assert me.scene.own_cloth == place
                play_until(me, "result")
                assert result == "W" or "You win the match" not in me.words
                me.hurry_on()
                me.settle()
            if results == "LL":
                assert me.scene.focused.label == "Try again" and "Ours this time!" in me.words
        assert me.at == "keepsake"
        me.hurry_on()
    toasted = set()
    while me.at == "ending":
        toasted.add(me.scene.saying.regular)
        me.hurry_on()
    assert toasted == set(REGULARS) and not me.app.audio.looping
    assert len(finished(me.app.home)) == 15
    assert me.control("partner").value == "With Wren (Beginner)"
    me.hurry_on()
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
    assert road_now(me.app) == Road(1, 3, partner="owl", set_out=True, keepsakes=TABLES[:2], own_table=3)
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
    me.hurry_on()
    assert me.table.session.record.sitting.regulars[2] == "cardinal"
    assert me.table.session.record.sitting.players[2] == "club"


def test_a_new_player_challenges_the_fair_and_walks_on_from_there(player, rig):
    me = player(rules=ONE_HAND)
    routes.road(me.app)
    me.click("fair")
    for __ in range(2):
        rig("fair", True)
        me.click("play")
        assert road_now(me.app).place == "fair"
        play_until(me, "result")
        me.hurry_on()
        me.step()
    me.settle().click("go on")
    assert me.step() and not me.settle().step()  # they walk, and then the map is still
    assert (me.scene.road.place, me.scene.road.keepsakes) == ("lodge", ("fair",))


def test_a_match_is_given_up_for_another_and_finishing_its_game_later_changes_nothing(player, rig):
    walk((me := player(rules=ONE_HAND)).app.home, 1, True)
    rig("kitchen", True)
    routes.road(me.app, play=True)
    play_until(me, moves=1)
    left = me.table.session.record
    me.leave_table()
    routes.road(me.app)
    me.click("store")
    me.click("play")
    assert "Give up the match at the Kitchen?" in me.words
    rig("store", True)
    me.click("Give up")
    assert me.table.session.record.sitting.road_table == 3 and put_away(me.app.home) == [left]
    me.app.close()
    me.settle().click("give up")
    me.click("Give up")
    sit_down(me.app, left)
    play_until(me, "result")
    road = road_now(me.app)
    assert (road.place, road.in_a_match, road.beaten, road.keepsakes) == ("kitchen", False, True, ("porch",))


def test_the_hosts_remember_a_long_absence(player, rig, home):
    record = short_game()
    shelve(home, record, regulars=("", "wren", "owl", "rabbit"))
    sql(home, "UPDATE games SET played = played - 100 * 86400000000")
    answer_here((me := player()).app.worker)
    routes.road(me.app)
    me.click("porch")
    assert "Pull up a rocker" in me.words
    me.wait(6)
    assert " days! I " in me.words


def test_no_enter_gets_past_a_keepsake(player, rig):
    me = player()
    routes.road(me.app)
    me.scene.visit("porch")
    me.app.home.put(KEEPSAKE_DUE, "", "porch")
    enter = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    for scene in "road", "keepsake":
        me.app.advance(2, enter)
        assert me.at == scene


def test_the_deciding_game_is_announced_once(player, rig, home):
    walk(home, 0, True, False)
    me = player()
    routes.road(me.app)
    me.scene.visit("porch")
    me.step()
    assert "Game 3 of 3." in me.words and "decides it" in me.words and "game each" not in me.words
