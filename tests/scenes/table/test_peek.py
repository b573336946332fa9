import pygame

from game.core.actions import Play
from scenes.table.layout import pile_of
from tests.support.tables import rules
from tests.support.window import record_of

ON_LEAD = record_of(rules(first_lead="bidder"), "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5")


def face_up(table, zone):
    return {place.card for place in table.places if place.up and place.zone == zone}


def after_a_trick(me):
    table = me.sit(ON_LEAD).table
    table.propose(Play(table.hand[-1]))
    return me.settle().table


def test_a_tap_on_a_pile_shows_the_last_trick_and_the_next_only_puts_it_back(player):
    me = player()
    table = after_a_trick(me)
    last, actions = table.view.tricks[-1], table.session.record.actions
    me.by_finger = True
    me.click_at(pile_of(table.geometry, table.view, last.winner))
    assert face_up(table, "last") == set(last.cards) and table.names[last.winner] in table.notice
    me.click_card(next(filter(me.scene.may_pick, table.hand)))
    assert not face_up(table, "last") and table.session.record.actions == actions


def test_the_table_waits_for_a_look_and_then_goes_on_by_itself(player):
    me = player()
    table = after_a_trick(me)
    table.propose(Play(next(filter(me.scene.may_pick, table.hand))))
    me.key(pygame.K_6, unicode="6")
    shown = table.view
    for __ in range(20):
        me.app.advance(0.2, [])
    assert table.view is shown and face_up(table, "last")
    assert me.settle().table.my_turn and not face_up(table, "last")


def test_the_bidder_sees_and_hears_their_own_discard(player, ear):
    me = player(speech=True).sit(ON_LEAD)
    ear.listen(me)
    me.click_at(me.table.geometry.discard)
    assert face_up(me.table, "turned") == set(ON_LEAD.actions[-1].cards)
    assert "the red 12" in ear.listen(me)


def test_nobody_else_sees_it(player):
    me = player().sit(record_of(rules(), "pass", "bid 120"))
    me.click_at(me.table.geometry.discard)
    me.key(pygame.K_7, unicode="7")
    assert me.at == "play" and not face_up(me.table, "turned") and "no discard" in me.table.notice
