"""Where a game stands: what everyone can see (`Public`), and that plus the hidden cards (`State`)."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.core.actions import Action, Deal
from game.core.cards import Card, Cards, Suit
from game.core.rules import Ranking, Rules


class Phase(StrEnum):
    DEAL = "deal"
    BID = "bid"
    TRUMP = "trump"
    DISCARD = "discard"
    CALL = "call"
    PLAY = "play"
    OVER = "over"


class Turn(NamedTuple):
    seat: int
    action: Action


class Trick(NamedTuple):
    seats: tuple[int, ...] = ()
    cards: Cards = ()
    winner: int = -1  # who is winning so far

    @property
    def best(self) -> Card:
        return self.cards[self.seats.index(self.winner)]


class Haul(Struct, frozen=True):
    """Where one side's points in a hand came from."""

    counters: Cards  # taken in tricks
    discard: Cards  # the discarded counters, if they fell to this side
    tricks: int
    bonus: int  # for tricks, the last trick and most tricks
    points: int
    sweep: int = 0  # the bonus for taking every point; it is scored, but is no part of `points`


class Result(Struct, frozen=True):
    """A scored hand. Nothing about it is secret any more."""

    deal: Deal
    discard: Cards
    bidder: int
    bid: int
    trump: Suit
    side: tuple[int, ...]  # the bidder's side
    bidders: Haul
    defenders: Haul
    made: bool
    scored: tuple[int, ...]  # what each seat writes on the pad
    totals: tuple[int, ...]


class Public(Struct, frozen=True):
    """All that an onlooker knows. A finished hand stays on the table until the next deal."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    results: tuple[Result, ...] = ()
    hands_played: int = 0  # scored so far, with any that came before `results` began
    winners: tuple[int, ...] = ()
    phase: Phase = Phase.DEAL
    to_act: int | None = None
    turns: tuple[Turn, ...] = ()  # since the deal; a discard lists only the cards shown face up
    passed: tuple[int, ...] = ()
    held: tuple[int, ...] = ()  # the seats that have used their one hold
    bidder: int | None = None  # the high bidder so far
    bid: int = 0
    widow_taken: bool = False
    trump: Suit | None = None
    shown_discard: Cards = ()
    called: Card | None = None
    partner: int | None = None  # who showed the called card; the bidder, if they turn out to be alone
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()

    @property
    def ranking(self) -> Ranking:
        assert self.trump, "trump is not named yet"
        return self.rules.rankings[self.trump]

    @property
    def played(self) -> Cards:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def has_discarded(self) -> bool:
        return self.trump is not None and self.widow_taken and self.phase is not Phase.DISCARD

    @property
    def known_discard(self) -> Cards:
        """As much of the discard as this much knowledge holds."""
        return self.shown_discard

    def face_up(self, cards: Cards) -> Cards:
        """Those of these cards that would lie face up in the discard."""
        rules, suit = self.rules, self.ranking.suit
        return tuple(
            card
            for card in cards
            if (rules.discarded_trumps_shown and suit[card] is self.trump)
            or (rules.discarded_counters_shown and rules.points[card])
        )

    def cards_held(self, seat: int) -> int:
        if self.phase in (Phase.DEAL, Phase.OVER):
            return 0
        widow = self.rules.widow if seat == self.bidder and self.widow_taken and not self.has_discarded else 0
        return self.rules.hand_size + widow - len(self.tricks) - (seat in self.trick.seats)

    def points_taken(self, seat: int) -> int:
        """The counters and trick points in one seat's own tricks so far."""
        won = (trick for trick in self.tricks if trick.winner == seat)
        return sum(self.rules.count(trick.cards) + self.rules.trick_points for trick in won)

    def side_with(self, partner: int | None) -> tuple[int, ...]:
        """The bidder's side, were `partner` the holder of the called card."""
        assert self.bidder is not None, "nobody has bid"
        if self.rules.teams == "fixed":
            return tuple(self.rules.seats[self.bidder % 2 :: 2])
        return tuple(seat for seat in self.rules.seats if seat in (self.bidder, partner))


class State(Public, frozen=True):
    """The whole truth. Only the engine and the session hold one; players get a `View`."""

    deal: Deal = Deal((), ())
    hands: tuple[Cards, ...] = ()
    discard: Cards = ()

    @property
    def known_discard(self) -> Cards:
        return self.discard

    @property
    def bidding_side(self) -> tuple[int, ...]:
        holders = (seat for seat, hand in enumerate(self.hands) if self.called in hand)
        return self.side_with(next(holders, self.partner))
