"""A player with no idea at all: the arena's floor, and a way to reach odd positions."""

import random

from game.core.actions import Action, Discard
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import View


def decide(view: View, rng: random.Random) -> Action:
    if view.phase is not Phase.DISCARD:
        return rng.choice(legal_actions(view, view.hand))
    cards = rng.sample(view.hand, len(view.hand))
    if view.rules.discard_counters == "banned":
        cards.sort(key=lambda card: view.rules.points[card] > 0)
    return Discard(tuple(cards[: view.rules.widow]))
