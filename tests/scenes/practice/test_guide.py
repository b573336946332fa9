from random import Random

import pytest

from game.core.actions import Discard, Trump
from game.core.legal import legal_actions
from game.core.state import Phase
from game.course import path
from game.course.guided_hands import GUIDED_HANDS
from game.course.path import Stop
from game.course.skill_deals import Skill
from game.formats.rulefile import presets
from scenes import routes
from tests.support.learner import blind


def begin(player):
    player.settle(dt=1).click("start")
    return player.settle(dt=1)


def play_on(player, choose):
    """To the end of the hand, overruling every warning."""
    for __ in range(60):
        if player.settle(dt=1).at == "score":
            return player
        warning = player.table.mode.turn.warning
        player.table.propose(*(warning.actions if warning else choose(player.table)))
    raise AssertionError("the hand never ended")


def at_random(seed):
    rng = Random(seed)

    def choose(table):
        view = table.view
        if view.phase is Phase.TRUMP:
            return Trump(rng.choice(view.rules.trump_choices)), Discard(
                tuple(sorted(rng.sample(view.hand, 5)))
            )
        return (rng.choice(legal_actions(view, view.hand)),)

    return choose


@pytest.mark.parametrize("key", GUIDED_HANDS)
def test_a_guided_hand_copes_with_any_legal_moves(player, home, monkeypatch, key):
    p = blind(player(), monkeypatch)
    routes.guided_hand(p.app, key)
    play_on(begin(p), at_random(key))
    assert path.stars_won(home)[Stop("guided", key)] == p.table.mode.stars > 0
    p.click("again")
    assert p.settle().table.session.record.actions == GUIDED_HANDS[key].record.actions
    assert p.app.practice_save.record is None


def test_a_learner_who_passes_is_told_that_they_defend(player):
    p = player()
    routes.guided_hand(p.app, "second-bid")
    begin(p).click("pass")
    if p.settle(dt=1).table.mode.turn.warning:
        p.click("go on")
    assert "You are defending. 45 points" in p.settle(dt=1).words


def test_the_first_hand_shows_each_move_and_the_last_has_no_hint(player, monkeypatch):
    p = blind(player(), monkeypatch)
    routes.guided_hand(p.app, "help-partner")
    shown = []

    def take_advice(table):
        assert p.scene.pointed_move == table.mode.turn.advice.actions
        shown.append(table.mode.note)
        return p.scene.pointed_move

    play_on(begin(p), take_advice)
    assert p.table.mode.stars == 3 and len(shown) == 9 and all(note.spoken for note in shown)
    p.click("next")
    routes.guided_hand(p.app, "second-defense")
    assert "hint" not in [control.name for control in begin(p).scene.controls]


def test_hands_for_a_skill_go_on_without_end_under_the_players_own_rules(player, monkeypatch):
    p = blind(player(rules=presets()["three-player"], aids=()), monkeypatch)
    routes.skill_hand(p.app, Skill.FINISH)
    first = play_on(begin(p), at_random(1)).table.session.record
    p.click("next")
    second = begin(p).table.session.record
    assert first.rules == second.rules == presets()["three-player"]
    assert first.actions[0] != second.actions[0] and len(p.app.scenes) == 2
