"""Setting up positions and random games for the tests."""

import random

from game.actions import Deal
from game.ai import chance
from game.deals import numbered_deal
from game.engine import apply, new_game
from game.notation import parse_action, parse_cards
from game.rulefile import rules_from
from game.state import Phase
from game.view import view_of


def rules(**switches):
    return rules_from(switches)


def deal_with(rules, *hands, widow=""):
    """A deal in which each seat holds the cards named for it, filled up from the rest of the deck."""
    groups = [list(parse_cards(text)) for text in (*hands, *[""] * (rules.players - len(hands)), widow)]
    rest = [card for card in rules.deck if not any(card in group for group in groups)]
    for group, size in zip(groups, [rules.hand_size] * rules.players + [rules.widow], strict=True):
        while len(group) < size:
            group.append(rest.pop(0))
    return Deal(tuple(map(tuple, groups[:-1])), tuple(groups[-1]))


def after(state, *actions):
    for action in actions:
        state, __ = apply(state, parse_action(action) if isinstance(action, str) else action)
    return state


def random_hand(rules, seed, decide=chance.decide, state=None):
    """Each (state before, action) of one deal, played to its end."""
    dice = random.Random(seed)
    state = state or new_game(rules, seed % rules.players)
    action = numbered_deal(rules, seed)
    while True:
        yield state, action
        state = after(state, action)
        if state.phase in (Phase.DEAL, Phase.OVER):
            return
        action = decide(view_of(state, state.to_act), dice)
