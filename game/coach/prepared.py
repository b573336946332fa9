"""The pieces of a review, which the worker remembers, so that they can be worked out while play goes on."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, cast

from cachetools import LRUCache

from game.cancel import Stop, never
from game.coach import judging, review
from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.reasons.kinds import Plain, Reason
from game.coach.review import Decision, Luck
from game.formats.record import Record

T = TypeVar("T")
KEPT = 600  # pieces: those of some forty hands

_kept: LRUCache[Hashable, object] = LRUCache(KEPT)


class Prepared(NamedTuple):
    judgements: dict[int, Judgement]  # by the action's number
    chances: list[tuple[int, float]] | None
    luck: Luck | None


def judgement(decision: Decision, stop: Stop = never) -> Judgement:
    if decision.auto:
        return Judgement((decision.action,), Grade.FORCED, (decision.action,), 0.0, Reason(Plain.AUTO_PLAYED))
    view, actions = decision.view, (decision.action,)
    return _once(_turn_key(decision), lambda: judging.judge(view, actions, decision.players, stop))


def chances(hand: Record, seat: int, stop: Stop = never) -> list[tuple[int, float]]:
    """After a choice of the seat's own, the graph has the figure that the hint and the grade gave for it."""

    def graph() -> list[tuple[int, float]]:
        own = {
            each.number: choice.made
            for each in review.decisions(hand, seat)
            for choice in judgement(each, stop).choices
            if choice.action == each.action
        }
        return [(number, own.get(number, chance)) for number, chance in review.chances(hand, seat, stop)]

    return _once(_hand_key("chances", hand, seat), graph)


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
    return decision.view, decision.action, decision.auto, decision.players


def _hand_key(piece: str, hand: Record, seat: int) -> Hashable:
    return piece, hand.rules, hand.dealer, hand.scores, hand.hands_played, hand.actions, seat


def _once(key: Hashable, work_out: Callable[[], T]) -> T:
    if key not in _kept:
        _kept[key] = work_out()
    return cast(T, _kept[key])
