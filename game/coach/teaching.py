"""Choosing what a choice is set beside, so that its reason says something worth knowing."""

from msgspec.structs import replace

from game.coach.evaluation import Survey, gap_between
from game.coach.grades import scale
from game.coach.reasons import bids, measured
from game.coach.reasons.explain import explain, no_choice
from game.coach.reasons.kinds import Plain, Reason
from game.core.actions import Action
from game.core.state import Phase
from game.core.view import View

TELLING = 1.5  # the least gap that is worth explaining, in a hand of 120 points


def speak_for(view: View, action: Action, found: Survey) -> Reason:
    """What a choice is for, beside the best of those that it clearly beats. It never says "you"."""
    if no_choice(view):
        return explain(view, action)
    if view.phase is Phase.BID:
        return bids.reason_for(view, action, found.appraisals, found.best)
    own, least = found.appraisals[action], TELLING * scale(view.rules)
    for rival in (found.appraisals[choice.action] for choice in found.choices):
        if gap_between(own, rival).is_clear(least):
            return measured.reason_for(view, own, rival)
    reason = measured.with_whole_discard(view, action, explain(view, action))
    if reason.kind is not Plain.NO_RULE:
        return reason
    equal = view.phase is Phase.PLAY and all(
        abs(gap.mean) + gap.error < least / 5 for gap in found.gaps.values()
    )
    return replace(reason, kind=Plain.ALL_EQUAL if equal else Plain.CLOSE)


def speak_against(view: View, action: Action, found: Survey, loss: float) -> Reason:
    """Why a choice is worse than the best."""
    if view.phase is Phase.BID:
        return bids.reason_against(view, action, found.appraisals, found.best, loss)
    return measured.reason_against(view, found.appraisals[action], found.appraisals[found.best], loss)
