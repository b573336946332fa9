"""Don't do that again."""

import pytest

from game.coach.evaluation import can_judge
from game.coach.review import cut, decisions, scored_hands
from tests.support.partners import after_partners_jump, ask_partner, play_hand

pytestmark = pytest.mark.skipif(not can_judge(), reason="the coach needs the compiled solver")


def test_objecting_to_a_partners_jump_makes_the_agreement_for_the_game_that_is_waiting(player):
    me = player()
    session = after_partners_jump(me)
    ask_partner(me, session.record)
    me.click("object")
    assert "Agreed: Bid five at a time" in me.settle().words
    me.click("OK")
    assert me.app.settings.agreements == session.shown_view.view.agreements == ("small-steps",)
    assert "object" not in [control.name for control in me.scene.controls]


def test_a_hand_is_reviewed_under_the_agreements_that_it_was_played_under(player):
    session = after_partners_jump(player())
    session.agree(("lead-back",))
    play_hand(session)
    hands = [cut(session.record, hand) for hand in scored_hands(session.record)]
    assert [{it.view.agreements for it in decisions(hand, 0)} for hand in hands] == [{None}, {("lead-back",)}]
