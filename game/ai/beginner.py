"""Beginner: knows the rules and means well, but remembers no cards.

Its mistakes are a novice's. It bids on its own cards alone, discards its lowest cards instead of emptying a
colour, cashes top cards before drawing trump, and takes any trick it can. It never outbids its partner,
and it gives counters to a partner who seems to be winning.
"""

import random

from game.actions import MOON, Action, Bid, Call, Discard, Pass, Play, Redeal, Trump
from game.ai.discarding import best_trump
from game.ai.prospects import worth
from game.cards import Card, Cards
from game.legal import may_pass, may_redeal, open_bids, playable
from game.state import Phase
from game.view import View

CAUTION = (0.0, 0.1)  # how far short of its hand's worth it stops, as a share of the points


def decide(view: View, dice: random.Random) -> Action:
    match view.phase:
        case Phase.BID:
            return _bid(view, dice)
        case Phase.TRUMP:
            return Trump(best_trump(view.rules, view.hand))
        case Phase.DISCARD:
            return Discard(_discard(view))
        case Phase.CALL:
            missing = (card for card in view.rules.deck if card not in view.hand + view.discard)
            return Call(max(missing, key=view.ranking.power.__getitem__))
    return Play(_follow(view) if view.trick.cards else _lead(view))


def _bid(view: View, dice: random.Random) -> Action:
    if may_redeal(view, view.hand):
        return Redeal()
    lowest = min(open_bids(view))
    partner_has_it = view.bidder is not None and view.with_me(view.bidder)
    nerve = worth(view) - view.rules.total_points * dice.uniform(*CAUTION)
    if may_pass(view) and (partner_has_it or lowest == MOON or lowest > nerve):
        return Pass()
    return Bid(lowest)


def _discard(view: View) -> Cards:
    rules, power = view.rules, view.ranking.power
    barred = rules.discard_counters == "banned"
    lowest_first = sorted(view.hand, key=lambda card: (barred and rules.points[card] > 0, power[card]))
    return tuple(sorted(lowest_first[: rules.widow]))


def _is_trump(view: View, card: Card) -> bool:
    return view.ranking.suit[card] is view.trump


def _looks_high(view: View, card: Card) -> bool:
    """A trump, or one of the two top ranks: it does not ask what has gone."""
    return _is_trump(view, card) or card.rank in view.rules.ranks[-2:]


def _lowest(view: View, cards: Cards) -> Card:
    return min(cards, key=lambda card: (view.rules.points[card], view.ranking.power[card]))


def _lead(view: View) -> Card:
    power = view.ranking.power
    side = tuple(card for card in view.hand if not _is_trump(view, card))
    if tops := [card for card in side if card.rank == view.rules.ranks[-1]]:
        return tops[0]
    if view.seat == view.bidder or not side:
        return max(view.hand, key=power.__getitem__)
    return _lowest(view, side)


def _follow(view: View) -> Card:
    rules, ranking, trick = view.rules, view.ranking, view.trick
    cards = playable(view, view.hand)
    plain = tuple(card for card in cards if card not in rules.specials) or cards
    last = len(trick.cards) == rules.players - 1
    if view.with_me(trick.winner) and (last or _looks_high(view, trick.best)):
        spare = tuple(card for card in plain if not _is_trump(view, card)) or plain
        return max(spare, key=lambda card: (rules.points[card], -ranking.power[card]))
    tempted = rules.count(trick.cards) > 0
    winners = [card for card in (cards if tempted else plain) if ranking.beats(card, trick.best)]
    if not winners:
        return _lowest(view, plain)
    following = [card for card in winners if not _is_trump(view, card)]
    if following and not last:
        return max(following, key=ranking.power.__getitem__)
    return min(winners, key=ranking.power.__getitem__)
