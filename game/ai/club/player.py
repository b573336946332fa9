"""Club: a sound player who counts cards and voids, and follows the habits of a good partner."""

import random

from game.ai.auction import nearest_sensible
from game.ai.club.bidding import choose_bid
from game.ai.club.cardplay import choose_card
from game.ai.club.discarding import best_call, best_discard
from game.ai.club.hand_value import lead_from
from game.ai.club.no_trump import best_suit
from game.core.actions import Action, Call, Discard, Play, Trump
from game.core.state import Phase
from game.core.view import View


def decide(view: View, rng: random.Random) -> Action:
    """Club needs no chance: a partner who always does the same thing can be read."""
    match view.phase:
        case Phase.BID:
            return nearest_sensible(view, choose_bid(view))
        case Phase.TRUMP:
            return Trump(best_suit(view.rules, view.hand, lead_from(view, view.seat) == 0))
        case Phase.DISCARD:
            return Discard(best_discard(view))
        case Phase.CALL:
            return Call(best_call(view))
    return Play(choose_card(view))
