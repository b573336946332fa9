"""Expert and Master: play each sensible choice out on many likely deals, and take the best."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from game.ai.club import player as club
from game.ai.club.habits import habitual_cards
from game.ai.search.rollouts import Rollouts
from game.ai.search.shortlist import shortlist
from game.core.actions import Action
from game.core.counting import Count
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import View


@dataclass(frozen=True)
class Effort:
    """The most that one decision may take. Counts, not the clock, so that an answer can be repeated."""

    work: int  # as Policy counts it
    deals: int


EFFORTS = {"expert": Effort(100_000, 64), "master": Effort(1_000_000, 2_400)}
BATCH = 8  # neighbouring deals are alike, so errors are reckoned from the means of batches
FIRST_LOOK = 6  # batches played before any choice is dropped
TRUST, TRUST_IN_BIDS = 6, 24  # the batches that the net's own opinion counts for; bids scatter more
DOUBT = 2.2  # a choice is dropped when it is this many standard errors behind
# These are shares of the points in a hand.
SURPRISE = 0.08  # what one batch with a rare swing, not seen yet, might add to a choice
HABIT = 0.002  # what the expected choice is worth to a partner
MOST_FOR_HABIT = 0.008  # the most given up for it where the search is unsure
BAD_MANNERS = 0.01  # what a card must gain to be worth breaking a habit that partners rely on


def decide(view: View, rng: random.Random, level: str, stop: Callable[[], bool]) -> Action:
    if len(legal := legal_actions(view, view.hand)) == 1:
        return legal[0]
    effort, rollouts = EFFORTS[level], Rollouts(view, rng, stop)
    encoding, table = rollouts.beliefs.encoding, rollouts.beliefs.table
    habit = encoding.encode(club.decide(view, rng), table.trump)
    opinions, odd = shortlist(rollouts.beliefs, habit), set()
    if view.phase is Phase.PLAY:
        odd = opinions.keys() - {encoding.number(card, table.trump) for card in habitual_cards(Count(view))}
    race = Race(opinions, habit, odd, view)
    budget = rollouts.policy.work + effort.work
    while len(race.batches) > 1 and rollouts.policy.work < budget and race.rounds * BATCH < effort.deals:
        actions, totals = list(race.batches), [0.0] * len(race.batches)
        for __ in range(BATCH):
            for index, ending in enumerate(rollouts.endings(actions)):
                totals[index] += rollouts.value(ending)
        race.add([total / BATCH for total in totals])
    return encoding.decode(race.winner(), table)


class Race:
    """The choices still in the running, with their results on the same batches of deals."""

    def __init__(self, opinions: dict[int, float], habit: int, odd: set[int], view: View) -> None:
        """`habit` is what a club player would do, and `odd` are the cards that break a habit."""
        self.opinions, self.habit, self.odd = opinions, habit, odd
        self.points, self.trust = view.rules.total_points, TRUST_IN_BIDS if view.phase is Phase.BID else TRUST
        self.batches: dict[int, list[float]] = {action: [] for action in opinions}
        self.rounds = 0

    def add(self, means: list[float]) -> None:
        for results, mean in zip(self.batches.values(), means, strict=True):
            results.append(mean)
        self.rounds += 1
        if self.rounds >= FIRST_LOOK and self.rounds % max(self.rounds // 8, 1) == 0:
            best = max(self.batches, key=self._value)
            self.batches = {
                action: results
                for action, results in self.batches.items()
                if not self._is_behind(action, best)
            }

    def winner(self) -> int:
        """The best choice, unless the search cannot tell it from one that a partner would expect."""
        best = max(self.batches, key=self._value)
        if self.rounds < 2:
            return best
        if best in self.odd and (usual := self.batches.keys() - self.odd):
            other = max(sorted(usual), key=self._value)
            if not self._is_behind(other, best):
                best = other
        if self.habit in self.batches:
            doubt = min(0.5 * self._error(best, self.habit), MOST_FOR_HABIT * self.points)
            if self._value(best) - self._value(self.habit) <= doubt:
                return self.habit
        return best

    def _is_behind(self, action: int, best: int) -> bool:
        slack = DOUBT * self._error(best, action) + SURPRISE * self.points / self.rounds
        return self._value(best) - self._value(action) > slack

    def _value(self, action: int) -> float:
        mean = (sum(self.batches[action]) + self.trust * self.opinions[action]) / (self.rounds + self.trust)
        return mean + self.points * (HABIT * (action == self.habit) - BAD_MANNERS * (action in self.odd))

    def _error(self, one: int, other: int) -> float:
        """The standard error of the difference between two choices."""
        gaps = [a - b for a, b in zip(self.batches[one], self.batches[other], strict=True)]
        mean = sum(gaps) / self.rounds
        return sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (self.rounds - 1) / self.rounds)
