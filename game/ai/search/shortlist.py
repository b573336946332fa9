"""The choices that are worth playing out."""

from itertools import combinations

from game.ai.native.bits import BID, DISCARD, PLAY, REDEAL
from game.ai.search.beliefs import Beliefs
from game.core.legal import may_redeal
from game.core.rules import BID_STEP
from game.core.view import View

DISCARDS = 10
HOPELESS = 0.35  # of the points in a hand: the net is seldom this wrong


def shortlist(beliefs: Beliefs, habit: int) -> dict[int, float]:
    """Each with the net's opinion of it, in points below the best. Club's choice, `habit`, is one."""
    table = beliefs.table
    table.discard = beliefs.encoding.mask(beliefs.view.discard, table.trump)
    ratings = beliefs.policy.ratings(table)
    if table.phase == DISCARD:
        ratings = _discards(beliefs, ratings, habit)
    elif table.phase == BID:
        if _only_partners_left(beliefs.view):
            return {habit: 0}
        ratings |= _rare_bids(beliefs, ratings)
    elif table.phase == PLAY:  # a rated card stands for its equals above it
        ratings[habit] = ratings.pop(max(card for card in ratings if card <= habit))
    ratings.setdefault(habit, min(ratings.values()))
    top = max(ratings.values())
    floor = top - HOPELESS * table.setup.total * (2 if table.phase == BID else 1)
    return {action: rating - top for action, rating in ratings.items() if rating >= floor or action == habit}


def _only_partners_left(view: View) -> bool:
    """A good partner does not take the hand away then, whatever a search might think of it."""
    return view.bidder is not None and all(
        view.with_me(seat) or seat in view.passed for seat in view.rules.seats
    )


def _rare_bids(beliefs: Beliefs, ratings: dict[int, float]) -> dict[int, float]:
    """Those that the net does not rate. They start level with its best, and the rollouts decide."""
    view, rules, rare = beliefs.view, beliefs.view.rules, {}
    if may_redeal(view, view.hand):
        rare[REDEAL] = max(ratings.values())
    if rules.moon:
        rare[rules.max_bid + BID_STEP] = max(ratings.values())
    return rare


def _discards(beliefs: Beliefs, ratings: dict[int, float], habit: int) -> dict[int, float]:
    """The net's own discard, and the best of those that differ from it by a card or two."""
    table = beliefs.table

    def rate(discard: int) -> float:
        return sum(rating for card, rating in ratings.items() if discard >> card & 1)

    def is_legal(discard: int) -> bool:
        return not (
            table.setup.counters_banned
            and discard & table.setup.counters
            and table.discardable(discard) & ~table.setup.counters
        )

    first = beliefs.policy.choose(table)
    cards = [1 << card for card in sorted(ratings, key=ratings.__getitem__)]
    going, staying = (
        [card for card in cards if card & first][:5],
        [card for card in cards if not card & first][-6:],
    )
    near = [
        first - sum(back) + sum(out)
        for size in range(3)
        for back in combinations(going, size)
        for out in combinations(staying, size)
    ]
    best = sorted(filter(is_legal, near), key=rate, reverse=True)[:DISCARDS]
    return {discard: rate(discard) for discard in (*best, habit)}
