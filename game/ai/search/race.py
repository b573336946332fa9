"""Choices raced against each other on the same deals, until one is left or the effort is spent."""

from math import sqrt

from game.ai.winning_chances import may_end
from game.core.state import Phase
from game.core.view import View

BATCH = 8  # neighbouring deals are alike, so errors are reckoned from the means of batches
FIRST_LOOK = 6  # batches played before any choice is dropped
TRUST, TRUST_IN_BIDS = 10, 56  # the batches that the net's own opinion counts for; bids scatter more
TRUST_AT_THE_END = 4  # where this hand may end the game: the nets do not know the score
DOUBT = 2.2  # a choice is dropped when it is this many standard errors behind
# These are shares of the points in a hand.
SURPRISE = 0.08  # what one batch with a rare swing, not seen yet, might add to a choice
HABIT = 0.002  # what the expected choice is worth to a partner
MOST_FOR_HABIT = 0.008  # the most given up for it where the search is unsure


class Race:
    """The choices still in the running, with their results on the same batches of deals."""

    def __init__(self, opinions: dict[int, float], habit: int, costs: dict[int, float], view: View) -> None:
        """`habit` is what a club player would do, and `costs` are what a partner's surprise counts for."""
        self.opinions, self.habit, self.costs = opinions, habit, costs
        self.points, self.trust = view.rules.total_points, TRUST_IN_BIDS if view.phase is Phase.BID else TRUST
        if may_end(view.rules, view.scores, view.hands_played):
            self.trust = TRUST_AT_THE_END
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
        if usual := [action for action in self.batches if self._cost(action) < self._cost(best)]:
            other = max(usual, key=self._value)
            if not self._is_behind(other, best):
                best = other
        if self.habit in self.batches and self._cost(self.habit) <= self._cost(best):
            doubt = min(0.5 * self._error(best, self.habit), MOST_FOR_HABIT * self.points)
            if self._value(best) - self._value(self.habit) <= doubt:
                return self.habit
        return best

    def _is_behind(self, action: int, best: int) -> bool:
        slack = DOUBT * self._error(best, action) + SURPRISE * self.points / self.rounds
        return self._value(best) - self._value(action) > slack

    def _value(self, action: int) -> float:
        mean = (sum(self.batches[action]) + self.trust * self.opinions[action]) / (self.rounds + self.trust)
        return mean + self.points * (HABIT * (action == self.habit) - self._cost(action))

    def _cost(self, action: int) -> float:
        return self.costs.get(action, 0)

    def _error(self, one: int, other: int) -> float:
        """The standard error of the difference between two choices."""
        gaps = [a - b for a, b in zip(self.batches[one], self.batches[other], strict=True)]
        mean = sum(gaps) / self.rounds
        return sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (self.rounds - 1) / self.rounds)
