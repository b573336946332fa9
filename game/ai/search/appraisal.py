"""What each choice is worth to a seat, reckoned as Master reckons it. The coach is built on this."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from game.ai.club import player as club
from game.ai.native.bitstate import BitState
from game.ai.search.rollouts import Rollouts
from game.ai.search.shortlist import shortlist
from game.cancel import never
from game.core.actions import Action, Bid
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import View


@dataclass(frozen=True)
class Appraisal:
    action: Action
    values: tuple[float, ...]  # one for each sampled deal; see `Rollouts.value`
    points: float  # that the seat's side can expect to take
    made: float  # the chance that the contract is made; for a bid, were it to win the auction

    @property
    def value(self) -> float:
        return fmean(self.values)


@dataclass(frozen=True)
class Outlook:
    value: float
    points: float
    made: float  # in the auction, the chance that whatever contract comes of it is made


def appraise(
    view: View,
    actions: Sequence[Action] | None,
    deals: int,
    rng: random.Random,
    stop: Callable[[], bool] = never,
) -> list[Appraisal]:
    """Value legal actions of the seat to act on the same deals. None asks for all the sensible ones."""
    rollouts = Rollouts(view, rng, stop, independent=True)
    encoding, trump = rollouts.beliefs.encoding, rollouts.beliefs.table.trump
    if actions is None:
        actions = _choices(rollouts, rng)
    codes = [encoding.encode(action, trump) for action in actions]
    values: list[list[float]] = [[] for __ in actions]
    points, made = [0] * len(actions), [0] * len(actions)
    for __ in range(deals):
        for index, ending in enumerate(rollouts.endings(codes)):
            values[index].append(rollouts.value(ending))
            points[index] += _taken(ending, view.seat)
            is_bid = isinstance(actions[index], Bid)
            made[index] += (rollouts.contract(view.seat, codes[index]) if is_bid else ending).made()
    return [
        Appraisal(action, tuple(values[index]), points[index] / deals, made[index] / deals)
        for index, action in enumerate(actions)
    ]


def outlook(view: View, deals: int, rng: random.Random, stop: Callable[[], bool] = never) -> Outlook:
    """How the hand stands as this seat sees it. It may be anybody's turn, from the deal to the last card."""
    rollouts = Rollouts(view, rng, stop)
    figures = [
        (rollouts.value(ending), _taken(ending, view.seat), ending.made())
        for __ in range(deals)
        for ending in rollouts.endings([None])
    ]
    return Outlook(*map(fmean, zip(*figures, strict=True)))


def _choices(rollouts: Rollouts, rng: random.Random) -> list[Action]:
    view, encoding, table = rollouts.view, rollouts.beliefs.encoding, rollouts.beliefs.table
    if view.phase in (Phase.PLAY, Phase.TRUMP):
        return legal_actions(view, view.hand)
    habit = encoding.encode(club.decide(view, rng), table.trump)
    return [encoding.decode(code, table) for code in shortlist(rollouts.beliefs, habit)]


def _taken(ending: BitState, seat: int) -> int:
    if ending.bidder < 0:
        return 0
    side = ending.side()
    return ending.points(side if side >> seat & 1 else ~side)
