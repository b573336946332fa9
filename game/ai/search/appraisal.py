"""What an analysis finds out about one choice."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.actions import Action, Discard, Play
from game.core.cards import Card


class Ending(NamedTuple):
    """One likely deal played to its end, as it went for the seat's side. Sets of cards are bits."""

    value: float  # see `Rollouts.value`
    made: bool = False
    bidding: bool | None = None  # whether the side had the contract; None if the hand was thrown in
    game: int = 0  # 1 if the game was won by this hand, -1 if it was lost
    points: int = 0
    tricks: int = 0
    took_last: bool = False
    last_prize: int = 0  # what went with the last trick, beyond its own cards
    captured: int = 0  # by the side, with the discard if that fell to it
    won: int = 0  # in the seat's own tricks


class Appraisal(Struct, frozen=True):
    action: Action
    value: float = 0.0  # see `Rollouts.value`. None is above that of the top choice
    gap: float = 0.0  # how far it falls short of the top choice; below 0 if it only seems or is barred to win
    error: float = 0.0  # the standard error of that
    allowed: bool = True  # false for a choice that a sound player, or an agreement, rules out
    made: float = 0.0  # the chance of the contract; for a bid, if that bid wins the auction
    points: float = 0.0  # that the side can expect to take; for a bid, likewise
    # The evidence for reasons. It is on the same deals for every choice.
    endings: tuple[Ending, ...] = ()
    hands: tuple[tuple[int, ...], ...] = ()  # each deal, before the choice
    bits: dict[Card, int] = {}

    def swapped(self, action: Action) -> Appraisal:
        """The same playing, told of a choice that differs only in cards that are as good as each other."""
        mine, theirs = _cards(self.action), _cards(action)
        pairs = zip(sorted(mine - theirs), sorted(theirs - mine), strict=True) if self.bits else ()
        swaps = {card: self.bits[other] for pair in pairs for card, other in (pair, pair[::-1])}
        return replace(self, action=action, bits=self.bits | swaps)


def _cards(action: Action) -> set[Card]:
    if isinstance(action, Discard):
        return set(action.cards)
    return {action.card} if isinstance(action, Play) else set()
