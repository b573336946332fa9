"""A reason as a puzzle stores it: what was measured, and only the kinds of its facts.

The facts are found again in the position, so a stored one that does not hold is never shown.
"""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from game.coach.reasons.cause_words import EXCEPTIONS
from game.coach.reasons.explain import explain, merits
from game.coach.reasons.kinds import Cause, Plain, Purpose, Reason
from game.coach.reasons.settling import settled
from game.core.actions import Action, Bid, Play
from game.core.cards import Card
from game.core.view import View


class Sketch(Struct, frozen=True):
    kind: str = ""
    also: tuple[str, ...] = ()
    causes: tuple[Cause, ...] = ()
    rival: Action | None = None  # the choice that the causes set the answer beside
    exception: str = ""
    chance: int | None = None  # of making the bid; the first release measured nothing else

    def swapped(self, one: Card, other: Card) -> Sketch:
        """The same, told of a hand in which these two cards have changed places."""
        swap: dict[Card | None, Card] = {one: other, other: one}
        causes = tuple(replace(cause, card=swap.get(cause.card, cause.card)) for cause in self.causes)
        rival = (
            Play(swap.get(self.rival.card, self.rival.card)) if isinstance(self.rival, Play) else self.rival
        )
        return replace(self, causes=causes, rival=rival)


def sketch_of(reason: Reason) -> Sketch:
    """Of a reason that speaks for a choice."""
    also, rival = tuple(str(each.kind) for each in reason.also), reason.compared and reason.compared[1]
    return Sketch(str(reason.kind), also, reason.causes, rival, str(reason.exception or ""))


def filled_in(sketch: Sketch, view: View, answer: Action) -> Reason:
    facts: dict[str, Reason] = {fact.kind: fact for fact in reversed(list(merits(view, answer)))}
    if sketch.kind in facts:
        reason = facts[sketch.kind]
    elif sketch.kind in list(Purpose):
        reason = Reason(Purpose(sketch.kind), bid=answer.amount if isinstance(answer, Bid) else 0)
    elif sketch.kind == Plain.MEASURED and sketch.causes:
        reason = Reason(Plain.MEASURED)
    else:
        reason = explain(view, answer)
    return replace(
        reason,
        also=tuple(facts[kind] for kind in sketch.also if kind in facts),
        causes=sketch.causes or settled(view, answer),
        compared=sketch.rival and (answer, sketch.rival),
        exception=next((merit for merit in EXCEPTIONS if merit == sketch.exception), None),
        chance=sketch.chance,
    )
