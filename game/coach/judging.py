"""Grading one decision from what the player could see. The tutor and the review both ask this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from game.cancel import Stop, never
from game.coach.evaluation import Choice, Players, after_trump, choices_of, weigh
from game.coach.grades import Grade, grade_of, scale
from game.coach.reasons.contrast import causes_of
from game.coach.reasons.explain import alike, criticise, explain, is_careless, no_choice
from game.coach.reasons.kinds import Reason
from game.core.actions import Action, Bid, Pass
from game.core.state import Phase
from game.core.view import View

if TYPE_CHECKING:
    from game.ai.search.analysis import Analysis

TELLING = 1.5  # the least gap that is worth explaining, in a hand of 120 points


class Judgement(Struct, frozen=True):
    actions: tuple[Action, ...]
    grade: Grade
    best: tuple[Action, ...]  # the player's own actions, if nothing was better
    loss: float  # in expected points of score
    reason: Reason  # against the choice if it is flagged, else for it
    choices: tuple[Choice, ...] = ()  # the advised one first; none if the choice was forced
    bad_habit: bool = False  # flagged as a plain waste, though no loss was proven
    gain: float = 0.0  # for a best choice, how far it is clearly ahead of the next

    @property
    def flagged(self) -> bool:
        return self.grade is Grade.INACCURACY or self.serious

    @property
    def serious(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)


def judge(view: View, actions: Sequence[Action], players: Players = (), stop: Stop = never) -> Judgement:
    """Grade one legal action, or a trump with its discard. Of those two, the worse half is reported."""
    action = actions[0]
    if forced := no_choice(view):
        first = Judgement((action,), Grade.FORCED, (action,), 0.0, forced)
    else:
        first = judgement_of(view, action, weigh(view, players, (action,), stop))
    if len(actions) == 1:
        return first
    trump, discard = actions
    second = judge(after_trump(view, trump), (discard,), players, stop)
    if (second.flagged, second.loss) >= (first.flagged, first.loss) and second.grade is not Grade.FORCED:
        return replace(second, actions=(trump, discard), best=(trump, *second.best))
    better = first.best[0]
    follow_up = discard if better == trump else weigh(after_trump(view, better), stop=stop).best
    return replace(first, actions=(trump, discard), best=(better, follow_up))


def judgement_of(view: View, action: Action, found: Analysis) -> Judgement:
    own, best, loss = found.appraisals[action], found.best, loss_in(found, action)
    grade = grade_of(view.rules, loss)
    judgement = Judgement((action,), grade, (best,), loss, Reason(), choices_of(found, action))
    if is_error(view, action, found):
        reason = criticise(view, action, best, causes_of(view, found, best, action))
        if judgement.flagged:
            return replace(judgement, reason=reason)
        return replace(judgement, reason=reason, grade=Grade.INACCURACY, bad_habit=True)
    judgement = replace(judgement, reason=speak_for(view, action, found))
    if judgement.grade is Grade.GOOD or (view.phase is Phase.BID and not own.allowed):
        return replace(judgement, grade=Grade.GOOD)
    rival = _rival(view, action, found, 0)
    gain = loss_in(found, rival) if rival else 0.0
    return replace(judgement, best=(action,), loss=0.0, gain=gain)


def is_error(view: View, action: Action, found: Analysis) -> bool:
    """In a hopeless hand a plain waste costs little or nothing, but it is still a habit to be cured."""
    if grade_of(view.rules, loss_in(found, action)) not in (Grade.BEST, Grade.GOOD):
        return True
    return found.appraisals[action].gap >= 0 and is_careless(view, action, found.best)


def loss_in(found: Analysis, action: Action) -> float:
    return found.appraisals[found.best].value - found.appraisals[action].value


def speak_for(view: View, action: Action, found: Analysis) -> Reason:
    """What a choice is for: a bid beside a pass, and any other beside the best that it clearly beats."""
    rival: Action | None
    if view.phase is Phase.BID:
        bids = (other for other in found.appraisals if isinstance(other, Bid))
        rival = Pass() if isinstance(action, Bid) else min(bids, key=lambda bid: bid.amount, default=None)
    else:
        rival = _rival(view, action, found, loss_in(found, action) + TELLING * scale(view.rules))
    rival = rival if rival in found.appraisals else None
    return explain(view, action, rival, causes_of(view, found, action, rival))


def _rival(view: View, action: Action, found: Analysis, least: float) -> Action | None:
    """The best of the really different choices that lose this much. The next bid up is never one."""
    others = (other for other in found.appraisals if not (isinstance(action, Bid) and isinstance(other, Bid)))
    return next((it for it in others if not alike(view, action, it) and loss_in(found, it) >= least), None)
