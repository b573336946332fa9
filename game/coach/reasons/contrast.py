"""What differs between two choices that were played out on the same deals."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import fsum, sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from game.coach.reasons.kinds import Cause, Causes, Effect
from game.core.actions import Action, Bid, Discard, Pass, Play
from game.core.cards import Card, Colour
from game.core.counting import Count
from game.core.state import Phase
from game.core.view import View

if TYPE_CHECKING:
    from game.ai.search.analysis import Analysis
    from game.ai.search.appraisal import Appraisal, Ending

Test = Callable[["Ending", dict[Card, int]], object]

LEAST_SHIFT = 0.02  # in the chance of something
FAIR_PART, MOST_MEANS = 0.35, 4  # a means of gaining is told if it is this much of the largest
AT_STAKE = 20  # per cent: the game is spoken of where it ends this often
# A hidden fact must be neither rare nor all but certain, hold most of the difference, and beat the many
# others that are tried by more than luck could.
HINGE_CHANCES, HINGE_SHARE, HINGE_ERRORS = (0.08, 0.85), 0.75, 3.0


class Shift(NamedTuple):
    cause: Cause
    size: float  # roughly what it is worth, in points of score


def causes_of(view: View, found: Analysis, action: Action, rival: Action | None) -> Causes:
    """The figures for a choice beside its rival, or alone."""
    own = found.appraisals[action]
    other = found.appraisals[rival] if rival else own
    contrast = Contrast(view, own, other)
    gain = [Cause(Effect.GAIN, points=round(own.value - other.value))] if rival else []
    if view.phase is Phase.BID:
        return (*contrast.game(), *_auction(own, other, found.appraisals.get(Pass())), *gain)
    made = _percent(own.made), _percent(other.made)
    contract = Cause(Effect.MAKE, *made, bid=view.bid)
    if not view.with_bidder(view.seat):
        contract = Cause(Effect.SET, 100 - made[0], 100 - made[1], seat=view.bidder)
    if not rival:
        return (contract,)
    return (*contrast.game(), contract, *contrast.means(), *filter(None, [contrast.hinge()]), *gain)


def _auction(own: Appraisal, other: Appraisal, passing: Appraisal | None) -> Iterator[Cause]:
    """The chance of each bid, and who plays the hand after the first of them and after a pass."""
    bids = {each.action.amount: each for each in (own, other) if isinstance(each.action, Bid)}
    for amount, each in bids.items():
        yield Cause(Effect.BID_CHANCE, _percent(each.made), bid=amount, points=round(each.points))
    ways = [(Effect.THEY_PLAY, passing, False), (Effect.PARTNER_PLAYS, passing, True)]
    for effect, choice, ours in (*ways, (Effect.OUTBID, next(iter(bids.values()), None), False)):
        endings = choice.endings if choice else ()
        made = [ending.made for ending in endings if ending.bidding is ours]
        if 2 * len(made) > len(endings):
            yield Cause(effect, _percent(fmean(made)), _percent(len(made) / len(endings)))


def highest_bid(view: View, seat: int) -> int:
    return max((call.amount for at, call in view.turns if at == seat and isinstance(call, Bid)), default=0)


def _percent(chance: float) -> int:
    return round(100 * chance)


class Contrast:
    def __init__(self, view: View, better: Appraisal, worse: Appraisal) -> None:
        self.view, self.better, self.worse = view, better, worse

    def game(self) -> Iterator[Cause]:
        for effect, result in ((Effect.WIN_GAME, 1), (Effect.LOSE_GAME, -1)):
            chance, otherwise = (
                _percent(fmean(ending.game == result for ending in each.endings))
                for each in (self.better, self.worse)
            )
            if max(chance, otherwise) >= AT_STAKE:
                yield Cause(effect, chance, otherwise)

    def means(self) -> list[Cause]:
        """The main ways in which the better choice wins points, the largest first."""
        shifts = filter(None, (*self._bonuses(), *self._counters(), *self._tricks()))
        ranked = sorted(shifts, key=lambda shift: -shift.size)[:MOST_MEANS]
        means = [shift.cause for shift in ranked if shift.size >= FAIR_PART * ranked[0].size]
        more, fewer = round(self.better.points), round(self.worse.points)
        if self.view.phase is not Phase.PLAY and more > fewer + 1:  # such a choice shapes every trick
            return [Cause(Effect.POINTS, otherwise=fewer, points=more), *means[:2]]
        return means

    def hinge(self) -> Cause | None:
        """The hidden fact without which the two choices would do much the same, if there is one."""
        if self.view.phase is not Phase.PLAY:
            return None
        gaps = [
            one.value - other.value
            for one, other in zip(self.better.endings, self.worse.endings, strict=True)
        ]
        deals, total = len(gaps), fsum(gaps)
        spread = sqrt(max(fmean(gap * gap for gap in gaps) - (total / deals) ** 2, 0))
        best, strongest = None, HINGE_ERRORS
        for cause, holds in self._hidden_facts() if total > 0 and spread else ():
            inside = [gap for gap, hands in zip(gaps, self.better.hands, strict=True) if holds(hands)]
            count, part = len(inside), fsum(inside)
            if HINGE_CHANCES[0] <= count / deals <= HINGE_CHANCES[1] and part >= HINGE_SHARE * total:
                apart = part / count - (total - part) / (deals - count)
                errors = apart / (spread * sqrt(1 / count + 1 / (deals - count)))
                if errors > strongest:
                    best, strongest = replace(cause, chance=round(100 * count / deals)), errors
        if best is None or best.seat is None:
            return best
        return replace(best, bid=highest_bid(self.view, best.seat), ours=bool(self.view.with_me(best.seat)))

    def _bonuses(self) -> Iterator[Shift | None]:
        view, rules = self.view, self.view.rules
        total = rules.total_points
        if bonus := rules.sweep_bonus:
            yield self._shift(Cause(Effect.SWEEP), bonus, lambda ending, __: ending.points == total)
            yield self._shift(Cause(Effect.SWEPT), bonus, lambda ending, __: not ending.points, welcome=False)
        if bonus := rules.most_tricks_bonus:
            cause = Cause(Effect.MOST_TRICKS, points=bonus)
            yield self._shift(cause, 2 * bonus, lambda ending, __: 2 * ending.tricks > rules.hand_size)
        prize = round(fmean(ending.last_prize for ending in self.better.endings))
        if view.phase is Phase.PLAY and prize >= 2:
            cause = Cause(Effect.LAST_TRICK, points=prize)
            yield self._shift(cause, 2 * prize, lambda ending, __: ending.took_last)

    def _counters(self) -> Iterator[Shift | None]:
        view = self.view
        gone = {card for trick in view.tricks for card in trick.cards}
        if view.phase is Phase.PLAY:
            gone.update(view.discard)
        for card, points in view.rules.points.items():
            if points and card not in gone:
                yield self._shift(
                    Cause(Effect.COUNTER, card=card, points=points), 2 * points, _captures(card)
                )

    def _tricks(self) -> Iterator[Shift | None]:
        """A trick is a means to points, so it counts for less than the points themselves."""
        view, rules, better = self.view, self.view.rules, self.better.action
        usual = rules.total_points / rules.hand_size / 2
        if isinstance(better, Play) and isinstance(worse := self.worse.action, Play):
            worth = usual + 2 * (rules.count(view.trick.cards) + rules.trick_points)
            yield self._shift(Cause(Effect.THIS_TRICK), worth, _captures(better.card), _captures(worse.card))
        for card in view.hand:
            if better != Play(card):
                shift = self._shift(Cause(Effect.LATER_TRICK, card=card), usual, _wins_with(card))
                if shift and _parts_with(self.worse.action, card) and not shift.cause.otherwise:
                    shift = shift._replace(cause=replace(shift.cause, effect=Effect.KEPT))
                yield shift

    def _shift(
        self, cause: Cause, worth: float, test: Test, if_worse: Test | None = None, welcome: bool = True
    ) -> Shift | None:
        """How much likelier the better choice makes something, or unlikelier if it is not `welcome`."""
        good = [bool(test(ending, self.better.bits)) for ending in self.better.endings]
        bad = [bool((if_worse or test)(ending, self.worse.bits)) for ending in self.worse.endings]
        deals, gained = len(good), (sum(good) - sum(bad)) * (1 if welcome else -1)
        changed = sum(one != other for one, other in zip(good, bad, strict=True))
        if gained < max(LEAST_SHIFT * deals, 2 * sqrt(changed), 1):
            return None
        chance, otherwise = (round(100 * sum(each) / deals) for each in (good, bad))
        return Shift(replace(cause, chance=chance, otherwise=otherwise), worth * gained / deals)

    def _hidden_facts(self) -> Iterator[tuple[Cause, Callable[[tuple[int, ...]], object]]]:
        """Who has each of the strongest cards and the counters still out, and who is out of a colour."""
        view, count, bits = self.view, Count(self.view), self.better.bits
        others = [seat for seat in view.rules.seats if seat != view.seat]
        rivals = [seat for seat in others if view.with_me(seat) is False]
        chosen = [each.action.card for each in (self.better, self.worse) if isinstance(each.action, Play)]
        # A card of some other colour may go with the difference, but a player could not see why.
        for suit in dict.fromkeys(
            (count.trump, *map(view.ranking.suit.__getitem__, (*view.trick.cards[:1], *chosen)))
        ):
            cards = count.out[suit]
            for card in (card for place, card in enumerate(cards) if place < 2 or view.rules.points[card]):
                for seat in others:
                    yield Cause(Effect.HOLDS, card=card, seat=seat), _holding([seat], bits[card])
                if 1 < len(rivals) < len(others):
                    yield Cause(Effect.RIVAL_HOLDS, card=card), _holding(rivals, bits[card])
            if cards and isinstance(suit, Colour):
                for seat in others:
                    yield (
                        Cause(Effect.VOID, seat=seat, colour=suit),
                        _lacking(seat, sum(map(bits.__getitem__, cards))),
                    )


def _parts_with(action: Action, card: Card) -> bool:
    return card in action.cards if isinstance(action, Discard) else action == Play(card)


def _captures(card: Card) -> Test:
    return lambda ending, bits: ending.captured & bits[card]


def _wins_with(card: Card) -> Test:
    """A seat's own card is among its tricks only if that card won one."""
    return lambda ending, bits: ending.won & bits[card]


def _holding(seats: list[int], bit: int) -> Callable[[tuple[int, ...]], object]:
    if len(seats) == 1:
        return lambda hands: hands[seats[0]] & bit
    return lambda hands: any(hands[seat] & bit for seat in seats)


def _lacking(seat: int, cards: int) -> Callable[[tuple[int, ...]], object]:
    return lambda hands: not hands[seat] & cards
