"""Beginner: knows the rules and means well, but makes a novice's mistakes.

It bids on its own cards with no thought of defending, discards its lowest cards instead of emptying a colour,
cashes top cards before drawing trump, and soon forgets what has gone. It never outbids its
partner, and it gives counters to a partner who is winning.
"""

import random
from itertools import chain

from game.ai.agreements import agreed_cards
from game.ai.auction import nearest_sensible
from game.ai.club.cardplay import best_card
from game.ai.club.hand_value import lead_from, worth
from game.ai.club.no_trump import best_suit
from game.core.actions import MOON, Action, Bid, Call, Discard, Hold, Pass, Play, Redeal, Trump
from game.core.cards import Card, Cards
from game.core.counting import Count, by_suit
from game.core.legal import may_hold, may_pass, may_redeal, open_bids
from game.core.rules import BID_STEP
from game.core.state import Phase
from game.core.view import View

CAUTION = (0.0, 0.08)  # how far short of its hand's worth it stops, as a share of the points


def decide(view: View, rng: random.Random) -> Action:
    match view.phase:
        case Phase.BID:
            return nearest_sensible(view, _bid(view, rng))
        case Phase.TRUMP:
            return Trump(best_suit(view.rules, view.hand, lead_from(view, view.seat) == 0))
        case Phase.DISCARD:
            return Discard(_discard(view))
        case Phase.CALL:
            missing = (card for card in view.rules.deck if card not in view.hand + view.discard)
            return Call(max(missing, key=view.ranking.power.__getitem__))
    return Play(_play(view))


def _bid(view: View, rng: random.Random) -> Action:
    if may_redeal(view, view.hand):
        return Redeal()
    lowest = min(open_bids(view))
    partner_has_it = view.bidder is not None and view.with_me(view.bidder)
    nerve = worth(view) - view.rules.total_points * rng.uniform(*CAUTION)
    if may_hold(view) and lowest + BID_STEP <= nerve:
        return Hold()
    if may_pass(view) and (partner_has_it or lowest == MOON or lowest > nerve):
        return Pass()
    return Bid(lowest)


def _discard(view: View) -> Cards:
    rules, power = view.rules, view.ranking.power
    barred = rules.discard_counters == "banned"
    lowest_first = sorted(view.hand, key=lambda card: (barred and rules.points[card] > 0, power[card]))
    return tuple(sorted(lowest_first[: rules.widow]))


def _play(view: View) -> Card:
    cards = agreed_cards(Count(view))
    side = (card for card in cards if view.ranking.suit[card] is not view.trump)
    tops = [card for card in side if card.rank == view.ranking.ranks[-1]]
    if tops and not view.trick.cards:
        return tops[0]
    return cards[0] if len(cards) == 1 else best_card(_recollection(view), cards)


def _recollection(view: View) -> Count:
    """It recalls the last trick, the Rook and the top cards, and never who failed to follow."""
    rules, count = view.rules, Count(view)
    forgotten = (
        card
        for trick in view.tricks[:-1]
        for card in trick.cards
        if card not in rules.specials and card.rank != view.ranking.ranks[-1]
    )
    count.out = by_suit(view, (*forgotten, *chain.from_iterable(count.out.values())))
    count.voids = [[] for __ in rules.seats]
    return count
