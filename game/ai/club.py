"""Club: a sound player who counts cards and voids, and follows the habits of a good partner."""

import random

from game.actions import Action, Call, Discard, Play, Trump
from game.ai.bidding import choose_bid
from game.ai.cardplay import choose_card
from game.ai.discarding import best_call, best_discard, best_trump
from game.state import Phase
from game.view import View


def decide(view: View, dice: random.Random) -> Action:
    """Club needs no dice: a partner who always does the same thing can be read."""
    match view.phase:
        case Phase.BID:
            return choose_bid(view)
        case Phase.TRUMP:
            return Trump(best_trump(view.rules, view.hand))
        case Phase.DISCARD:
            return Discard(best_discard(view))
        case Phase.CALL:
            return Call(best_call(view))
    return Play(choose_card(view))
