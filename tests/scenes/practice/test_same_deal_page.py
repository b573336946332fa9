import pygame

from game.core.deals import numbered_deal
from scenes import routes
from tests.support.practising import play_until
from tests.support.tables import rules
from tests.support.window import record_of


def test_a_deal_is_played_by_number_and_set_beside_the_computer(player, not_compiled):
    me = player(aids=())
    routes.same_deal(me.app)
    me.step()
    me.type("4,217")
    me.key(pygame.K_RETURN)
    play_until(me, "score")
    assert me.table.session.record.actions[0] == numbered_deal(rules(), 4217)
    lead = sum(board.lead for board in me.table.mode.duplicate.boards)
    me.click("compare")
    assert "Club in your seat" in me.settle().words
    assert f"you are {abs(lead)} points {'ahead of' if lead > 0 else 'behind'} Club" in me.words


def test_a_bad_number_is_refused_in_words(player):
    me = player()
    routes.same_deal(me.app)
    me.step()
    me.type("{12}x")
    me.click("play")
    assert me.at == "same_deal" and "{12}x" in me.words and "is not a deal number" in me.words


def test_the_last_game_is_offered_under_its_own_rules(player):
    me = player(aids=())
    last = record_of(rules(preset="five-player"), dealer=4)
    me.sit(last.as_practice()).app.close_all()
    routes.same_deal(me.app)
    me.click("Your last game, deal 1")
    record = me.settle().table.session.record
    assert (record.rules, record.actions[0]) == (last.rules, last.actions[0])
