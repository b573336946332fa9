"""Grading one decision from what the player could see. The tutor and the review both ask this."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from game.ai.auction import pass_wins
from game.cancel import Stop, never
from game.coach.evaluation import Choice, Survey, after_trump, duel, gap_between, survey
from game.coach.grades import THRESHOLDS, Grade, grade_of, scale, score_of
from game.coach.reasons.bids import is_fair_pass, is_push, is_sound
from game.coach.reasons.explain import alike, criticise, explain, is_careless, no_choice, same_discard
from game.coach.reasons.kinds import Plain, Reason
from game.coach.teaching import speak_against, speak_for
from game.core.actions import Action, Bid, Pass
from game.core.state import Phase
from game.core.view import View


class Judgement(Struct, frozen=True):
    actions: tuple[Action, ...]
    grade: Grade
    best: tuple[Action, ...]  # the player's own actions, if nothing was better
    loss: float  # in expected points of score
    reason: Reason  # against the choice if it is flagged, else for it
    choices: tuple[Choice, ...] = ()  # the advised one first; none if the choice was forced
    score: float = 100.0  # its part in the accuracy
    bad_habit: bool = False  # flagged as a plain waste, though no loss was proven
    gain: float = 0.0  # for a best choice, how far it is clearly ahead of the next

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
    if no_choice(view):
        return Judgement((action,), Grade.FORCED, (action,), 0.0, explain(view, action))
    found = survey(view, stop, also=action, to_grade=True)
    loss, closer = (0.0, found) if alike(view, action, found.best) else _loss(view, action, found, stop)
    grade, best, gain = grade_of(view.rules, loss), found.best, 0.0
    proven = grade not in (Grade.BEST, Grade.GOOD)
    # In a hopeless hand a plain waste costs little or nothing, but it is still a habit to be cured.
    careless = not proven and is_careless(view, action, best) and found.gaps[action].mean >= 0
    unsound = not proven and action != best and _is_unsound(view, action, found)
    if careless:
        grade = Grade.INACCURACY
    elif unsound:
        grade = Grade.GOOD
    elif grade is Grade.BEST:
        best, loss, gain = action, 0.0, _gain(view, action, found)
    if view.phase is Phase.BID and not unsound:  # its reason quotes the figures that the grade rests on
        found = closer
    if proven:
        reason = speak_against(view, action, closer, loss)
    elif careless:
        reason = speak_against(view, action, closer, loss)
        if isinstance(reason.kind, Plain) or not reason.causes:
            reason = replace(criticise(view, action, best, loss), habit=True)
    else:
        reason = speak_for(view, action, found)
    choices = _as_graded(view, action, closer if proven else found, None if unsound else loss)
    return Judgement(
        (action,), grade, (best,), loss, reason, choices, score_of(view.rules, loss), careless, gain
    )


def _is_unsound(view: View, action: Action, found: Survey) -> bool:
    """Whether it is a bid that risks a sure win, is too seldom made, or is a mere push."""
    own, passing = found.appraisals[action], found.appraisals.get(Pass())
    if passing is None or not isinstance(action, Bid):
        return False
    return pass_wins(view) or not is_sound(own, passing) or is_push(view, own, passing)


def _gain(view: View, action: Action, found: Survey) -> float:
    """The next bid up is always close behind, so a bid is set beside passing."""
    rivals = (
        gap
        for other, gap in found.gaps.items()
        if not alike(view, action, other) and not (isinstance(action, Bid) and isinstance(other, Bid))
    )
    return next((gap.mean for gap in sorted(rivals)[:1] if gap.is_clear(0)), 0.0)


def _as_graded(view: View, action: Action, found: Survey, loss: float | None) -> tuple[Choice, ...]:
    """The survey's figures, brought into line with the closer look that the grade rests on.

    An unsound bid has no `loss` to go by, and keeps the value of being left with it.
    """
    choices = []
    for choice in found.choices_with(action):
        if alike(view, action, choice.action):
            value = choice.value if loss is None else found.choices[0].value - loss
            choice = replace(choice, value=value, made=found.appraisals[action].made)
        elif alike(view, found.best, choice.action):
            choice = replace(choice, made=found.appraisals[found.best].made)
        choices.append(choice)
    advised = action if same_discard(action, found.best) else found.best
    return tuple(sorted(choices, key=lambda choice: (choice.action != advised, -choice.value)))


def _loss(view: View, action: Action, found: Survey, stop: Stop) -> tuple[float, Survey]:
    """What a choice loses, and the survey with any further deals for that choice and the best.

    To reach an inaccuracy, a loss must pass that and two standard errors, on fresh deals.
    """
    least, pair = THRESHOLDS[Grade.INACCURACY] * scale(view.rules), (found.best, action)
    first = found.gaps[action]
    if first.mean + first.error / 2 < least:
        return max(first.mean, 0.0), found
    # The best of several choices was picked for doing well on the first deals, which flatters it.
    best, own = duel(view, pair, 1, stop)
    if (gap := gap_between(best, own)).mean >= max(least, gap.error) and not gap.is_clear(least):
        more_best, more_own = duel(view, pair, 2, stop)
        best, own = best + more_best, own + more_own
        gap = gap_between(best, own)
    closer = found._replace(appraisals=found.appraisals | {found.best: best, action: own})
    # A loss that may be noise, or is only caution, is never reported as larger than a good choice's.
    proven = gap.is_clear(least) and not is_fair_pass(view, action, found.best, closer.appraisals)
    return (gap.mean if proven else min(max(gap.mean, 0.0), 0.99 * least)), closer
