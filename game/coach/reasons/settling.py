"""Whether a card settles the contract for certain, from what its seat has seen."""

from math import gcd

from game.coach.reasons.kinds import Effect, Reason
from game.coach.reasons.trick_facts import TrickFacts
from game.core.actions import Action, Play
from game.core.scoring import points_needed
from game.core.view import View

WELCOME = (Effect.MAKES_NOW, Effect.SETS_NOW)


def settled(view: View, better: Action, worse: Action | None) -> Reason | None:
    """That the better card settles the contract well, or the worse one badly, where the other does not."""
    good, bad = _settles(view, better), worse and _settles(view, worse)
    if good and bad and good.kind is bad.kind:
        return None
    if good and good.kind in WELCOME:
        return good
    return bad if bad and bad.kind not in WELCOME else None


def _settles(view: View, action: Action) -> Reason | None:
    if not isinstance(action, Play) or (bidding := view.with_bidder(view.seat)) is None:
        return None
    facts, rules, card = TrickFacts(view), view.rules, action.card
    if not (won := facts.is_won(card)) and not facts.is_lost(card):
        return None
    to_bidders, needed = won == bidding, points_needed(rules, view.bid)
    buried = rules.count(view.discard)
    before = sum(view.points_taken(seat) for seat in rules.seats if view.with_bidder(seat) is to_bidders)
    before += buried * (to_bidders and rules.discard_goes_to == "bidder")
    after = before + facts.pot + rules.points[card] + rules.trick_points
    if len(view.hand) == 1:
        after += rules.last_trick_bonus + buried * (rules.discard_goes_to == "last-trick")
    step = gcd(rules.trick_points, rules.last_trick_bonus, rules.most_tricks_bonus, *rules.points.values())
    goal = needed if to_bidders else (rules.total_points - needed) // step * step + step
    if not before < goal <= after:
        return None
    if to_bidders:
        effect = Effect.MAKES_NOW if won else Effect.GIVES_BID_NOW
    else:
        effect = Effect.SETS_NOW if won else Effect.LOSES_BID_NOW
    return Reason(effect, card, bid=view.bid, count=goal - before, points=after - before)
