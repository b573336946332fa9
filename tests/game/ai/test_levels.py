"""Every level plays fair, and always has a legal move."""

import random

import pytest
from msgspec.structs import replace

from game.ai.levels import RULE_BASED, available_levels, decide, level_of
from game.ai.regulars import REGULARS
from game.cli.arena import random_player
from game.core.actions import Deal
from game.core.legal import check
from game.core.view import view_of
from game.formats.rulefile import presets
from tests.support.referee import random_rules
from tests.support.tables import random_hand

LEVELS = available_levels()


def positions(rules, seed, player=random_player.decide):
    return [state for state, __ in random_hand(rules, seed, player) if state.to_act is not None]


def with_hidden_cards_changed(state, rng):
    """Every card that the seat to act has not seen goes to another hidden place."""
    view = view_of(state, state.to_act)
    hidden = [
        card for card in state.rules.deck if card not in view.hand + view.widow + view.discard + view.played
    ]
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def change(cards):
        return tuple(moved.get(card, card) for card in cards)

    deal = Deal(tuple(map(change, state.deal.hands)), change(state.deal.widow))
    return replace(state, deal=deal, hands=tuple(map(change, state.hands)), discard=change(state.discard))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", ["kentucky", "five-player"])
def test_a_decision_does_not_change_with_the_hidden_cards(level, preset):
    rng = random.Random(1)
    states = positions(presets()[preset], 3, lambda view, __: decide(view, "club"))[:-10]
    for state in states if level in RULE_BASED else states[4::12]:
        other = with_hidden_cards_changed(state, rng)
        assert other.hands != state.hands
        assert decide(view_of(other, state.to_act), level) == decide(view_of(state, state.to_act), level)


@pytest.mark.parametrize("regular", [name for name in REGULARS if level_of(name) in LEVELS])
def test_a_regulars_decision_does_not_change_with_the_hidden_cards(regular):
    rng = random.Random(1)
    states = positions(presets()["kentucky"], 3, lambda view, __: decide(view, "club"))
    for state in (states[1], states[-32], states[-11]):  # a bid, an early lead and an ending
        other = with_hidden_cards_changed(state, rng)
        assert other.hands != state.hands
        assert decide(view_of(other, state.to_act), regular) == decide(view_of(state, state.to_act), regular)


@pytest.mark.parametrize("level", RULE_BASED)
def test_any_legal_history_under_any_rule_set_gets_a_legal_move(level):
    rng = random.Random(2)
    for seed, rules in enumerate([*presets().values(), *(random_rules(rng) for __ in range(70))]):
        for state in positions(rules, seed):
            view = view_of(state, state.to_act)
            check(view, view.hand, decide(view, level))
