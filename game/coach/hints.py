"""Hints: the move, why, and the figures for every choice."""

from msgspec import Struct
from msgspec.structs import replace

from game.ai import levels
from game.cancel import Stop, never
from game.coach.evaluation import Choice, Players, after_trump, can_judge, choices_of, weigh
from game.coach.judging import speak_for
from game.coach.reasons.explain import alike, explain
from game.coach.reasons.kinds import Reason
from game.core.actions import Action, Bid, Trump
from game.core.legal import legal_actions
from game.core.view import View


class Advice(Struct, frozen=True):
    actions: tuple[Action, ...]  # trump comes with its discard where the widow is in hand
    reason: Reason
    choices: tuple[Choice, ...] = ()  # the advised one first; none where the search is not compiled
    alike: tuple[Action, ...] = ()  # other cards that are just the same as the one advised
    discard_reason: Reason | None = None  # for the second action

    @property
    def bid_chances(self) -> dict[int, float]:
        """The chance of making each bid that is still open."""
        return dict(sorted((c.action.amount, c.made) for c in self.choices if isinstance(c.action, Bid)))


def hint(view: View, players: Players = (), stop: Stop = never) -> Advice:
    """Advice for the seat to act. Where the search is not compiled it is Club's, and has no figures."""
    if can_judge():
        found = weigh(view, players, stop=stop)
        action, choices, reason = found.best, choices_of(found), speak_for(view, found.best, found)
    else:
        action, choices = levels.decide(view, "club"), ()
        reason = explain(view, action)
    others = legal_actions(view, view.hand)
    same = tuple(other for other in others if other != action and alike(view, action, other))
    advice = Advice((action,), reason, choices, same)
    if isinstance(action, Trump) and view.rules.widow and view.widow_taken:
        discard = hint(after_trump(view, action), players, stop)
        return replace(advice, actions=(action, *discard.actions), discard_reason=discard.reason)
    return advice
