import pygame
import pytest

from game.coach.hints import explain
from game.coach.reasons.wording import say
from game.core.view import view_of
from scenes.practice.commentator import watch
from tests.support.store import stored


@pytest.fixture
def me(player, not_compiled):
    me = player()
    watch(me.app, 1)
    me.key(pygame.K_p)
    return me.settle()


def moves(me):
    return len(me.table.session.record.actions)


def test_each_step_is_one_move_with_its_reason(me):
    me.key(pygame.K_s)
    me.settle()
    for __ in range(12):
        before = me.table.session.record
        me.key(pygame.K_s)
        assert moves(me.settle()) == len(before.actions) + 1
        state = before.replay()
        reason = explain(view_of(state, state.to_act), me.table.session.record.actions[-1])
        assert say(reason, me.table.names).text in me.words and me.table.names[state.to_act] in me.words
        assert "Take back" not in me.words


def test_watching_goes_on_into_the_next_hand_and_saves_nothing(me, home):
    me.click("pause")
    for __ in range(600):
        me.step(dt=0.1)
        if me.table.view.results and me.at == "bid":
            break
    assert me.table.view.results and me.at == "bid"
    assert not stored(home)
