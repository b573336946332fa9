"""Every way to a record's cards, tried while a game that counts is unfinished."""

import pygame
import pytest

from game.core.actions import Play
from game.formats.record import read_record
from scenes import routes
from tests.support.shelves import answer_here, short_game, store
from tests.support.store import finished, shelve, stored
from tests.support.tables import SAMPLES, rules

WHOLE = short_game(5)
LIVE = WHOLE.until(next(at for at, state in enumerate(WHOLE.states()) if state.tricks and state.to_act == 0))
NUMBER = str(LIVE.sitting.deal_number)
ASKS = "would stop counting"


def drop(me, folder, record, **sitting):
    me.step(pygame.Event(pygame.DROPFILE, file=str(store(folder, "dropped", record, **sitting))))


def my_games(me, button):
    answer_here(me.app.worker)
    routes.my_games(me.app)
    me.settle().click(button)


def typed_number(me, folder):
    routes.same_deal(me.app)
    me.step()
    me.type(NUMBER)
    me.click("play")


def typed_number_under_other_rules(me, folder):
    me.app.change(rules=rules(preset="one-high"))
    typed_number(me, folder)


def seeded_practice(me, folder):
    me.app.deal_number = int(NUMBER)
    routes.practice(me.app)
    me.click("game")


def dropped_as_practice(me, folder):
    drop(me, folder, LIVE, practice=True, deal_number=None)


def dropped_finished(me, folder):
    drop(me, folder, WHOLE, started="2020-01-01T10:00", deal_number=None)


def dropped_for_another_seat(me, folder):
    drop(me, folder, LIVE, players=("club", "human", "club", "club"))
    if "Leave your game" in me.words:
        me.click("Start another")


def review_of_a_finished_twin(me, folder):
    shelve(me.app.home, WHOLE, started="2099-01-01T10:00")
    my_games(me, "replay")


ROUTES = [
    typed_number,
    typed_number_under_other_rules,
    seeded_practice,
    dropped_as_practice,
    dropped_finished,
    dropped_for_another_seat,
    review_of_a_finished_twin,
]


def counting(home):
    games = stored(home, "won IS NULL")
    return [game.record for game in games if game.record.counts and game.record.seat == 0]


@pytest.mark.parametrize("shelf", ["current", ""])
@pytest.mark.parametrize("route", ROUTES)
def test_each_route_asks_first_and_going_on_makes_the_game_practice(player, home, tmp_path, route, shelf):
    shelve(home, LIVE, shelf)
    me = player()
    route(me, tmp_path)
    assert ASKS in me.words and counting(home) == [LIVE]
    me.click("Go on")
    assert not counting(home)


@pytest.mark.parametrize("button", ["again", "export"])
def test_keeping_the_cards_hidden_changes_nothing(player, home, button):
    shelve(home, LIVE)
    me = player()
    my_games(me, button)
    assert ASKS in me.words
    me.key(pygame.K_RETURN)
    assert me.at == "games" and counting(home) == [LIVE]


def test_its_own_review_and_other_deals_need_no_question(player, home):
    shelve(home, LIVE)
    me = player()
    my_games(me, "replay")
    assert me.at in ("moments", "review") and me.scene.review.real.secret
    routes.practice(me.app)
    me.click("game")
    assert ASKS not in me.words and counting(home) == [LIVE]


def test_a_coming_deal_is_as_secret_as_the_one_in_play(player, home, tmp_path):
    whole = read_record(SAMPLES / "finished-v1.rook")
    shelve(home, whole.until(0), "current")
    me = player()
    drop(me, tmp_path, whole, deal_number=None)
    assert ASKS in me.words


def test_same_deal_again_does_not_offer_the_game_in_progress(player, home):
    shelve(home, LIVE, "current")
    me = player()
    routes.same_deal(me.app)
    assert "last" not in [control.name for control in me.scene.controls]


def test_an_earlier_copy_goes_on_from_where_the_player_had_come_to(player, home, tmp_path):
    shelve(home, LIVE)
    me = player()
    drop(me, tmp_path, LIVE.until(2))
    assert me.table.session.record == LIVE and counting(home) == [LIVE]


def test_a_game_whose_deal_was_practised_cannot_come_back_and_count(player, home, tmp_path):
    shelve(home, WHOLE, practice=True, started="2020-01-01T10:00")
    me = player()
    drop(me, tmp_path, LIVE)
    assert "only as practice" in me.table.notice and not me.table.session.record.counts


def test_a_file_that_is_opened_and_finished_three_times_is_one_game(player, home):
    me = player()
    for __ in range(3):
        me.app.open_file(str(SAMPLES / "cases" / "one-card-from-end.rook"))
        session = me.settle().table.session
        while not session.over:
            me.table.act(Play(me.table.view.hand[0]))
            me.settle()
    assert [game.counts for game in finished(home)] == [True] and not counting(home)


def test_a_record_dropped_on_unsaved_rules_asks_first(player, tmp_path):
    me = player()
    routes.house_rules(me.app)
    me.click("edit")
    me.click("target")
    drop(me, tmp_path, LIVE)
    me.click("Go on changing")
    assert me.scene.rules.target != 300
    drop(me, tmp_path, LIVE)
    me.click("Open the game")
    assert me.table.session.record == LIVE
