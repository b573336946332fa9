"""Playing each choice out to the end of the hand, on the same likely deals."""

import random
from collections.abc import Callable, Iterator, Sequence

from game.ai.native.bits import BID, OVER
from game.ai.native.bitstate import BitState
from game.ai.search.beliefs import Beliefs, Styles
from game.ai.winning_chances import may_end, winning_chance
from game.cancel import Stopped
from game.core.scoring import may_go_out, winners
from game.core.view import View

STIRRING = 0.5
GAME = 2.2  # what the whole game is worth, in hands' points: in a close game a point is then worth about 1
MARGIN = 0.02  # the weight left to the margin beside that, which decides between lines that all win or lose


class Rollouts:
    def __init__(
        self, view: View, rng: random.Random, stop: Callable[[], bool], styles: Styles | None = None
    ) -> None:
        self.view, self.stop = view, stop
        self.beliefs = Beliefs(view, rng, STIRRING, styles)
        self.policy = self.beliefs.policy
        rules, setup = view.rules, self.beliefs.encoding.setup
        self.deal, self._trial = BitState(setup), BitState(setup)  # `deal` is the one last drawn
        moon = rules.moon if view.bid > rules.max_bid and not rules.hands else 0
        self.may_end = (
            may_end(rules, view.scores, view.hands_played)
            or (moon > 0 and max(view.scores) + moon >= rules.target)
            or (moon > 0 and min(view.scores) - moon <= rules.lose_at < 0)
            or (moon > 0 and rules.win_by > 0)
        )
        self._played: dict[int, BitState] = {}
        self._chances: dict[tuple[tuple[int, ...], tuple[int, ...]], float] = {}
        self._before = winning_chance(rules, view.scores, view.seat, view.hands_played) if self.may_end else 0

    def draw(self) -> None:
        """Lay out the next likely deal in `deal`."""
        if self.stop():
            raise Stopped
        self.beliefs.draw(self.deal)
        self._played.clear()

    def endings(self, actions: Sequence[int | None]) -> Iterator[BitState]:
        """Draw a deal, and give the finished hand after each action. Read each before taking the next."""
        self.draw()
        deal, trial, policy = self.deal, self._trial, self.policy
        luck = policy.rng.below(1 << 30)
        for action in actions:
            trial.copy(deal)
            if action is not None:
                trial.apply(action)
            if deal.phase == BID:
                policy.finish_auction(trial, luck)
                yield trial if trial.phase == OVER else self.contract(trial.bidder, trial.bid)
            else:
                policy.finish(trial)
                yield trial

    def contract(self, bidder: int, bid: int) -> BitState:
        """The deal last drawn, played out with this end to its auction.

        Each bidder plays it once: the size of the bid hardly changes the play.
        """
        if bidder not in self._played:
            table = self._played[bidder] = BitState(self.deal.setup)
            table.copy(self.deal)
            table.award(bidder, bid)
            self.policy.finish(table)
        self._played[bidder].bid = bid
        return self._played[bidder]

    def value(self, ending: BitState) -> float:
        """The seat's score less its rivals'. If this hand may end the game, the gain in its chance to win."""
        view = self.view
        margin = ending.margin(view.seat)
        if not self.may_end or ending.bidder < 0:
            return margin
        pad = self._pad(ending)
        if pad not in self._chances:
            self._chances[pad] = winning_chance(view.rules, pad[0], view.seat, view.hands_played + 1, pad[1])
        return GAME * view.rules.total_points * (self._chances[pad] - self._before) + MARGIN * margin

    def winners(self, ending: BitState) -> tuple[int, ...]:
        """The seats that have won the game after this ending, if any."""
        if ending.bidder < 0:
            return ()
        return winners(self.view.rules, *self._pad(ending), self.view.hands_played + 1)

    def _pad(self, ending: BitState) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The totals after a hand, and the seats that may go out by it."""
        rules, side = self.view.rules, ending.side()
        totals = tuple([total + ending.score(seat) for seat, total in enumerate(self.view.scores)])
        return totals, may_go_out(
            rules, tuple([seat for seat in rules.seats if side >> seat & 1]), ending.made()
        )
