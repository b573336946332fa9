"""The coach's use of the analysis that Master plays by. That is imported late: it may not be compiled."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached
from msgspec import Struct
from msgspec.structs import replace

from game.ai.levels import available_levels, level_of, rng_for, temperament_of
from game.ai.regulars import Temperament
from game.cancel import Stop, never
from game.coach.grades import loss_of
from game.coach.reasons.explain import alike, same_discard
from game.core.actions import Action, Call, Discard
from game.core.state import Phase
from game.core.turns import take_turn
from game.core.view import View
from game.formats.record import Record

if TYPE_CHECKING:
    from game.ai.search.analysis import Analysis, Budget
    from game.ai.search.appraisal import Appraisal
    from game.ai.search.beliefs import Style

Players = Sequence[str]  # for each seat "human", a level or a regular; empty where a record does not say
USUAL_HAND = 9
# A jump that usually fails can pay by scaring the others off, but it is no way to teach the count.
TEACHER = Temperament(least_jump_chance=0.55)


class Choice(Struct, frozen=True):
    action: Action
    value: float  # the seat's score less its rivals', which is what grades go by
    points: float  # that its side can expect to take
    made: float  # the chance that the contract is made; for a bid, if that bid wins the auction


def can_judge() -> bool:
    return "master" in available_levels()


def players_in(record: Record) -> Players:
    sitting = record.sitting
    seats = zip_longest(sitting.players, sitting.regulars[: len(sitting.players)])
    return tuple(f"{regular}:{level}" if regular else level for level, regular in seats)


def weigh(view: View, players: Players = (), also: Sequence[Action] = (), stop: Stop = never) -> Analysis:
    """The analysis of a position. Whoever asks about it gets the same figures.

    Of discards and calls it weighs the sensible ones, and `also`.
    """
    from game.ai.search.analysis import BUDGETS

    seats = enumerate(players if view.phase is Phase.BID else ())
    styles = tuple((seat, _style_of(player)) for seat, player in seats if seat != view.seat)
    budget = BUDGETS["coach"]  # a longer hand has more choices to review in the same time
    budget = budget._replace(work=budget.work * USUAL_HAND // max(view.rules.hand_size, USUAL_HAND))
    own = tuple(action for action in also if isinstance(action, Discard | Call))
    return _analysis(replace(view, results=()), budget, styles, own, stop=stop)


@cached(LRUCache(8), key=lambda *args, stop: args)
def _analysis(
    view: View, budget: Budget, styles: tuple[tuple[int, Style], ...], also: tuple[Action, ...], stop: Stop
) -> Analysis:
    from game.ai.search.analysis import analyse

    return as_charged(view, analyse(view, budget, rng_for(view, 0), stop, TEACHER, dict(styles), also))


def as_charged(view: View, found: Analysis) -> Analysis:
    """With each choice below the best by no more than the evidence supports."""

    def charged(each: Appraisal) -> Appraisal:
        loss = 0 if alike(view, each.action, found.best) else loss_of(view.rules, each.gap, each.error)
        return replace(each, value=found.appraisals[found.best].value - loss)

    ranked = sorted(map(charged, found.appraisals.values()), key=lambda each: -each.value)
    return found._replace(appraisals={each.action: each for each in ranked})


def forget() -> None:
    """Drop the analyses that are remembered, so that the next is worked out afresh."""
    _analysis.cache_clear()


def _style_of(player: str) -> Style:
    from game.ai.search.beliefs import Style

    temperament = temperament_of(player)
    if temperament.least_chance or temperament.bids_the_count:  # it stops at a limit of its own
        return Style.PERSON
    return {"club": Style.CLUB, "expert": Style.EXPERT, "master": Style.EXPERT}.get(
        level_of(player), Style.PERSON
    )


def choices_of(analysis: Analysis, own: Action | None = None) -> tuple[Choice, ...]:
    """Best first, and each once: the seat's own discard stands for the same cards in another order."""
    choices = (
        Choice(own if own and same_discard(action, own) else action, each.value, each.points, each.made)
        for action, each in analysis.appraisals.items()
    )
    return tuple(dict.fromkeys(choices))


def after_trump(view: View, trump: Action) -> View:
    """The view of a bidder who has the widow in hand, once trump is named."""
    return next(take_turn(view, trump))[1]
