"""The coach's figures: every choice is played out on the same likely deals, drawn from the seat's view.

The search is imported where it is used, since it may not be compiled. Work is counted in deals, never in
seconds, so the same question always gets the same answer.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from game.ai.auction import sensible_actions
from game.ai.club import player as club
from game.ai.levels import available_levels, rng_for
from game.cancel import Stop, never
from game.coach.grades import THRESHOLDS, Grade, scale
from game.coach.reasons.bids import SOUND, is_lurking, is_sound
from game.coach.reasons.explain import alike, is_careless, same_discard
from game.core.actions import Action, Bid, Hold, Pass
from game.core.legal import legal_actions
from game.core.rules import Rules
from game.core.state import Phase
from game.core.turns import take_turn
from game.core.view import View

if TYPE_CHECKING:
    from game.ai.search.appraisal import Appraisal

SURVEY = 96_000  # the most cards played out to weigh one decision
FEWEST_DEALS, MOST_DEALS = 12, 100  # in one round of a survey
ROUNDS = 6
TRUST = 80  # the deals that the net's own opinion counts for, in picking the advice
USUAL_HAND, LONG_HAND = 9, 11
_DRAWING = 250  # drawing a deal costs about as much as playing this many cards


class Choice(Struct, frozen=True):
    action: Action
    value: float  # the seat's score less its rivals', which is what grades go by
    points: float  # that its side can expect to take
    made: float  # the chance that the contract is made; for a bid, if that bid wins the auction


class Gap(NamedTuple):
    """How much better one choice did than another, over the same deals."""

    mean: float
    error: float

    def is_clear(self, least: float) -> bool:
        return self.mean >= max(least, 2 * self.error)


class Survey(NamedTuple):
    best: Action
    choices: tuple[Choice, ...]  # the best first
    gaps: dict[Action, Gap]  # how far each choice falls short of the best
    appraisals: dict[Action, Appraisal]

    def choices_with(self, own: Action | None) -> list[Choice]:
        """Each choice once: the seat's own discard stands for the same cards in another order."""
        return [each for each in self.choices if each.action == own or not same_discard(each.action, own)]


def can_judge() -> bool:
    return "master" in available_levels()


def share_of(work: int, rules: Rules) -> int:
    """Less work where a review has more decisions, or where a secret partner makes deals slow to draw."""
    work = work * USUAL_HAND**2 // max(rules.hand_size, USUAL_HAND) ** 2
    if rules.hand_size > LONG_HAND:
        work = work * 2 // 3
    return work // 2 if rules.teams == "called" else work


