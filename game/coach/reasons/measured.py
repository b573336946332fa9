"""The reason for a card, a trump, a discard or a call: what differs from its rival, largest cause first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.coach.reasons.cause_words import EXCEPTIONS
from game.coach.reasons.contrast import Contrast, Shift
from game.coach.reasons.evidence import bears_out
from game.coach.reasons.explain import faults, merits
from game.coach.reasons.kinds import Cause, Fault, Merit, Plain, Reason
from game.coach.reasons.settling import settled, settled_apart
from game.core.actions import Action, Discard, Play
from game.core.view import View

if TYPE_CHECKING:
    from game.ai.search.appraisal import Appraisal

FAIR_PART = 0.4  # of the largest means of gaining: a fact that accounts for less is not why
NOTABLE = 5  # per cent: a smaller change in the contract is told only if it is the largest cause
MOST_PARTS = 3
# The fate of the trick is the first thing to know, though the rival may heed it too.
_SETTLED_TRICK = (Merit.TRICK_LOST, Merit.TRICK_LOST_CHEAPLY, Merit.FEED)


def reason_for(view: View, choice: Appraisal, rival: Appraisal) -> Reason:
    """Why a choice does better than a rival. It never says "you"."""
    shared = {merit.kind for merit in merits(view, rival.action)}
    own = list(merits(view, choice.action))
    if isinstance(choice.action, Play):
        facts = [merit for merit in own if merit.kind not in shared]
    else:
        facts = sorted(own, key=lambda merit: (merit.kind is Merit.KEEP_STRENGTH, merit.kind in shared))
    reason = _reason(view, choice, rival, facts, settled(view, choice.action))
    if own and (reason.kind is Plain.NO_RULE or (own[0].kind in shared and own[0].kind in _SETTLED_TRICK)):
        reason = replace(own[0], causes=reason.causes, compared=reason.compared)
    return with_whole_discard(view, choice.action, reason)


def reason_against(view: View, choice: Appraisal, better: Appraisal, loss: float) -> Reason:
    facts = list(faults(view, choice.action, better.action))
    reason = _reason(view, better, choice, facts, settled_apart(view, better.action, choice.action))
    if reason.kind is Plain.NO_RULE:
        reason = next(iter(facts), Reason(Plain.FIGURES, points=round(loss)))
    return replace(reason, compared=(better.action, choice.action), against=True)


def with_whole_discard(view: View, action: Action, reason: Reason) -> Reason:
    """A discard does several things at once, so its reason names one more of them."""
    if not isinstance(action, Discard):
        return reason
    others = (merit for merit in merits(view, action) if merit.kind not in (reason.kind, Merit.KEEP_STRENGTH))
    return replace(reason, also=tuple(others)[:1])


def _reason(
    view: View, better: Appraisal, worse: Appraisal, facts: list[Reason], certain: tuple[Cause, ...]
) -> Reason:
    contrast, pair = Contrast(view, better, worse), (better.action, worse.action)
    means = contrast.means()
    if isinstance(better.action, Play):
        fact, mean = _borne_out(view, facts, means, pair)
    else:  # these shape every trick: no one card bears most such facts out
        named = (
            (fact, shift)
            for shift in means[:2]
            for fact in facts
            if fact.card and fact.card == shift.cause.card
        )
        fact, mean = next(named, (next(iter(facts), None), contrast.points() or next(iter(means), None)))
    game, contract = contrast.game(), None if certain else contrast.contract()
    if mean and contract and not game and mean.size > contract.size:
        shifts = (
            [mean, contract] if abs(contract.cause.chance - contract.cause.otherwise) >= NOTABLE else [mean]
        )
    else:
        shifts = list(filter(None, (game or contract, mean)))
        if fact and (certain or len(shifts) > 1) and mean and not _adds_to(fact, mean.cause):
            shifts.pop()
    if (
        not fact and len(shifts) == 1 and mean and not _is_near(view, mean)
    ):  # say how the far gain comes about
        shifts += [shift for shift in means if _is_near(view, shift)][:1]
    causes = (*certain, *(shift.cause for shift in shifts))
    exception = _exception(view, *pair) if causes else None
    if shifts and len(causes) + bool(fact) + bool(exception) < MOST_PARTS and (hinge := contrast.hinge()):
        causes += (hinge,)
    reason = fact or Reason(Plain.MEASURED if causes else Plain.NO_RULE)
    return replace(reason, causes=causes, compared=pair, exception=exception)


def _borne_out(
    view: View, facts: list[Reason], means: list[Shift], pair: tuple[Action, Action]
) -> tuple[Reason | None, Shift | None]:
    """The most telling fact from which one of the larger gains comes, and that gain."""
    large = [shift for shift in means if shift.size >= FAIR_PART * means[0].size]
    borne = ((fact, shift) for fact in facts for shift in large if bears_out(view, shift.cause, fact, *pair))
    near = (shift for shift in large if _is_near(view, shift))
    return next(borne, (None, next(near, means[0] if means else None)))


def _is_near(view: View, shift: Shift) -> bool:
    """Whether it is about cards that the player can see, which makes it easier to follow."""
    return shift.cause.card in (None, *view.hand, *view.trick.cards)


def _adds_to(fact: Reason, cause: Cause) -> bool:
    """Feeding one counter may be right because it leaves the next chance to another."""
    return fact.kind in (Merit.FEED, Fault.MISSED_FEED) and cause.card not in (fact.card, fact.better)


def _exception(view: View, better: Action, worse: Action) -> Merit | None:
    """The lesson that speaks for the worse choice, where none speaks for the better."""
    if any(merit.kind in (*EXCEPTIONS, Merit.CASH) for merit in merits(view, better)):
        return None
    kinds = {merit.kind for merit in merits(view, worse)}
    if isinstance(better, Play) and view.ranking.suit[better.card] is view.trump:
        kinds.discard(Merit.TRUMP_IN)
    return next((lesson for lesson in EXCEPTIONS if lesson in kinds), None)
