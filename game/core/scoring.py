"""Counting a hand, and ending a game."""

from game.core.actions import MOON
from game.core.rules import Rules
from game.core.state import Haul, Result, State


def points_needed(rules: Rules, bid: int) -> int:
    return rules.total_points if bid == MOON else bid


def sweep_bonus(rules: Rules, bid: int, points: int) -> int:
    """What either side earns beyond the `points` that it took. A moon bid has a stake of its own instead."""
    return rules.sweep_bonus if points == rules.total_points and bid != MOON else 0


def bidders_score(rules: Rules, bid: int, points: int) -> int:
    """What the bidder's side writes down for taking `points`."""
    stake = rules.moon if bid == MOON else bid
    if points < points_needed(rules, bid):
        return -stake
    return (stake if bid == MOON or rules.made_scores == "bid" else points) + sweep_bonus(rules, bid, points)


def defenders_score(rules: Rules, bid: int, points: int) -> int:
    """What the defenders write down for taking `points`."""
    return points + sweep_bonus(rules, bid, points)


def hand_scores(
    rules: Rules, side: tuple[int, ...], bid: int, bidders: int, defenders: int
) -> tuple[int, ...]:
    """What each seat writes down, when the bidder's `side` and the defenders take these points."""
    attack, defence = bidders_score(rules, bid, bidders), defenders_score(rules, bid, defenders)
    return tuple(attack if seat in side else defence for seat in rules.seats)


def score_hand(state: State) -> Result:
    rules, side = state.rules, state.bidding_side
    assert state.bidder is not None and state.trump is not None
    bidders, defenders = _haul(state, side, bidding=True), _haul(state, side, bidding=False)
    scored = hand_scores(rules, side, state.bid, bidders.points, defenders.points)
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
    points = rules.count(counters + discard) + bonus
    return Haul(counters, discard, len(won), bonus, points, sweep_bonus(rules, state.bid, points))


def may_go_out(rules: Rules, side: tuple[int, ...], made: bool) -> tuple[int, ...]:
    """The seats that may go out after this hand, for making their bid or for setting the bidder's `side`."""
    if made:
        return side
    return tuple(seat for seat in rules.seats if seat not in side and rules.going_out == "bid-or-set")


def winners(
    rules: Rules, scores: tuple[int, ...], out: tuple[int, ...] = (), hands_played: int = 0
) -> tuple[int, ...]:
    """The seats that have won once a hand is scored, or none if the game goes on.

    `out` is from `may_go_out` for that hand, and `hands_played` counts that hand.
    """
    if not rules.hands and rules.going_out != "highest" and out and scores[out[0]] >= rules.target:
        return out
    return leaders(rules, scores) if leader_wins(rules, scores, hands_played) else ()


def leader_wins(rules: Rules, scores: tuple[int, ...], hands_played: int) -> bool:
    """Whether the game has gone far enough to be won by whoever leads alone."""
    if rules.hands:
        return hands_played >= rules.hands
    return (
        (max(scores) >= rules.target and not rules.must_go_out)
        or min(scores) <= rules.lose_at < 0
        or 0 < rules.win_by <= top_lead(rules, scores)
    )


def top_lead(rules: Rules, scores: tuple[int, ...]) -> int:
    """How far the side or player in front is ahead of the next best."""
    second, first = sorted(scores[:2] if rules.teams == "fixed" else scores)[-2:]
    return first - second


def leaders(rules: Rules, scores: tuple[int, ...]) -> tuple[int, ...]:
    """The one side or player in front, or none if the lead is shared."""
    in_front = tuple(seat for seat in rules.seats if scores[seat] == max(scores))
    one_side = rules.players // 2 if rules.teams == "fixed" else 1
    return in_front if len(in_front) == one_side else ()


def scores_in(result: Result | None, seat: int = 0) -> tuple[int, int]:
    """What a hand wrote on the pad for this seat, and for its best rival. A hand thrown in writes nothing."""
    if result is None:
        return 0, 0
    ours = seat in result.side
    rivals = [points for other, points in enumerate(result.scored) if (other in result.side) != ours]
    return result.scored[seat], max(rivals, default=0)
