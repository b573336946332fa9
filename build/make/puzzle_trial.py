"""Whether a choice is right against timid, bold and expert opponents alike."""

import random
from collections.abc import Sequence
from math import exp, inf, prod
from typing import NamedTuple

import numpy as np

from game.ai.native.bits import BID, OVER
from game.ai.native.bitstate import BitState
from game.ai.search.rollouts import Rollouts
from game.cancel import never
from game.core.actions import Action, Bid, Pass
from game.core.rules import BID_STEP
from game.core.view import View

# How far past a hand's worth each kind of bidder goes, as a share of all the points. The timid and the bold
# play their cards by Club's habits. An expert, None, bids and plays for the best.
OPPONENTS = {"timid": -0.12, "bold": 0.06, "expert": None}
USUAL_NERVE, SCATTER, ODD_BID = -0.025, 0.04, 0.02


class Gaps(NamedTuple):
    """How far one choice falls short of another, against each kind of opponent."""

    means: np.ndarray
    errors: np.ndarray

    def all_beyond(self, least: float, errors: float = 2) -> bool:
        return bool((self.means >= np.maximum(least, errors * self.errors)).all())


class Trial:
    """Plays choices out on the same deals against each kind of opponent.

    A timid player's bids and passes mean better cards than a bold one's, so each kind also weighs the deals
    by how well they fit its way of bidding.
    """

    def __init__(self, view: View, choices: Sequence[Action], rng: random.Random) -> None:
        self.view, self.running = view, list(choices)
        self.rollouts = Rollouts(view, rng, never, independent=True)
        self.policy, self.encoding = self.rollouts.policy, self.rollouts.beliefs.encoding
        self.rivals = [seat for seat in view.rules.seats if not view.with_me(seat)]
        self.values: dict[Action, list[list[float]]] = {choice: [] for choice in choices}
        self.weights: list[list[float]] = []
        self._limits = _limits_shown(view)
        self._trial = BitState(self.encoding.setup)

    def play(self, deals: int) -> None:
        """Add this many deals to each choice that is still running."""
        deal, trump = self.rollouts.deal, self.rollouts.beliefs.table.trump
        codes = [self.encoding.encode(choice, trump) for choice in self.running]
        for __ in range(deals):
            self.rollouts.beliefs.draw(deal)
            worths = {seat: self._worth(seat) for seat in self.view.rules.seats}
            self.weights.append([self._weight(worths, nerve) for nerve in OPPONENTS.values()])
            if deal.phase == BID:
                luck, played = self.policy.rng.below(1 << 30), dict[tuple[int, int], BitState]()
                rows = [self._auctions(codes, worths, nerve, luck, played) for nerve in OPPONENTS.values()]
            else:
                by_habit = self._hands(codes, True)
                rows = [by_habit, by_habit, self._hands(codes, False)]
            for choice, *values in zip(self.running, *rows, strict=True):
                self.values[choice].append(values)

    def gaps(self, better: Action, worse: Action) -> Gaps:
        deals = min(len(self.values[better]), len(self.values[worse]))
        differences = np.array(self.values[better][:deals]) - np.array(self.values[worse][:deals])
        weights = np.array(self.weights[:deals])
        weights /= weights.sum(axis=0)
        means = (weights * differences).sum(axis=0)
        return Gaps(means, np.sqrt(((weights * (differences - means)) ** 2).sum(axis=0)))

    def best(self) -> Action:
        return max(self.running, key=lambda choice: float(np.mean(self.values[choice])))

    def _hands(self, codes: list[int], by_habit: bool) -> list[float]:
        self._seat_rivals(by_habit)
        values = []
        for code in codes:
            self._trial.copy(self.rollouts.deal)
            self._trial.apply(code)
            self.policy.finish(self._trial)
            values.append(self.rollouts.value(self._trial))
        return values

    def _auctions(
        self,
        codes: list[int],
        worths: dict[int, float],
        nerve: float | None,
        luck: int,
        played: dict[tuple[int, int], BitState],
    ) -> list[float]:
        """Each bidder plays a deal once, since the size of the bid hardly changes the play."""
        policy, trial, values = self.policy, self._trial, []
        self._seat_rivals(nerve is not None)
        limits = [0.0] * 6
        for seat, worth in worths.items():
            own = nerve if seat in self.rivals else None if self.rollouts.may_end else USUAL_NERVE
            limits[seat] = 0 if own is None else max(worth + own * self.view.rules.total_points, 1)
        policy.limits, policy.jump = limits, 0
        for code in codes:
            trial.copy(self.rollouts.deal)
            trial.apply(code)
            policy.finish_auction(trial, luck)
            ending = trial
            if trial.phase != OVER:
                if (key := (trial.bidder, policy.habits)) not in played:
                    played[key] = BitState(trial.setup)
                    played[key].copy(trial)
                    policy.finish(played[key])
                ending = played[key]
                ending.bid = trial.bid
            values.append(self.rollouts.value(ending))
        return values

    def _seat_rivals(self, by_habit: bool) -> None:
        self.policy.habits = sum(1 << seat for seat in self.rivals) * by_habit

    def _worth(self, seat: int) -> float:
        """Of the cards that the seat was dealt."""
        deal, table = self.rollouts.deal, self._trial
        cards = deal.hands[seat] | deal.played[seat]
        if seat == deal.bidder and self.view.widow_taken:
            cards = (cards | deal.discard) & ~deal.widow
        table.start(deal.dealer)
        table.hands = [deal.setup.moved(cards, deal.trump, 0)] * 6
        return self.policy.worth(table, seat)

    def _weight(self, worths: dict[int, float], nerve: float | None) -> float:
        """The deals were drawn for a mixture of bidders, most of them experts or near it."""
        if nerve is None:
            return 1
        mixture = (USUAL_NERVE, USUAL_NERVE, *(each for each in OPPONENTS.values() if each is not None))
        return prod(
            self._fit(seat, worths[seat], nerve) / sum(self._fit(seat, worths[seat], it) for it in mixture)
            for seat in self.rivals
        )

    def _fit(self, seat: int, worth: float, nerve: float) -> float:
        total = self.view.rules.total_points
        low, high = (
            1 / (1 + exp((worth + nerve * total - limit) / (SCATTER * total))) for limit in self._limits[seat]
        )
        return high - low + ODD_BID


def _limits_shown(view: View) -> dict[int, list[float]]:
    """For each seat, its highest bid and the bid that it would not make. Passing a partner shows nothing."""
    limits, price, bidder = {seat: [0, inf] for seat in view.rules.seats}, view.rules.min_bid, None
    for seat, action in view.turns:
        if isinstance(action, Bid):
            limits[seat][0], price, bidder = action.amount, action.amount + BID_STEP, seat
        elif action == Pass() and (bidder is None or view.rules.teams != "fixed" or (bidder - seat) % 2):
            limits[seat][1] = price
    return limits
