"""What makes sense in an auction, for every level: it needs no judgement of the cards, only proof."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import add

from game.ai.winning_chances import may_end
from game.core.actions import MOON, Action, Bid, Pass
from game.core.legal import legal_actions, may_pass, open_bids
from game.core.rules import Ranking
from game.core.scoring import bidders_score, hand_scores, may_go_out, points_needed, winners
from game.core.view import View


def sensible_actions(view: View) -> list[Action]:
    """The legal actions, less those that risk a certain win or bid higher for nothing. Never empty."""
    if may_pass(view) and pass_wins(view):
        return [Pass()]
    legal = legal_actions(view, view.hand)
    if _rivals(view):
        return legal
    bids = _bids_that_gain(view) + open_bids(view)[:1] * may_take_over(view)
    if view.bidder is None and _wins(view, [view.seat], bids[:1]):
        return [Bid(bids[0])]
    return [action for action in legal if not isinstance(action, Bid) or action.amount in bids]


def nearest_sensible(view: View, action: Action) -> Action:
    """The action itself if it is sensible; else the next lower bid that is, or failing that a pass."""
    sensible = sensible_actions(view)
    if action in sensible:
        return action
    amount = action.amount if isinstance(action, Bid) else 0
    lower = [other for other in sensible if isinstance(other, Bid) and other.amount < amount]
    return lower[-1] if lower else sensible[0]


def may_take_over(view: View) -> bool:
    """Whether the hand is so long in trumps that it may take the bid from partner: seven cards of nine."""
    suits = (ranking.suit for ranking in view.rules.rankings.values())
    trumps = max(Counter(suit[card] for card in view.hand).most_common(1)[0][1] for suit in suits)
    return view.bidder is not None and trumps > view.rules.hand_size / 2 + 2


def pass_wins(view: View) -> bool:
    """Whether, if this side bids no more, a rival must play the hand and we must win the game by it."""
    rules, rivals = view.rules, _rivals(view)
    if view.bidder is None:
        forced = rules.all_pass == "dealer" and view.dealer in rivals
        return forced and _wins(view, rivals, open_bids(view))
    return view.bidder in rivals and _wins(view, rivals, [view.bid, *open_bids(view)])


def sure_points(view: View) -> int:
    """What the hand must take whatever is named: an unbroken run of trumps from the top, a trick each."""
    rules = view.rules

    def run(ranking: Ranking) -> int:
        trumps = [card for card in rules.deck if ranking.suit[card] is ranking.trump]
        trumps.sort(key=ranking.power.__getitem__, reverse=True)
        return sum(
            rules.points[card] + rules.trick_points for card in takewhile(view.hand.__contains__, trumps)
        )

    return min(map(run, rules.rankings.values()))


def _rivals(view: View) -> list[int]:
    """The seats still in the auction that are not known to be on this side."""
    return [seat for seat in view.rules.seats if seat not in view.passed and not view.with_me(seat)]


def _bids_that_gain(view: View) -> list[int]:
    """With no rival left to outbid: the lowest bid, and any above it that could usefully score more."""
    rules, bids = view.rules, open_bids(view)
    if view.bidder is None:
        gaining = [bids.pop(0)]
    else:  # partner has it, and of the bids that might score more, only the moon is reason to take it away
        gaining, bids = [view.bid], [bid for bid in bids if bid == MOON]
    for bid in bids:
        need = points_needed(rules, bid)
        if_made, if_set = (
            bidders_score(rules, bid, points) > bidders_score(rules, gaining[-1], points)
            for points in (need, 0)
        )
        if if_set or (if_made and not _wins(view, [view.seat], gaining[-1:], need)):
            gaining.append(bid)
    return [bid for bid in gaining if bid > view.bid]


def _wins(view: View, bidders: list[int], bids: Iterable[int], least: int | None = None) -> bool:
    """Whether this seat wins the game under any of these contracts, if its side takes `least` or more."""
    rules, total = view.rules, view.rules.total_points
    if least is None:
        if not may_end(rules, view.scores, view.hands_played):
            return False
        least = sure_points(view)
    for bid in bids:
        need = points_needed(rules, bid)
        for side in _sides(view, bidders):
            low, high = (least, total) if view.seat in side else (0, total - least)
            # Between these, every score moves one way, so the worst case is among them.
            for points in {low, high, *(edge for edge in (need - 1, need) if low <= edge <= high)}:
                rest = total - points
                if view.seat not in side:  # the bonus for most tricks may go to nobody
                    rest = max(rest - rules.most_tricks_bonus, least)
                totals = tuple(map(add, view.scores, hand_scores(rules, side, bid, points, rest)))
                if view.seat not in winners(
                    rules, totals, may_go_out(rules, side, points >= need), view.hands_played + 1
                ):
                    return False
    return True


def _sides(view: View, bidders: list[int]) -> Iterator[tuple[int, ...]]:
    seats = view.rules.seats
    for bidder in bidders:
        if view.rules.teams == "fixed":
            yield tuple(seats[bidder % 2 :: 2])
        else:
            yield from (
                tuple({bidder, other}) for other in (seats if view.rules.teams == "called" else [bidder])
            )
