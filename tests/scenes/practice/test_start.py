import pygame

from game.formats.record import read_record
from scenes import routes
from scenes.practice.start import start_practice
from tests.support.practising import bidders_game, practise
from tests.support.shelves import short_game
from tests.support.store import finished, in_slot, put_away
from tests.support.tables import SAMPLES, rules
from tests.support.window import record_of


def test_practice_is_marked_and_leaves_the_ordinary_game_alone(player, home):
    me = player(aids=())
    me.sit(short_game(2).until(1)).key(pygame.K_ESCAPE)
    ordinary = in_slot(home)
    practise(me, bidders_game(rules()))
    me.app.close_all()
    routes.practice(me.app)
    assert in_slot(home) == ordinary
    assert in_slot(home, "practice").sitting.practice


def test_practice_goes_on_in_the_same_seat_after_the_window_is_closed(player):
    first = practise(player(aids=()), record_of(rules()), seat=2)
    record = first.table.session.record
    assert record.sitting.players == ("club", "club", "human", "club")
    first.app.close_all()
    routes.practice(first.app)
    me = player(aids=())
    routes.practice(me.app)
    me.click("game")
    assert (me.settle().table.session.record, me.table.view.seat) == (record, 2)


def test_an_unfinished_practice_game_is_put_away_only_with_leave_and_is_kept(player, home):
    me = practise(player(aids=()), bidders_game(rules()))
    old = me.table.session.record
    start_practice(me.app, record_of(rules()))
    me.key(pygame.K_RETURN)
    assert me.table.session.record == old
    start_practice(me.app, record_of(rules()))
    me.click("Start another")
    assert me.settle().at == "bid" and len(me.app.scenes) == 2
    assert put_away(home) == [old]


def test_a_game_may_start_from_the_middle_of_a_record(player):
    me = practise(player(aids=("undo",)), bidders_game(rules()), at=1)
    assert me.at == "bid" and me.control("redo").enabled


def test_starting_the_practice_game_over_keeps_the_moves_already_made(player, home):
    me = practise(player(aids=()), bidders_game(rules()))
    record = me.table.session.record
    start_practice(me.app, record, at=1)
    me.click("Start another")
    assert put_away(home) == [record]


def test_a_finished_game_is_shown_without_displacing_practice_or_being_filed_again(
    player, home, not_compiled
):
    me = practise(player(aids=()), bidders_game(rules()))
    unfinished = me.table.session.record
    assert practise(me, read_record(SAMPLES / "finished-v1.rook")).at in ("score", "result")
    assert me.app.practice_save.record == unfinished and not finished(home)
