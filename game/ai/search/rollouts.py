"""Playing each choice out to the end of the hand, on the same likely deals."""

import random
from collections.abc import Callable, Iterator, Sequence

from game.ai.native.bits import BID, OVER, exp
from game.ai.native.bitstate import BitState
from game.ai.search.beliefs import Beliefs
from game.cancel import Stopped
from game.core.rules import Rules
from game.core.scoring import winners
from game.core.view import View


class Rollouts:
    def __init__(
        self, view: View, rng: random.Random, stop: Callable[[], bool], independent: bool = False
    ) -> None:
        """Deals that are `independent` take longer to draw, but their standard errors can be trusted."""
        self.view, self.stop = view, stop
        self.beliefs = Beliefs(view, rng, 2.0 if independent else 0.5)
        self.policy = self.beliefs.policy
        setup = self.beliefs.encoding.setup
        self._deal, self._trial = BitState(setup), BitState(setup)
        rules, swing = (
            view.rules,
            max(view.rules.total_points, view.rules.moon * (view.bid > view.rules.max_bid)),
        )
        self._may_end = (
            max(view.scores) + swing >= rules.target or min(view.scores) - swing <= rules.lose_at < 0
        )
        self._played: dict[int, BitState] = {}
        self._standings: dict[tuple[int, ...], float] = {}

    def _draw(self) -> None:
        if self.stop():
            raise Stopped
        self.beliefs.draw(self._deal)
        self._played.clear()

    def endings(self, actions: Sequence[int | None]) -> Iterator[BitState]:
        """Draw a deal, and give the finished hand after each action. Read each before taking the next."""
        self._draw()
        deal, trial, policy = self._deal, self._trial, self.policy
        for action in actions:
            trial.copy(deal)
            if action is not None:
                trial.apply(action)
            if deal.phase == BID:
                while trial.phase == BID:
                    trial.apply(policy.choose(trial))
                yield trial if trial.phase == OVER else self.contract(trial.bidder, trial.bid)
            else:
                policy.finish(trial)
                yield trial

    def contract(self, bidder: int, bid: int) -> BitState:
        """The deal last drawn, played out with this end to its auction.

        Each bidder plays it once: the size of the bid hardly changes the play.
        """
        if bidder not in self._played:
            table = self._played[bidder] = BitState(self._deal.setup)
            table.copy(self._deal)
            table.award(bidder, bid)
            self.policy.finish(table)
        self._played[bidder].bid = bid
        return self._played[bidder]

    def value(self, ending: BitState) -> float:
        """The seat's score less its rivals'. If this hand may end the game, mostly the chance to win it."""
        view = self.view
        margin = ending.margin(view.seat)
        if not self._may_end:
            return margin
        scores = tuple([total + ending.score(seat) for seat, total in enumerate(view.scores)])
        return 0.15 * margin + 0.85 * (self._standing(scores) - self._standing(view.scores))

    def _standing(self, scores: tuple[int, ...]) -> float:
        if scores not in self._standings:
            self._standings[scores] = standing(self.view.rules, scores, self.view.seat)
        return self._standings[scores]


def standing(rules: Rules, scores: tuple[int, ...], seat: int) -> float:
    """The seat's chance of winning the game, scaled so that in a close game a point is worth about 1."""
    swing = 0.55 * rules.total_points
    if won := winners(rules, scores):
        return 4 * swing * (seat in won)
    sides = scores[:2] if rules.teams == "fixed" else scores
    hands_left = 1 + max(rules.target - max(scores), 0) / (0.5 * rules.total_points)
    odds = [exp((score - max(scores)) / (0.8 * swing * hands_left**0.5)) for score in sides]
    return 4 * swing * odds[seat % len(sides)] / sum(odds)
