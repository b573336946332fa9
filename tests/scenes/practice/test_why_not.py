import pygame

from game.coach.evaluation import players_in
from game.coach.mark_words import action_label
from game.coach.option_words import rank_words
from game.coach.options import options
from game.coach.reasons.wording import say
from game.core.actions import Bid, Trump
from tests.support.practising import bidders_game, needs_search, practise, show_move, weak_hand
from tests.support.replays import BLUNDER, with_blunder
from tests.support.tables import rules

pytestmark = needs_search


def note(me):
    return me.settle().table.mode.note


def test_once_the_move_is_shown_a_card_under_the_pointer_gets_its_rank_value_and_reason(player):
    me = practise(player(aids=("hint",)), with_blunder().until(BLUNDER - 1))
    ranked = options(me.table.session.view_to_act(), None, players_in(me.table.session.record))
    best, worst = ranked[0], ranked[-1]
    me.mouse(pygame.MOUSEMOTION, me.spot_of(worst.action.card))
    assert not note(me).spoken
    assert show_move(me) == (best.action,)
    advice = note(me)
    me.mouse(pygame.MOUSEMOTION, me.spot_of(worst.action.card))
    assert me.table.mode.note == advice  # until the pointer rests there
    assert note(me).headline == f"{action_label(worst.action)}?"
    assert say(worst.fault, me.table.names).text in note(me).text
    me.key(pygame.K_n)
    assert rank_words(worst, ranked) in me.words
    me.key(pygame.K_ESCAPE)
    me.key(pygame.K_h)
    assert note(me) == advice and me.scene.focus_name == best.action.card


def test_a_bid_under_the_pointer_is_asked_about(player):
    me = practise(player(aids=("hint",)), weak_hand())
    show_move(me)
    me.mouse(pygame.MOUSEMOTION, me.control(110).box.center)
    me.settle().mouse(pygame.MOUSEMOTION, (1, 1))
    assert note(me).headline == f"{action_label(Bid(110))}?"


def test_another_trump_and_any_discard_can_be_asked_about(player):
    me = practise(player(aids=("hint",)), bidders_game(rules()))
    trump, discard = show_move(me)
    kept = next(card for card in me.table.view.hand if card not in discard.cards)
    me.scene.pick(discard.cards[0])
    me.scene.pick(kept)
    assert note(me).headline == "This discard?" and note(me).more.headline.startswith("No. ")
    other = next(suit for suit in me.table.view.rules.trump_choices if suit is not trump.colour)
    me.mouse(pygame.MOUSEMOTION, me.control(other).box.center)
    assert note(me).headline == f"{action_label(Trump(other))}?" and note(me).text
