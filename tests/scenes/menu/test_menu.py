from datetime import date

import pygame

from game.core.rules import Rules
from game.formats.record import Record, Sitting
from game.storage.autosave import Autosave
from tests.support.contests import store_day, walk
from tests.support.shelves import answer_here, grade_all, short_game, store_graded
from tests.support.store import reopened, shelve
from tests.tours.rating import improving


def test_a_new_player_has_one_obvious_thing_to_press(player):
    me = player()
    assert [control.name for control in me.scene.controls if control.style == "primary"] == ["new"]
    assert me.scene.focus_name == "new" and len(me.scene.controls) == 7


def test_the_menu_says_where_the_player_is_without_the_worker_or_a_stored_game(player, home, monkeypatch):
    walk(home, 2, True)
    store_day(home, date.today(), hands=1)
    shelve(home, short_game())
    home = reopened(home)
    monkeypatch.setattr(home, "read", None)
    me = player(home=home)
    for words in "table 3 of 6", "against Cardinal and Jay. You lead 1 to 0.", "1 of 4 hands played":
        assert words in me.words and words in me.scene.spoken
    assert me.control("road").label == "Play game 2" and me.app.worker._process is None


def test_the_rating_and_the_coachs_next_step_arrive_by_themselves(player, home):
    store_graded(home, improving())
    me = player(opponents="master")
    answer_here(me.app.worker)
    me.app.grader.refresh()
    grade_all(me.app.grader, me.app.worker)
    assert "improving" in me.settle().words and "costliest weakness" in me.words
    assert sum(home.tally) and "{} won, {} lost".format(*home.tally) in me.words
    me.click("history")
    assert me.at == "games"


def test_esc_asks_before_it_closes_the_game(player):
    me = player()
    me.key(pygame.K_ESCAPE)
    assert me.app.running and me.scene.focused.label == "Stay"
    me.click("Quit")
    assert not me.app.running


def test_continue_gives_the_players_own_score_first_from_any_seat(player, home):
    sitting = Sitting(players=("club", "human", "club", "club"))
    Autosave(home).save(Record(Rules(), 0, (10, 90, 10, 90), sitting=sitting))
    assert player().control("continue").hint == "90 to 10"
