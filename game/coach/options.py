"""Why not this one? The rank, value and reason of any legal choice, by any seat, from that seat's view."""

from msgspec import Struct

from game.cancel import Stop, never
from game.coach.evaluation import Players, choices_of, weigh
from game.coach.grades import Grade
from game.coach.judging import judgement_of, speak_for
from game.coach.reasons.kinds import Reason
from game.core.actions import Action
from game.core.legal import check
from game.core.view import View


class Option(Struct, frozen=True):
    action: Action
    rank: int  # from 1; choices of the same value share one
    value: float  # the seat's expected score less the other side's
    behind: float  # what it loses, as the review would charge it
    made: float  # the chance that the contract is made
    merit: Reason  # what speaks for it
    fault: Reason | None  # why it is worse than the best, if the review would flag it
    grade: Grade = Grade.BEST

    @property
    def reason(self) -> Reason:
        return self.fault or self.merit


def options(
    view: View, also: Action | None = None, players: Players = (), stop: Stop = never
) -> tuple[Option, ...]:
    """Every legal choice, best first. Of discards and calls it is the sensible ones, and `also`."""
    if also:
        check(view, view.hand, also)
    found, listed = weigh(view, players, (also,) if also else (), stop), []
    choices = choices_of(found, also)
    for choice in choices:
        judged = judgement_of(view, choice.action, found)
        merit = speak_for(view, choice.action, found) if judged.flagged else judged.reason
        rank = 1 + sum(other.value > choice.value for other in choices)
        fault = judged.reason if judged.flagged else None
        listed.append(
            Option(choice.action, rank, choice.value, judged.loss, choice.made, merit, fault, judged.grade)
        )
    return tuple(listed)
