"""Grading one decision from what the player could see. The tutor and the review both ask this."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from game.cancel import never
from game.coach.evaluation import Choice, Gap, Stop, Survey, after_trump, duel, survey, with_chance
from game.coach.evaluation import can_judge as can_judge
from game.coach.grades import THRESHOLDS, grade_of, scale, score_of
from game.coach.grades import Grade as Grade
from game.coach.reasons.explain import alike, criticise, explain, is_careless, no_choice
from game.coach.reasons.kinds import Reason
from game.core.actions import Action
from game.core.view import View


class Judgement(Struct, frozen=True):
    actions: tuple[Action, ...]
    grade: Grade
    best: tuple[Action, ...]  # the player's own actions, if nothing was better
    loss: float  # in expected points of score
    reason: Reason  # against the choice if it is flagged, else for it
    choices: tuple[Choice, ...] = ()
    score: float = 100.0  # its part in the accuracy
    bad_habit: bool = False  # flagged as a plain waste, though no loss was proven

    @property
    def flagged(self) -> bool:
        return self.grade is Grade.INACCURACY or self.serious

    @property
    def serious(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)


def judge(view: View, actions: Sequence[Action], stop: Stop = never) -> Judgement:
    """Grade one legal action, or a trump with its discard. Of those two, the worse half is reported."""
    first = _judge(view, actions[0], stop)
    if len(actions) == 1:
        return first
    trump, discard = actions
    second = _judge(after_trump(view, trump), discard, stop)
    if (second.flagged, second.loss) >= (first.flagged, first.loss) and second.grade is not Grade.FORCED:
        return replace(second, actions=(trump, discard), best=(trump, *second.best))
    better = first.best[0]
    follow_up = discard if better == trump else survey(after_trump(view, better), stop).best
    return replace(first, actions=(trump, discard), best=(better, follow_up))


def accuracy(judgements: Iterable[Judgement]) -> float | None:
    """From 0 to 100, over the real decisions. None if there were none."""
    scores = [judgement.score for judgement in judgements if judgement.grade is not Grade.FORCED]
    return fmean(scores) if scores else None


def _judge(view: View, action: Action, stop: Stop) -> Judgement:
    if forced := no_choice(view):
        return Judgement((action,), Grade.FORCED, (action,), 0.0, forced)
    found = survey(view, stop)
    loss = 0.0 if alike(view, action, found.best) else _loss(view, action, found, stop)
    grade, best = grade_of(view.rules, loss), found.best
    proven = grade not in (Grade.BEST, Grade.GOOD)
    # In a hopeless hand a plain waste costs little or nothing, but it is still a habit to be cured.
    careless = not proven and is_careless(view, action, best) and found.gaps[action].mean >= 0
    if careless:
        grade = Grade.INACCURACY
    elif grade is Grade.BEST:
        best, loss = action, 0.0
    reason = criticise(view, action, best, loss) if proven or careless else explain(view, action)
    reason, score = with_chance(reason, found.choices), score_of(view.rules, loss)
    return Judgement((action,), grade, (best,), loss, reason, found.choices, score, careless)


def _loss(view: View, action: Action, found: Survey, stop: Stop) -> float:
    """What a choice loses. To reach an inaccuracy it must pass that and two standard errors, twice over."""
    least, pair = THRESHOLDS[Grade.INACCURACY] * scale(view.rules), (found.best, action)
    first = found.gaps.get(action)
    if first is None or (first.mean >= least / 2 and not first.is_clear(least)):
        first = Gap((first.differences if first else ()) + duel(view, pair, 1, stop).differences)
    if not first.is_clear(least):
        return _unproven(first, least)
    # The best of several choices was picked for doing well on the first deals, which flatters it.
    fresh = duel(view, pair, 2, stop)
    if fresh.mean >= least / 2 and not fresh.is_clear(least):
        fresh = Gap(fresh.differences + duel(view, pair, 3, stop).differences)
    return fresh.mean if fresh.is_clear(least) else _unproven(fresh, least)


def _unproven(gap: Gap, least: float) -> float:
    """A loss that may be noise is never reported as larger than a good choice's."""
    return min(max(gap.mean, 0.0), 0.99 * least)
