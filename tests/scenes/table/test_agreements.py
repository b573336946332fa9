"""Agreements at the table: made from the partner's face, stored, kept, and known to the coach."""

import json

from game.coach.review import decisions
from game.core.actions import Bid
from game.formats.record import record_from, record_to_json
from game.live.session import Session, new_record, seating
from scenes.table.sitdown.start import sit_down
from tests.support.contests import play_until
from tests.support.store import reopened
from tests.support.tables import rules

USUAL = ("safe-counters", "lead-back")


def sit(me, partner, **switches):
    game = rules(**switches)
    sit_down(me.app, new_record(game, seating(game, partner, "jay", "cardinal"), 7))
    play_until(me, "bid")
    return me.settle()


def test_the_partners_face_opens_the_page_and_a_choice_holds_at_once_and_in_later_games(player, home):
    me = sit(player(), "owl:club")
    assert me.table.session.view_to_act().agreements == USUAL
    me.click("agreements")
    assert "I never bid more than 5 above" in me.words
    me.click("safe-counters")
    me.click("no-outbid")
    me.click("back")
    assert me.table.session.view_to_act().agreements == ("no-outbid", "lead-back")
    assert reopened(home).load_settings().agreements == ("no-outbid", "lead-back")
    assert sit(me, "rabbit").table.session.view_to_act().agreements == ("no-outbid", "lead-back")


def test_the_record_says_what_was_agreed_at_each_decision_and_only_for_the_players_side():
    session = Session(new_record(rules(), seating(rules(), "rabbit", "jay"), 7), save=lambda *__: None)
    session.deal()
    for bid in range(70, 110, 5):
        if bid == 90:
            session.agree(("no-outbid",))
        session.act(Bid(bid))
    record = record_from(json.loads(record_to_json(session.record)))
    agreed = [[decision.view.agreements for decision in decisions(record, seat)] for seat in range(4)]
    assert agreed == [[None, ("no-outbid",)], [None, None]] * 2
    session.go_to(1)
    assert session.shown_view.view.agreements == ("no-outbid",)


def test_there_is_nobody_to_agree_with_where_everyone_plays_alone(player):
    me = sit(player(), "owl:club", preset="three-player")
    me.scene.back()
    assert "agreements" not in [control.name for scene in me.app.scenes for control in scene.controls]