def _round_of(view: View, choices: int, work: int) -> int:
    """The deals that one round can afford."""
    cards = view.rules.players * view.rules.hand_size - len(view.played)
    work = share_of(work, view.rules)
    if view.phase in (Phase.TRUMP, Phase.DISCARD):  # one hint covers both
        work = work * (1 if view.phase is Phase.TRUMP else 2) // 3
    cost = choices * (cards + 5)
    if view.phase is Phase.BID:  # each bidder plays a deal once, but every bid has its own auction
        cost = min(choices, view.rules.players) * cards + 15 * choices
    return max(FEWEST_DEALS, min(work // ROUNDS // (cost + _DRAWING), MOST_DEALS * work // SURVEY))


def gap_between(better: Appraisal, worse: Appraisal) -> Gap:
    """In the auction it is the smaller of two: as the bidding is likely to go, and if nobody bids over."""
    gaps = []
    for one, other in [(better.endings, worse.endings), (better.outcomes, worse.outcomes)]:
        differences = [a.value - b.value for a, b in zip(one, other, strict=False)]
        mean, count = fmean(differences), len(differences)
        gaps.append(Gap(mean, sqrt(sum([(each - mean) ** 2 for each in differences]) / (count - 1) / count)))
        if not (better.if_left or worse.if_left):
            break
    return min(gaps)


def survey(
    view: View,
    stop: Stop,
    work: int = SURVEY,
    sample: int = 0,
    among: Sequence[Action] = (),
    also: Action | None = None,
    to_grade: bool = False,
) -> Survey:
    """Weigh these choices. By default that is all of them or, of discards and calls, the sensible ones.

    Each `sample` has deals of its own. `also` is weighed with them, but changes nothing for the others.
    If it is there `to_grade`, the survey ends as soon as it is plain that it loses nothing to speak of.
    """
    from game.ai.search.appraisal import Appraisal, Appraiser

    appraiser, bidding = Appraiser(view, rng_for(view, sample), stop, SOUND), view.phase is Phase.BID
    opinions = {} if bidding else appraiser.opinions(rng_for(view, 0))
    if among:
        actions = list(among)
    else:
        actions = (
            list(opinions) if view.phase in (Phase.DISCARD, Phase.CALL) else legal_actions(view, view.hand)
        )
    every = list(dict.fromkeys([*actions, also] if also else actions))
    # Cards that are alike share one playing, so that their figures agree.
    stand_in = {action: next(other for other in every if alike(view, action, other)) for action in every}
    played = {action: Appraisal(action) for action in stand_in.values()}
    running = [each for action, each in played.items() if action in actions]
    extra = [each for action, each in played.items() if action not in actions]
    graded = played[stand_in[also]] if also and to_grade else None
    best = None
    for done in range(1, ROUNDS + 1):
        appraiser.play(running + extra, _round_of(view, len(running), work))
        if not bidding and len(running := _still_running(view, running)) < 2:
            break
        if graded and 1 < done < ROUNDS and graded in running and _holds_its_own(view, graded, running):
            best = also
            break
    found = {action: _as_played(played[stand_in[action]], action) for action in every}
    if bidding:
        best = _soundest(view, found)
    elif best is None:
        guesses = {stand_in[action]: guess for action, guess in opinions.items() if action in stand_in}
        left = [action for action in actions if played[stand_in[action]] in running]
        floor = min(guesses.values(), default=0)
        best = _recommend(view, [(found[action], guesses.get(stand_in[action], floor)) for action in left])
    gaps = {action: gap_between(found[best], found[action]) for action in every}
    return Survey(best, _ranked(view, best, found, gaps), gaps, found)


def glance(view: View, stop: Stop = never) -> tuple[Choice, ...]:
    """Rough figures, which are enough for a turn with no real choice."""
    return survey(view, stop, SURVEY // 3).choices


def duel(view: View, pair: Sequence[Action], sample: int, stop: Stop) -> tuple[Appraisal, Appraisal]:
    """Two choices on the deals of another sample, until it is plain what the first gains, if anything."""
    from game.ai.search.appraisal import Appraisal, Appraiser

    one, other = map(Appraisal, pair)
    appraiser = Appraiser(view, rng_for(view, sample), stop, SOUND)
    for done in range(1, ROUNDS + 1):
        appraiser.play((one, other), _round_of(view, 2, SURVEY))
        gap = gap_between(one, other)
        if done > 1 and (gap.error < max(scale(view.rules), gap.mean / 5) or gap.mean + gap.error < 0):
            break
    return one, other


def _still_running(view: View, running: list[Appraisal]) -> list[Appraisal]:
    """Without the choices that are plainly behind."""
    top, unit = max(running, key=lambda each: each.value), scale(view.rules)
    gaps = [(each, gap_between(top, each)) for each in running]
    return [each for each, gap in gaps if gap.mean <= 3 * gap.error + 2 * unit]


def _holds_its_own(view: View, choice: Appraisal, running: list[Appraisal]) -> bool:
    """Whether no rival is ahead by enough that more deals would be likely to prove an error."""
    if view.phase is Phase.BID and choice.action != _soundest(view, {each.action: each for each in running}):
        return False
    if any(is_careless(view, choice.action, rival.action) for rival in running):
        return False
    unit = scale(view.rules)
    gaps = (gap_between(rival, choice) for rival in running)
    return all(
        gap.mean < unit and gap.mean + gap.error / 2 < THRESHOLDS[Grade.INACCURACY] * unit for gap in gaps
    )


def _as_played(appraisal: Appraisal, action: Action) -> Appraisal:
    """The playing of one choice, told as that of another which is alike."""
    return appraisal if appraisal.action == action else appraisal.swapped(action)


def _recommend(view: View, choices: list[tuple[Appraisal, float]]) -> Action:
    """The best choice, by the deals and the net's guess. Of those too close to tell apart, it is Club's."""
    deals = len(choices[0][0].endings)
    worth = {each: (deals * each.value + TRUST * guess) / (deals + TRUST) for each, guess in choices}
    top = max(worth, key=worth.__getitem__)
    close = {
        each.action: value
        for each, value in worth.items()
        if worth[top] - value <= _tolerance(view, gap_between(top, each))
    }
    tidy = [action for action in close if not any(is_careless(view, action, other) for other in close)]
    habit = club.decide(view, rng_for(view, 0))
    return habit if habit in tidy else max(tidy, key=close.__getitem__)


def _tolerance(view: View, gap: Gap) -> float:
    return min(max(gap.error, 0.3 * scale(view.rules)), 2 * scale(view.rules))


def _soundest(view: View, found: dict[Action, Appraisal]) -> Action:
    """A bid must be likely to be made, and must gain whether or not an opponent can be pushed over it."""
    sensible = [found[action] for action in sensible_actions(view) if action in found] or list(found.values())
    quiet = [each for each in sensible if not isinstance(each.action, Bid)]
    bids = [each for each in sensible if each.if_left and (not quiet or is_sound(each, quiet[0]))]
    bid = bids[0] if bids else None
    for higher in bids[1:]:
        if bid and gap_between(higher, bid).is_clear(scale(view.rules)):
            bid = higher
    # A hold gives up nothing that a pass keeps.
    waiting = max(
        quiet, key=lambda each: each.value + (each.action == Hold()) * scale(view.rules), default=None
    )
    if bid is None or waiting is None:
        return (bid or waiting or sensible[0]).action
    gap = gap_between(bid, waiting)
    if view.bidder is not None and view.with_me(view.bidder):
        worth_it = gap.is_clear(THRESHOLDS[Grade.INACCURACY] * scale(view.rules))
    elif is_lurking(view, bid, waiting):
        worth_it = True
    elif abs(gap.mean) <= _tolerance(view, gap):
        worth_it = club.decide(view, rng_for(view, 0)) != Pass()
    else:
        worth_it = gap.mean > 0
    return bid.action if worth_it else waiting.action


def _ranked(
    view: View, best: Action, found: dict[Action, Appraisal], gaps: dict[Action, Gap]
) -> tuple[Choice, ...]:
    """None is valued above the advice: what seems to beat it is too close to tell, or is an unsound bid."""
    top = found[best].value
    choices = []
    for action, each in found.items():
        value = each.value if view.phase is Phase.BID else top - gaps[action].mean
        points = min(each.points, found[best].points) if value > top else each.points
        choices.append(Choice(action, min(value, top), points, each.made))
    return tuple(sorted(choices, key=lambda choice: (choice.action != best, -choice.value)))


def after_trump(view: View, trump: Action) -> View:
    """The view of a bidder who has the widow in hand, once trump is named."""
    return next(take_turn(view, trump))[1]
