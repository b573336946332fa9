"""Sparring partners: Club's card play behind other ways of bidding."""

import random
from typing import NamedTuple

from game.ai.club import player as club
from game.ai.club.hand_value import holds_top_special, worth
from game.core.actions import MOON, Action, Bid, Pass
from game.core.legal import may_pass, open_bids
from game.core.state import Phase
from game.core.view import View


class BidStyle(NamedTuple):
    nerve: float  # how far past the hand's worth it will go, as a share of all the points
    jump: float = 0.0  # the share of the points that it goes straight to, if that is within its limit
    cap: float = 1.0  # the share of the points at which it stops, whatever it holds
    cap_with_rook: float = 1.0


STYLES = {
    "timid": BidStyle(-0.12),
    "bold": BidStyle(0.04),
    "wary": BidStyle(0.02, cap=0.84, cap_with_rook=0.76),  # with the Rook, it would rather set the others
    "jumper": BidStyle(-0.03, jump=1.0),
    "blocker": BidStyle(0.09, jump=0.76, cap=0.82, cap_with_rook=0.78),  # takes the last safe bid at once
    "ambusher": BidStyle(0.1, jump=0.8, cap=0.8, cap_with_rook=0.8),  # opens high, then passes to set them
    "reckless": BidStyle(0.15),
}


def bid(view: View, style: BidStyle) -> Action:
    """Bid up to a limit set by the hand alone, and never against partner."""
    bids = open_bids(view)
    total, cap = view.rules.total_points, style.cap_with_rook if holds_top_special(view) else style.cap
    ceiling = min(total, total * cap, worth(view) + total * style.nerve)
    partner_has_it = view.bidder is not None and view.with_me(view.bidder)
    if may_pass(view) and (partner_has_it or bids[0] > ceiling):
        return Pass()
    within = [amount for amount in bids if amount <= min(ceiling, total * style.jump) and amount != MOON]
    return Bid(within[-1] if within else bids[0])


def decide(view: View, rng: random.Random, style: BidStyle) -> Action:
    return bid(view, style) if view.phase is Phase.BID else club.decide(view, rng)
