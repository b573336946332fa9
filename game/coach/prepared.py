"""The pieces of a review, which the worker remembers, so that they can be worked out while play goes on."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, cast

from game.cancel import Stop, never
from game.coach import judging, review
from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.reasons.kinds import Plain, Reason
from game.coach.review import Decision, Luck
from game.formats.record import Record

T = TypeVar("T")
KEPT = 600  # pieces: those of some forty hands

_kept: OrderedDict[Hashable, object] = OrderedDict()


class Prepared(NamedTuple):
    judgements: dict[int, Judgement]  # by the action's number
    chances: list[tuple[int, float]] | None
    luck: Luck | None


def judgement(decision: Decision, stop: Stop = never) -> Judgement:
    if decision.auto:
        return Judgement((decision.action,), Grade.FORCED, (decision.action,), 0.0, Reason(Plain.AUTO_PLAYED))
    return _once(_turn_key(decision), lambda: judging.judge(decision.view, (decision.action,), stop))


def chances(hand: Record, seat: int, stop: Stop = never) -> list[tuple[int, float]]:
    return _once(_hand_key("chances", hand, seat), lambda: review.chances(hand, seat, stop))


def luck(hand: Record, seat: int, stop: Stop = never) -> Luck:
    return _once(_hand_key("luck", hand, seat), lambda: review.luck(hand, seat, stop))


def prepare(hand: Record, seat: int, stop: Stop = never) -> None:
    """Work out all that will stay true however the hand goes on."""
    for decision in review.decisions(hand, seat):
        judgement(decision, stop)
    if hand.replay().results:
        chances(hand, seat, stop)
        luck(hand, seat, stop)


def so_far(hand: Record, seat: int, stop: Stop = never) -> Prepared:
    """What is known of a hand already. It works nothing out."""
    known = {each.number: _kept.get(_turn_key(each)) for each in review.decisions(hand, seat)}
    return Prepared(
        {number: each for number, each in known.items() if isinstance(each, Judgement)},
        cast(list[tuple[int, float]] | None, _kept.get(_hand_key("chances", hand, seat))),
        cast(Luck | None, _kept.get(_hand_key("luck", hand, seat))),
    )


def _turn_key(decision: Decision) -> Hashable:
    return decision.view, decision.action, decision.auto


def _hand_key(piece: str, hand: Record, seat: int) -> Hashable:
    return piece, hand.rules, hand.dealer, hand.scores, hand.hands_played, hand.actions, seat


def _once(key: Hashable, work_out: Callable[[], T]) -> T:
    if key not in _kept:
        _kept[key] = work_out()
        if len(_kept) > KEPT:
            _kept.popitem(last=False)
    return cast(T, _kept[key])
