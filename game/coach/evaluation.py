"""The coach's figures: every choice is played out on the same likely deals, drawn from the seat's view.

The search is imported where it is used, since it may not be compiled. Work is counted in deals, never in
seconds, so the same question always gets the same answer.
"""

import random
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.ai.club import player as club
from game.ai.levels import available_levels, rng_for
from game.coach.grades import scale
from game.coach.reasons.explain import alike, is_careless
from game.coach.reasons.kinds import Reason
from game.core.actions import Action, Bid
from game.core.legal import legal_actions
from game.core.rules import Rules
from game.core.state import Phase
from game.core.turns import take_turn
from game.core.view import View

if TYPE_CHECKING:
    from game.ai.search.appraisal import Appraisal

Stop = Callable[[], bool]

SURVEY = 150_000  # cards played out to weigh one decision
FEWEST_DEALS, MOST_DEALS = 40, 800
USUAL_HAND = 9
_DRAWING = 250  # drawing a deal costs about as much as playing this many cards


class Choice(Struct, frozen=True):
    action: Action
    value: float  # the seat's score less its rivals', which is what grades go by
    points: float  # that its side can expect to take
    made: float  # the chance that the contract is made; for a bid, if that bid wins the auction


class Gap(NamedTuple):
    """How much better one choice did than another, deal by deal."""

    differences: tuple[float, ...]

    @property
    def mean(self) -> float:
        return fmean(self.differences)

    @property
    def error(self) -> float:
        mean, count = self.mean, len(self.differences)
        return sqrt(sum((each - mean) ** 2 for each in self.differences) / (count - 1) / count)

    def is_clear(self, least: float) -> bool:
        return self.mean >= max(least, 2 * self.error)


class Survey(NamedTuple):
    best: Action
    choices: tuple[Choice, ...]  # the best first
    gaps: dict[Action, Gap]  # how far each choice falls short of the best


def can_judge() -> bool:
    return "master" in available_levels()


def share_of(work: int, rules: Rules) -> int:
    """Less work where a review has more decisions, or where a secret partner makes deals slow to draw."""
    work = work * USUAL_HAND**2 // max(rules.hand_size, USUAL_HAND) ** 2
    return work * 3 // 5 if rules.teams == "called" else work


def deals_for(view: View, choices: int, work: int) -> int:
    cards = view.rules.players * view.rules.hand_size - len(view.played)
    work = share_of(work, view.rules)
    playings = min(choices, view.rules.players) if view.phase is Phase.BID else choices
    return max(FEWEST_DEALS, min(work // (playings * cards + _DRAWING), MOST_DEALS * work // SURVEY))


def survey(
    view: View, stop: Stop, work: int = SURVEY, sample: int = 0, among: Sequence[Action] = ()
) -> Survey:
    """Weigh these choices. By default that is all of them or, of discards and calls, the sensible ones.

    Each `sample` has deals of its own.
    """
    from game.ai.search.appraisal import appraise

    rng = rng_for(view, sample)
    if among:
        actions = list(among)
    elif view.phase in (Phase.DISCARD, Phase.CALL):
        actions = [each.action for each in appraise(view, None, 1, rng, stop)]
    else:
        actions = legal_actions(view, view.hand)
    # Cards that are alike share one playing, so that their figures agree.
    stand_in = {action: next(other for other in actions if alike(view, action, other)) for action in actions}
    distinct = list(dict.fromkeys(stand_in.values()))
    appraisals = appraise(view, distinct, deals_for(view, len(distinct), work), rng, stop)
    of = {action: appraisals[distinct.index(stand_in[action])] for action in actions}
    best = _recommend(view, of, rng)
    actions.sort(key=lambda action: (action != best, -fmean(of[action].values)))
    return Survey(
        best,
        tuple(
            Choice(action, fmean(of[action].values), of[action].points, of[action].made) for action in actions
        ),
        {action: _gap(of[best], of[action]) for action in actions},
    )


def _recommend(view: View, of: dict[Action, "Appraisal"], rng: random.Random) -> Action:
    """The best choice. Of those too close to tell apart, it is the one that a club player would expect."""
    top = max(of, key=lambda action: fmean(of[action].values))
    gaps = {action: _gap(of[top], of[action]) for action in of}
    close = [
        action
        for action, gap in gaps.items()
        if gap.mean <= min(max(gap.error, 0.3 * scale(view.rules)), 2 * scale(view.rules))
    ]
    close = [action for action in close if not any(is_careless(view, action, other) for other in close)]
    if (habit := club.decide(view, rng)) in close:
        return habit
    if isinstance(top, Bid):
        return next(action for action in of if isinstance(action, Bid) and not gaps[action].is_clear(1e-9))
    return min(close, key=lambda action: gaps[action].mean)


def duel(view: View, pair: Sequence[Action], sample: int, stop: Stop, work: int = SURVEY) -> Gap:
    """How much better the first of two choices is than the second."""
    from game.ai.search.appraisal import appraise

    return _gap(*appraise(view, pair, deals_for(view, 2, work), rng_for(view, sample), stop))


def _gap(better: "Appraisal", worse: "Appraisal") -> Gap:
    return Gap(tuple(one - other for one, other in zip(better.values, worse.values, strict=True)))


def after_trump(view: View, trump: Action) -> View:
    """The view of a bidder who has the widow in hand, once trump is named."""
    return next(take_turn(view, trump))[1]


def with_chance(reason: Reason, choices: Sequence[Choice]) -> Reason:
    """A reason that speaks of a bid, with the chance of making that bid."""
    made = [choice.made for choice in choices if choice.action == Bid(reason.bid)]
    return replace(reason, chance=round(100 * made[0])) if made else reason
