"""Choices raced against each other on the same deals, until one is left or the effort is spent."""

from collections.abc import Iterable
from math import fsum, sqrt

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
FINE_ENOUGH = 0.005  # a standard error at which a choice that is out of the race has been measured
FINE_SHARE = 0.15  # or that share of how far behind it is


class Race:
    """The choices' results on the same batches of deals."""

    def __init__(
        self,
        view: View,
        opinions: dict[int, float],
        contenders: Iterable[int],
        habit: int,
        costs: dict[int, float],
    ) -> None:
        """Only `contenders` can win. The net's `opinions` are in points below its favorite.

        `habit` is what a club player would do, and `costs` are what a partner's surprise counts for.
        """
        self.opinions, self.habit, self.costs = opinions, habit, costs
        self.points, self.trust = view.rules.total_points, TRUST_IN_BIDS if view.phase is Phase.BID else TRUST
        if may_end(view.rules, view.scores, view.hands_played):
            self.trust = TRUST_AT_THE_END
        self.contenders = list(contenders)
        self.batches: dict[int, list[float]] = {action: [] for action in self.contenders}
        self.rounds = 0

    @property
    def is_time_to_look(self) -> bool:
        return self.rounds >= FIRST_LOOK and self.rounds % max(self.rounds // 8, 1) == 0

    def add(self, means: dict[int, float]) -> None:
        """One more batch: of every contender, and of any other choice that has missed none."""
        for action, mean in means.items():
            self.batches.setdefault(action, []).append(mean)
        self.rounds += 1
        if self.is_time_to_look:
            best = self.leader()
            self.contenders = [action for action in self.contenders if not self._is_behind(action, best)]

    def leader(self) -> int:
        return max(self.contenders, key=self._value)

    def winner(self) -> int:
        """The best choice, unless the search cannot tell it from one that a partner would expect."""
        best = self.leader()
        if self.rounds < 2:
            return best
        if usual := [action for action in self.contenders if self._cost(action) < self._cost(best)]:
            other = max(usual, key=self._value)
            if not self._is_behind(other, best):
                best = other
        if self.habit in self.contenders and self._cost(self.habit) <= self._cost(best):
            doubt = min(0.5 * self.gap(best, self.habit)[1], MOST_FOR_HABIT * self.points)
            if self._value(best) - self._value(self.habit) <= doubt:
                return self.habit
        return best

    def gap(self, one: int, other: int) -> tuple[float, float]:
        """How much better one choice does than another, and the standard error of that."""
        gaps = [a - b for a, b in zip(self.batches[one], self.batches[other], strict=False)]
        if (count := len(gaps)) < 2:
            return 0.0, 0.0
        mean = fsum(gaps) / count
        error = sqrt(fsum([(gap - mean) ** 2 for gap in gaps]) / (count - 1) / count)
        if one in self.opinions and other in self.opinions:
            mean += (self.opinions[one] - self.opinions[other] - mean) * self.trust / (count + self.trust)
        return mean, error

    def is_measured(self, action: int, best: int) -> bool:
        mean, error = self.gap(best, action)
        return error <= max(FINE_ENOUGH * self.points, FINE_SHARE * abs(mean))

    def _is_behind(self, action: int, best: int) -> bool:
        slack = DOUBT * self.gap(best, action)[1] + SURPRISE * self.points / self.rounds
        return self._value(best) - self._value(action) > slack

    def _value(self, action: int) -> float:
        opinion = self.opinions.get(action, min(self.opinions.values()))
        mean = (fsum(self.batches[action]) + self.trust * opinion) / (self.rounds + self.trust)
        return mean + self.points * (HABIT * (action == self.habit) - self._cost(action))

    def _cost(self, action: int) -> float:
        return self.costs.get(action, 0)
