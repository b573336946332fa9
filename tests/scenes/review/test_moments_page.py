import pygame
import pytest
from msgspec.structs import replace

from game.coach.evaluation import can_judge
from game.coach.marks import PointsTo
from game.coach.reasons.wording import say
from tests.support.replays import BLUNDER, moments_of, with_blunder

pytestmark = pytest.mark.skipif(not can_judge(), reason="the coach needs the compiled solver")


def at_the_blunder(me, record=None):
    scene = moments_of(me, record or with_blunder())
    me.click([each.graded.decision.number for each in scene.moments].index(BLUNDER))
    return scene


def test_enter_alone_visits_two_or_three_moments_of_which_one_was_well_done(player):
    me, seen = player(), []
    scene = moments_of(me, with_blunder())
    while me.at == "moments":
        seen.append(scene.moment)
        assert say(scene.moment.graded.judgement.reason, scene.review.names).text in scene.note.text
        me.key(pygame.K_RETURN, pause=1)
    assert seen == scene.moments and len(seen) in (2, 3) and me.at == "menu"
    assert sum(each.well_done for each in seen) == 1


def test_the_players_line_is_played_and_then_the_better_one_beside_it(player):
    me = player()
    scene = at_the_blunder(me)
    me.click(scene.index, pause=0.01)
    told = []
    for __ in range(50):
        me.step(dt=0.1)
        told.append(("points to them" in me.words, "points to us" in me.words))
    assert list(dict.fromkeys(told)) == [(False, False), (True, False), (True, True)]
    own, better = (panel.line for panel in scene.panels)
    assert own.cards == with_blunder().replay().tricks[2].cards
    assert better.cards[:2] == (own.cards[0], scene.moment.graded.judgement.best[0].card)
    assert own.figure.tenths < better.figure.tenths and "20 points to them" in scene.spoken


def test_try_it_again_plays_from_there_and_comes_back_having_saved_nothing(player):
    me = player(aids=())
    scene = at_the_blunder(me)
    me.key(pygame.K_t)
    record = me.settle().table.session.record
    assert me.at == "play" and record.actions == with_blunder().actions[: BLUNDER - 1]
    assert record.sitting.deal_number is None and not record.counts
    me.table.mode.duplicate.level = "club"
    while me.settle().at in ("play", "score"):
        me.key(pygame.K_RETURN)
    assert me.scene is scene and scene.moment.graded.decision.number == BLUNDER
    assert me.app.autosave.record is None and me.app.practice_save.record is None


def test_every_move_opens_at_the_moment(player):
    me = player()
    at_the_blunder(me)
    me.click("every")
    assert "Black 14: blunder" in me.settle(dt=1).words


def test_a_clean_hand_gets_one_glad_sentence(player):
    me = player()
    scene = moments_of(me, with_blunder().until(4))
    assert scene.moments == scene.panels == [] and scene.note.mood == "glad"
    assert scene.note.spoken == "A clean hand: I wouldn’t change a thing!"


def test_an_unfinished_hand_plays_no_hidden_card(player):
    me, record = player(), with_blunder().until(BLUNDER)
    scene = at_the_blunder(me, record)
    hidden = {card for hand in record.replay().hands[1:] for card in hand}
    for line in (panel.line for panel in me.settle(dt=1).scene.panels):
        assert len(line.cards) == 2 and not hidden & set(line.cards)
        assert not any(isinstance(mark, PointsTo) for mark in line.marks)
    assert "try again" not in {control.name for control in scene.controls}


def test_two_choices_are_never_given_the_same_figure(player):
    scene = at_the_blunder(player())
    graded = scene.moment.graded
    alike = tuple(replace(each, made=0.01, points=15) for each in graded.judgement.choices)
    moment = scene.moment._replace(graded=graded._replace(judgement=replace(graded.judgement, choices=alike)))
    own, better = scene._figures(moment)
    assert own.endswith("points worse") and better == own.replace("worse", "better")
