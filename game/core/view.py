"""What one seat may know."""

from __future__ import annotations

from operator import attrgetter
from typing import Literal, get_args

from game.core.cards import Cards
from game.core.state import Phase, Public, State

Agreement = Literal["no-outbid", "small-steps", "sound-bids", "safe-counters", "lead-trump", "lead-back"]
AGREEMENTS: tuple[Agreement, ...] = get_args(Agreement)

_public_fields = attrgetter(*Public.__struct_fields__)


class View(Public, frozen=True):
    seat: int = 0
    hand: Cards = ()  # in the order of the cards' numbers, so that it says nothing of the shuffle
    widow: Cards = ()  # the widow cards that this seat has seen
    discard: Cards = ()  # the discarded cards that this seat has seen
    agreements: tuple[Agreement, ...] | None = None  # with its partner; None leaves a player its usual ones

    @property
    def known_discard(self) -> Cards:
        return self.discard

    @property
    def known_partner(self) -> int | None:
        """Who has the called card, if this seat can tell; the bidder's own seat if they are alone."""
        if self.called in self.hand:
            return self.seat
        if self.called in self.discard or self.called in self.widow:
            return self.bidder
        return self.partner

    @property
    def sides_known(self) -> bool:
        return self.rules.teams != "called" or self.known_partner is not None

    def with_bidder(self, seat: int) -> bool | None:
        """Whether `seat` is on the bidder's side; None while that is a secret from this seat."""
        partner = self.known_partner
        if seat in self.side_with(partner):
            return True
        if self.rules.teams == "called" and partner is None and (seat != self.seat or self.called is None):
            return None
        return False

    def with_me(self, seat: int) -> bool | None:
        """Whether `seat` is on this seat's side; None while that is not known."""
        if seat == self.seat or self.rules.teams == "fixed":
            return (seat - self.seat) % 2 == 0
        if self.trump is None and self.phase is not Phase.TRUMP:  # the auction has no winner yet
            return None
        mine, theirs = self.with_bidder(self.seat), self.with_bidder(seat)
        return None if mine is None or theirs is None else mine == theirs


def widow_seen(state: State, seat: int) -> Cards:
    widow, shown = state.deal.widow, state.rules.widow_shown
    if state.widow_taken and (shown == "all" or seat == state.bidder):
        return widow
    return widow[:1] if shown == "top" else ()


def view_of(state: State, seat: int) -> View:
    """Built by naming what is allowed, so that a new secret in the state stays secret."""
    return View(  # type: ignore[misc]  # mypy cannot count the public fields
        *_public_fields(state),
        seat=seat,
        hand=state.hands[seat] if state.hands else (),
        widow=widow_seen(state, seat),
        discard=state.discard if seat == state.bidder else state.shown_discard,
    )
