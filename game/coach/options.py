"""Why not this one? The rank, value and reason of any legal choice, by any seat, from that seat's view."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.cancel import Stop, never
from game.coach.evaluation import survey
from game.coach.grades import Grade, scale
from game.coach.judging import Judgement, judge
from game.coach.reasons.bids import is_fair_pass
from game.coach.reasons.explain import alike
from game.coach.reasons.kinds import Reason
from game.coach.teaching import TELLING, speak_against, speak_for
from game.core.actions import Action
from game.core.legal import check
from game.core.view import View


class Option(Struct, frozen=True):
    action: Action
    rank: int  # from 1; choices of the same value share one
    value: float  # the seat's expected score less the other side's
    behind: float  # the best choice, in that value
    made: float  # the chance that the contract is made
    merit: Reason  # what speaks for it; this never says "you", so it can explain another seat's move
    fault: Reason | None  # why it is worse than the best, if it clearly is

    @property
    def reason(self) -> Reason:
        return self.fault or self.merit


def options(view: View, also: Action | None = None, stop: Stop = never) -> tuple[Option, ...]:
    """Every legal choice, best first. Of discards and calls it is the sensible ones, and `also`."""
    if also:
        check(view, view.hand, also)
    found, listed = survey(view, stop, also=also), []
    choices = found.choices_with(also)
    for choice in choices:
        action, gap = choice.action, found.gaps[choice.action]
        behind = found.choices[0].value - choice.value
        excused = is_fair_pass(view, action, found.best, found.appraisals)
        worse = gap.is_clear(TELLING * scale(view.rules)) and not excused
        listed.append(
            Option(
                action,
                1 + sum(other.value > choice.value for other in choices),
                choice.value,
                behind,
                choice.made,
                speak_for(view, action, found),
                speak_against(view, action, found, behind) if worse else None,
            )
        )
    return tuple(listed)


def graded_options(view: View, made: Action, stop: Stop = never) -> tuple[Option, ...]:
    """For another seat's move, which has no grade yet: it is faulted no sooner than the player's would be."""
    return as_graded(view, options(view, made, stop), judge(view, (made,), stop))


def as_graded(view: View, listed: Sequence[Option], judgement: Judgement) -> tuple[Option, ...]:
    """Brought into line with the grade of the choice that was made, which rests on a closer look at it."""
    own, top, revised = judgement.actions[0], listed[0].value, []
    for option in listed:
        if alike(view, own, option.action) and (judgement.loss or judgement.grade is not Grade.GOOD):
            fault = judgement.reason if judgement.flagged and option.action == own else option.fault
            fault = None if judgement.grade is Grade.BEST else fault
            option = replace(option, value=top - judgement.loss, behind=judgement.loss, fault=fault)
        revised.append(option)
    revised.sort(key=lambda option: (-option.value, option.action != judgement.best[0]))
    return tuple(
        replace(each, rank=1 + sum(other.value > each.value for other in revised)) for each in revised
    )
