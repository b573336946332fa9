"""The feats in a game: things that a player would tell a story about."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.actions import MOON, Deal, Play
from game.core.cards import ROOK, Card, Cards
from game.core.rules import BID_STEP, Rules
from game.core.scoring import points_needed
from game.core.state import Public, Result
from game.formats.record import Record

FAR_BEHIND = 200
WHOLE_GAME = 300  # a game to less than this is too short for a story


def feats_in(record: Record, shown: Public) -> tuple[str, ...]:
    """Those of the player, as far as `shown` has come. Practice has none, nor has a hand played with help."""
    if not record.counts:
        return ()
    rules, seat, actions = record.rules, record.seat, record.actions
    found: list[str] = []
    for result, (start, end) in zip(shown.results, _scored(record), strict=False):
        if not record.is_aided(seat, start + 1, end):
            last = tuple(it.card for it in actions[end - rules.players : end] if isinstance(it, Play))
            found += _of_hand(rules, result, seat, last)
    if seat in shown.winners and is_own_game(record):
        found += _of_win(record, shown.results)
    return tuple(dict.fromkeys(found))


def is_own_game(record: Record) -> bool:
    """Whether the player had no help in most of its hands, so that it can earn a game's feats and bests."""
    aided = [record.is_aided(record.seat, start + 1, end) for start, end in _scored(record)]
    return 2 * sum(aided) < len(aided)


def _scored(record: Record) -> list[tuple[int, int]]:
    """How many actions come before each scored hand, and before its end."""
    actions = record.actions
    starts = [at for at, action in enumerate(actions) if isinstance(action, Deal)]
    return [span for span in pairwise((*starts, len(actions))) if isinstance(actions[span[1] - 1], Play)]


def furthest_behind(results: Sequence[Result], seat: int) -> int:
    return max((max(result.totals) - result.totals[seat] for result in results), default=0)


def _of_hand(rules: Rules, result: Result, seat: int, last: Cards) -> Iterator[str]:
    bidding, total, needed = seat in result.side, rules.total_points, points_needed(rules, result.bid)
    ours, ranking = result.bidders if bidding else result.defenders, rules.rankings[result.trump]
    best = last[0]
    for card in last:
        best = card if ranking.beats(card, best) else best
    took_last = (_holder(result, best) in result.side) == bidding
    with_last = rules.count(last) + rules.trick_points + rules.last_trick_bonus
    with_last += rules.count(result.discard) * (rules.discard_goes_to == "last-trick")
    before_last = ours.points - with_last * took_last
    made, own = result.made and bidding, result.made and result.bidder == seat
    has_set = not (result.made or bidding)
    held = (card for card in (*result.deal.hands[seat], *result.deal.widow) if card not in result.discard)
    trumps = sum(ranking.suit[card] is result.trump for card in held)
    smallest = best.colour is not None and best not in rules.specials and best.rank == ranking.ranks[0]
    rook_against = ROOK in rules.deck and _holder(result, ROOK) not in result.side
    feats = {
        "every-point": ours.points == total,
        "every-trick": ours.tricks == rules.hand_size,
        "top-bid": own and result.bid in (MOON, rules.max_bid),
        "to-the-point": own and ours.points == needed < total,
        "last-gasp": own and before_last < needed < total and 6 * rules.count(last) >= total,
        "without-the-rook": own and rook_against and 4 * needed >= 3 * total,
        "short-trumps": own and result.trump in ranking.suits[:4] and 3 * trumps <= rules.hand_size,
        "buried-treasure": own and 6 * rules.count(ours.discard) >= total,
        "fine-partner": made and not own and 12 * needed >= 11 * total,
        "last-trick-set": has_set and before_last <= total - needed,
        "narrow-set": has_set and needed - result.bidders.points <= BID_STEP,
        "tables-turned": has_set and 3 * ours.points >= 2 * total,
        "discard-robbed": not bidding and 8 * rules.count(ours.discard) >= total,
        "smallest-card": smallest
        and _holder(result, best) == seat
        and ranking.suit[best] is not result.trump,
    }
    return (feat for feat, done in feats.items() if done)


def _holder(result: Result, card: Card) -> int:
    return next((seat for seat, hand in enumerate(result.deal.hands) if card in hand), result.bidder)


def _of_win(record: Record, results: Sequence[Result]) -> Iterator[str]:
    seat, totals, rivals = record.seat, results[-1].totals, record.rules.rivals_of(record.seat)
    theirs, levels = max(totals[rival] for rival in rivals), dict(enumerate(record.sitting.players))
    whole = totals[seat] >= WHOLE_GAME and not any(record.scores)
    feats = {
        "first-win": True,
        "comeback": furthest_behind(results, seat) >= FAR_BEHIND,
        "whisker": whole and 0 < totals[seat] - theirs <= 2 * BID_STEP,
        "in-the-hole": whole and theirs < 0,
        "three-hands": whole and len(results) <= 3,
        "three-sets": sum(not (it.made or seat in it.side) for it in results) >= 3,
        "no-bid": whole and not any(seat in it.side for it in results),
        "masters": whole and all(levels.get(rival) == "master" for rival in rivals),
    }
    return (feat for feat, done in feats.items() if done)
