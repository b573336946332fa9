"""The last tricks are few enough to work out: each card is tried on deals that fit the view."""

import random
from collections.abc import Iterator
from functools import cache, partial
from operator import add, sub

from game.ai.club.odds import leaning
from game.ai.club.open_ending import Hands, OpenEnding
from game.core.cards import Card, Cards
from game.core.counting import Count
from game.core.scoring import hand_scores, may_go_out, points_needed, winners
from game.core.view import View

TRICKS = 3
WORK = 4000  # cards dealt and tried in one decision: a count, so that an answer can be repeated
FEWEST_DEALS, MOST_DEALS = 4, 80
DOUBT = 2.2  # a card is dropped when it is this many standard errors behind
_DEALING_TRIES = 30
_ODD_DISCARD = 0.25  # the least leaning to bury a side card, so that odd discards are tried too


def best_in_ending(count: Count, cards: Cards) -> list[Card]:
    """Those of these cards that score best, were the unseen cards then laid open."""
    view, jobs = count.view, {card: count.likeness(card) for card in cards}
    results: dict[Card, list[int]] = {card: [] for card in {job: card for card, job in jobs.items()}.values()}
    if len(results) == 1:
        return list(cards)
    unseen = [card for suit in count.out.values() for card in suit]
    ending, worth = OpenEnding(view, [*view.hand, *unseen]), cache(partial(_worth, view))
    solved: dict[tuple[Cards, ...], dict[Card, int]] = {}
    for number, hands in enumerate(_deals(count, unseen), 1):
        if (deal := tuple(hands)) not in solved:
            holders = (seat for seat in view.rules.seats if view.called in hands[seat])
            side = view.side_with(next(holders, view.partner))
            taken = ending.bidders_points(hands, side, list(results))
            solved[deal] = {card: worth(side, points) for card, points in zip(results, taken, strict=True)}
        for card, scores in results.items():
            scores.append(solved[deal][card])
        if number >= FEWEST_DEALS:
            best = max(results.values(), key=sum)
            results = {card: scores for card, scores in results.items() if not _is_behind(scores, best)}
            if len(results) == 1 or number == MOST_DEALS or ending.work + number * len(unseen) > WORK:
                break
    most = max(map(sum, results.values()))
    best_jobs = [jobs[card] for card, scores in results.items() if sum(scores) == most]
    return [card for card in cards if jobs[card] in best_jobs]


def _is_behind(scores: list[int], best: list[int]) -> bool:
    gaps = list(map(sub, best, scores))
    return sum(gaps) ** 2 > DOUBT**2 * sum([gap * gap for gap in gaps])


def _worth(view: View, side: tuple[int, ...], points: int) -> int:
    """The seat's score less the other side's. To win or lose the game counts for two whole hands more."""
    rules = view.rules
    scored = hand_scores(rules, side, view.bid, points, rules.total_points - points)
    rival = next(seat for seat in rules.seats if (seat in side) != (view.seat in side))
    going_out = may_go_out(rules, side, points >= points_needed(rules, view.bid))
    won = winners(rules, tuple(map(add, view.scores, scored)), going_out, view.hands_played + 1)
    game = 0 if not won else 1 if view.seat in won else -1
    return scored[view.seat] - scored[rival] + 2 * rules.total_points * game


def _deals(count: Count, unseen: list[Card]) -> Iterator[Hands]:
    """Likely deals, for as long as they can be found."""
    view, rng = count.view, random.Random(0)  # a partner who always does the same thing can be read
    known = [*(view.hand if seat == view.seat else () for seat in view.rules.seats), view.discard]
    sizes = [*map(view.cards_held, view.rules.seats), view.rules.widow]
    empty = list(map(sub, sizes, map(len, known)))
    for any_discard in (False, True):
        homes = [(card, _homes(count, card, empty, any_discard)) for card in unseen]
        homes.sort(key=lambda pair: len(pair[1]))
        failures = 0
        while failures < _DEALING_TRIES:
            hands, room = known.copy(), empty.copy()
            for card, places in homes:
                home, whole = None, 0.0
                for place, lean in places:
                    whole += (claim := room[place] * lean)
                    if rng.random() * whole < claim:
                        home = place
                if home is None:
                    failures += 1
                    break
                hands[home] += (card,)
                room[home] -= 1
            else:
                failures = 0
                yield hands


def _homes(count: Count, card: Card, room: list[int], any_discard: bool) -> list[tuple[int, float]]:
    """Where an unseen card may lie, and how it leans to each place. The discard follows the seats."""
    view = count.view
    kept, buried = leaning(count, card)
    seats = [seat for seat in view.rules.seats if room[seat] and count.may_hold(seat, card)]
    homes = [(seat, kept if seat == view.bidder else 1.0) for seat in seats]
    barred = view.rules.points[card] and view.rules.discard_counters == "banned"
    usual = count.ranking.suit[card] is not count.trump and not barred
    if buried and (usual or any_discard or not homes):
        homes.append((view.rules.players, max(buried, _ODD_DISCARD)))
    return homes
