"""The auction."""

from game.actions import MOON, Action, Bid, Pass, Redeal
from game.ai.discarding import best_trump
from game.legal import may_pass, may_redeal, open_bids
from game.view import View


def limit(view: View) -> float:
    rules, hand = view.rules, view.hand
    ranking = rules.rankings[best_trump(rules, hand)]
    trumps = [card for card in hand if ranking.suit[card] is ranking.trump]
    tops = sum(card.rank == rules.ranks[-1] or card in rules.specials for card in hand)
    start = 0.3 if rules.teams == "solo" else 0.42
    return rules.total_points * (start + (0.5 * len(trumps) + 0.55 * tops) / rules.hand_size)


def choose_bid(view: View) -> Action:
    if may_redeal(view, view.hand):
        return Redeal()
    lowest = min(open_bids(view))
    partners = view.bidder is not None and view.with_me(view.bidder)
    if may_pass(view) and (partners or lowest == MOON or lowest > limit(view)):
        return Pass()
    return Bid(lowest)
