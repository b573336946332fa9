"""Counting a hand, and ending a game."""

from game.core.actions import MOON
from game.core.rules import Rules
from game.core.state import Haul, Result, State


def points_needed(rules: Rules, bid: int) -> int:
    return rules.total_points if bid == MOON else bid


def bidders_score(rules: Rules, bid: int, points: int) -> int:
    """What the bidder's side writes down for taking `points`."""
    stake = rules.moon if bid == MOON else bid
    if points < points_needed(rules, bid):
        return -stake
    return stake if bid == MOON or rules.made_scores == "bid" else points


def score_hand(state: State) -> Result:
    rules, side = state.rules, state.bidding_side
    assert state.bidder is not None and state.trump is not None
    bidders, defenders = _haul(state, side, bidding=True), _haul(state, side, bidding=False)
    theirs = bidders_score(rules, state.bid, bidders.points)
    scored = tuple(theirs if seat in side else defenders.points for seat in rules.seats)
    return Result(
        deal=state.deal,
        discard=state.discard,
        bidder=state.bidder,
        bid=state.bid,
        trump=state.trump,
        side=side,
        bidders=bidders,
        defenders=defenders,
        made=bidders.points >= points_needed(rules, state.bid),
        scored=scored,
        totals=tuple(map(sum, zip(state.scores, scored, strict=True))),
    )


def _haul(state: State, side: tuple[int, ...], bidding: bool) -> Haul:
    rules = state.rules
    won = [trick for trick in state.tricks if (trick.winner in side) == bidding]
    took_last = (state.tricks[-1].winner in side) == bidding
    gets_discard = bidding if rules.discard_goes_to == "bidder" else took_last
    counters = tuple(card for trick in won for card in trick.cards if rules.points[card])
    discard = tuple(card for card in state.discard if gets_discard and rules.points[card])
    bonus = (
        rules.trick_points * len(won)
        + rules.last_trick_bonus * took_last
        + rules.most_tricks_bonus * (2 * len(won) > rules.hand_size)
    )
    return Haul(counters, discard, len(won), bonus, rules.count(counters + discard) + bonus)


def winners(rules: Rules, scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that have won with these totals, or none if the game goes on."""
    if max(scores) < rules.target and not min(scores) <= rules.lose_at < 0:
        return ()
    in_front = tuple(seat for seat in rules.seats if scores[seat] == max(scores))
    one_side = rules.players // 2 if rules.teams == "fixed" else 1
    return in_front if len(in_front) == one_side else ()
