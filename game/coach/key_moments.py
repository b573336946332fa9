"""A review in a minute: the two or three moments of a hand, each with the line that it is set beside."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.evaluation import Choice
from game.coach.grades import THRESHOLDS, Grade, scale
from game.coach.review import Graded
from game.core.actions import Action, Bid, Play

MOST = 3


class KeyMoment(NamedTuple):
    graded: Graded
    other: Action  # the better choice or, beside something done well, a worse one

    @property
    def well_done(self) -> bool:
        return not self.graded.judgement.flagged

    def choice(self, action: Action) -> Choice | None:
        return next((each for each in self.graded.judgement.choices if each.action == action), None)


def key_moments(graded: Iterable[Graded]) -> list[KeyMoment]:
    """The costliest errors and the best thing done, in the order of play. A clean hand has none."""
    graded = list(graded)
    errors = sorted(
        (each for each in graded if each.judgement.flagged), key=lambda each: -each.judgement.loss
    )
    if not errors:
        return []
    good = [(worse, each) for each in graded if (worse := _next_worse(each))]
    # A sure gain comes first, and a card that was found says more than a pass with a weak hand.
    good.sort(
        key=lambda pair: (pair[1].judgement.gain > 0, isinstance(pair[1].decision.action, Play), pair[0][0]),
        reverse=True,
    )
    moments = [KeyMoment(each, other) for (__, other), each in good[:1]]
    moments += [KeyMoment(each, each.judgement.best[0]) for each in errors[: MOST - len(moments)]]
    return sorted(moments, key=lambda moment: moment.graded.decision.number)


def _next_worse(graded: Graded) -> tuple[float, Action] | None:
    """For a best choice, the best of those that would have been an error, and how far behind that is."""
    (decision, judgement), own = graded, graded.decision.action
    if judgement.grade is not Grade.BEST or not judgement.choices:
        return None
    least = THRESHOLDS[Grade.INACCURACY] * scale(decision.view.rules)
    value = next((each.value for each in judgement.choices if each.action == own), judgement.choices[0].value)
    behind = [
        (value - each.value, each.action)
        for each in judgement.choices
        if not (isinstance(own, Bid) and isinstance(each.action, Bid))
    ]
    return min((pair for pair in behind if pair[0] >= least), key=lambda pair: pair[0], default=None)
