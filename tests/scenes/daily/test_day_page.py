from datetime import date, timedelta

import pygame
import pytest

from game.contests import daily, days
from game.contests.daily import Day
from game.core.actions import MOON, Bid, Pass
from game.core.names import with_sign
from game.core.rules import Rules
from game.formats.rulefile import presets, rules_from
from game.storage.rulebook import Rulebook, renamed
from scenes import launch, main, routes
from tests.support.contests import DAY, play_until, store_day, without_compiled_players
from tests.support.shelves import answer_here


@pytest.fixture
def me(player, monkeypatch):
    without_compiled_players(monkeypatch)
    me = player(size=(960, 480))
    answer_here(me.app.worker)
    return me


def scores(me):
    return [control.name for control in me.scene.controls if isinstance(control.name, tuple)]


def test_a_whole_day_by_enter_alone(me, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    routes.daily(me.app, DAY)
    for hand in range(4):
        me.settle()
        assert len(scores(me)) == 6 * hand  # nobody's score is shown for a hand still to come
        me.hurry_on()
        assert me.table.session.record.actions[0] == daily.deal_of(Day(DAY), hand)
        assert not me.table.session.may_finish
        me.step()
        assert f"hand {hand + 1} of 4" in me.words
        play_until(me, "day")
    totals = {
        who: sum(daily.played(daily.play_for(Day(DAY), hand, who)).margin for hand in range(4))
        for who in ("club", *daily.FIELD)
    }
    place = 1 + sum(total > totals["club"] for total in totals.values())
    me.settle().hurry_on()
    assert copied[0].startswith(f"Rook, September 30, 2026: {with_sign(totals['club'])} (")
    assert copied[0].endswith(f"Place {place} of 6.") and "play" not in [it.name for it in me.scene.controls]
    me.click(("wren", 3))
    assert me.at == "review" and me.scene.review.record == daily.play_for(Day(DAY), 3, "wren")


def test_a_hand_goes_on_after_a_kill_and_midnight_does_not_change_its_day(me, player):
    yesterday = date.today() - timedelta(1)
    routes.daily(me.app, yesterday)
    me.click("play")
    play_until(me, moves=1)
    record = me.table.session.record
    again = player()
    assert again.control("daily").label == "Take your seat" and again.app.autosave.record is None
    answer_here(again.app.worker)
    again.click("daily")
    again.click("calendar")
    if yesterday.month != date.today().month:
        again.key(pygame.K_PAGEUP)
    assert again.control(yesterday).hint == "0/4"
    again.click(yesterday)
    again.control("Continue hand 1").action()
    assert again.table.session.record == record


def test_progress_is_shown_while_the_field_is_not_ready(player, home):
    store_day(home, DAY)
    me = player()
    me.app.worker.poll = lambda: None
    routes.daily(me.app, DAY)
    me.step()
    assert "still playing: 0 of 20" in me.words and len(scores(me)) == 4
    me.click("calendar")
    assert me.control(DAY).hint and not me.control(DAY - timedelta(1)).hint


def test_a_hand_that_is_thrown_in_scores_nothing_and_is_not_dealt_again(me):
    routes.daily(me.app, DAY)
    me.control("play").action()
    for __ in range(4):
        me.table.session.act(Pass())
    play_until(me, "day")
    assert me.control(("", 0)).label == "0" and me.control("play").label == "Play hand 2"


def test_the_command_opens_that_day(home, monkeypatch):
    opened = []
    monkeypatch.setattr(launch.App, "run", lambda app: opened.append(app.scene.day))
    assert main.run(["daily", "--date", "2027-01-31", "--rules", "one-high", "--lang", "en"]) == 0
    assert opened == [Day(date(2027, 1, 31), presets()["one-high"])]


def test_a_family_plays_under_its_own_rules_and_the_shared_line_names_them(me, home):
    ours = Rulebook(home).save(renamed(Rules(hands=1), "Lake house")).rules
    store_day(home, DAY, hands=3, rules=ours)
    routes.daily(me.app, DAY)
    assert me.control("play").label == "Play hand 1"
    me.control("rules").action()
    me.click("play")
    assert me.table.session.record.rules.name == "Lake house"
    play_until(me, "day")
    me.app.close_all()
    routes.daily(me.app, DAY)
    assert me.settle().scene.result_line.startswith("Rook (Lake house), September 30, 2026: ")


def test_the_house_stands_beside_the_regulars_on_the_hands_that_the_player_has_finished(me, home):
    first = home.player
    for name, hands in ("Bob", 4), ("Cy", 1), ("Di", 0):
        home.choose(home.add_player(name))
        store_day(home, DAY, hands=hands)
    home.choose(first)
    routes.daily(me.app, DAY)
    assert "Bob" not in me.settle().words
    me.app.close_all()
    store_day(home, DAY, hands=2)
    routes.daily(me.app, DAY)
    assert "of 7 so far" in me.settle().words
    seen = {name for __ in me.pages() for name in scores(me)}
    bob, cy, di = (player.id for player in home.players[1:])
    assert {name for name in seen if name[0] in (bob, cy, di)} == {(bob, 0), (bob, 1), (cy, 0)}
    me.click("calendar")
    me.click("standings")
    assert {who.name: hands for who, hands, *__ in me.scene.rows}.items() >= {
        "You": 2,
        "Bob": 2,
        "Cy": 1,
        "Owl": 2,
    }.items()


def test_a_bid_for_the_moon_is_named(me):
    days.choose_rules(me.app.home, rules_from({"moon": 500}))
    routes.daily(me.app, DAY)
    me.control("play").action()
    me.table.session.act(Bid(MOON))
    play_until(me, "day")
    assert me.control(("", 0)).hint == "we bid the moon"


def test_every_score_has_its_contract_underneath(me):
    store_day(me.app.home, DAY)
    routes.daily(me.app, DAY)
    me.settle()
    canvas = me.app.canvas
    for name in scores(me):
        cell = canvas.pixels(me.control(name).box)
        score, contract = sorted(
            (words for words in canvas.words if cell.collidepoint(words.rect.center)),
            key=lambda words: " " in words.text,
        )
        assert score.rect.bottom <= contract.rect.top
    assert len(scores(me)) == 24
