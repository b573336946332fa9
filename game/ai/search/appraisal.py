"""How each choice turns out for a seat, deal by deal, played as Master plays. The coach is built on this."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from game.ai.club import player as club
from game.ai.native.bits import BID, PASS
from game.ai.native.bitstate import BitState
from game.ai.search.rollouts import Rollouts
from game.ai.search.shortlist import shortlist
from game.cancel import never
from game.core.actions import Action, Bid, Discard, Play
from game.core.cards import Card
from game.core.legal import open_bids
from game.core.state import Phase
from game.core.view import View

FIRST_LOOK = 16  # deals that tell a seat in the auction roughly how high it can bid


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


@dataclass(eq=False)
class Appraisal:
    action: Action
    endings: list[Ending] = field(default_factory=list)
    if_left: list[Ending] = field(default_factory=list)  # for a bid, had nobody bid over it
    hands: list[tuple[int, ...]] = field(default_factory=list)  # each deal, before the choice
    bits: dict[Card, int] = field(default_factory=dict)
    if_cheap: list[float] = field(default_factory=list)  # a pass's value, had nobody bid on after it

    @property
    def values(self) -> list[float]:
        return [ending.value for ending in self.endings]

    @property
    def outcomes(self) -> list[Ending]:
        """The endings of the contract in question: for a bid, its own."""
        return self.if_left or self.endings

    @property
    def value(self) -> float:
        """A bid is worth no more than being left with it, since not every opponent can be pushed."""
        return min(fmean(self.values), fmean(ending.value for ending in self.outcomes))

    @property
    def points(self) -> float:
        return fmean(ending.points for ending in self.endings)

    @property
    def made(self) -> float:
        return fmean(ending.made for ending in self.outcomes)

    def first(self, deals: int) -> Appraisal:
        return replace(
            self, endings=self.endings[:deals], if_left=self.if_left[:deals], hands=self.hands[:deals]
        )

    def swapped(self, action: Action) -> Appraisal:
        """The same playing, told of a choice that differs only in cards that are as good as each other."""
        mine, theirs = _cards(self.action), _cards(action)
        pairs = zip(sorted(mine - theirs), sorted(theirs - mine), strict=True)
        swaps = {card: self.bits[other] for pair in pairs for card, other in (pair, pair[::-1])}
        return replace(self, action=action, bits=self.bits | swaps)

    def __add__(self, more: Appraisal) -> Appraisal:
        endings, if_left = self.endings + more.endings, self.if_left + more.if_left
        return replace(self, endings=endings, if_left=if_left, hands=self.hands + more.hands)


def _cards(action: Action) -> set[Card]:
    return (
        set(action.cards)
        if isinstance(action, Discard)
        else {action.card}
        if isinstance(action, Play)
        else set()
    )


class Appraiser:
    """Plays legal actions of the seat to act out on the same deals.

    In the rest of an auction the seat bids soundly: no more than it makes with `least_chance`.
    """

    def __init__(self, view: View, rng: random.Random, stop: Callable[[], bool], least_chance: float) -> None:
        self.view, self.least_chance = view, least_chance
        self.rollouts = Rollouts(view, rng, stop, independent=True)
        self.encoding = self.rollouts.beliefs.encoding
        self._taken: list[int] = []  # by the seat's side, on each deal so far, were the seat the bidder

    def opinions(self, rng: random.Random) -> dict[Action, float]:
        """The choices that are worth playing out, each with the net's guess at its points below the best."""
        beliefs = self.rollouts.beliefs
        habit = self.encoding.encode(club.decide(self.view, rng), beliefs.table.trump)
        guesses = shortlist(beliefs, habit)
        return {self.encoding.decode(code, beliefs.table): guess for code, guess in guesses.items()}

    def play(self, appraisals: Sequence[Appraisal], deals: int) -> None:
        """Add this many more deals to each."""
        view, rollouts = self.view, self.rollouts
        codes = [self.encoding.encode(each.action, rollouts.beliefs.table.trump) for each in appraisals]
        bidding = view.phase is Phase.BID
        # With the game at stake, the seat may have to bid on regardless.
        ceiling = self._ceiling() if bidding and not rollouts.may_end else None
        for __ in range(deals):
            tables = rollouts.endings(codes) if ceiling is None else self._sound_endings(codes, ceiling)
            for appraisal, code, table in zip(appraisals, codes, tables, strict=True):
                appraisal.endings.append(self._ending(table, not bidding))
                if isinstance(appraisal.action, Bid):
                    appraisal.if_left.append(self._ending(rollouts.contract(view.seat, code), False))
                elif ceiling is not None:
                    appraisal.if_cheap.append(self._as_it_stands())
                elif not bidding and not appraisal.bits:
                    appraisal.bits = {
                        card: 1 << self.encoding.number(card, table.trump) for card in view.rules.deck
                    }
            hands = tuple(rollouts.deal.hands)
            for appraisal in appraisals:
                appraisal.hands.append(hands)
            if bidding:
                self._note_taken()

    def _ceiling(self) -> int:
        """The most that the seat can soundly bid, by the deals so far."""
        while len(self._taken) < FIRST_LOOK:
            self.rollouts.draw()
            self._note_taken()
        return sorted(self._taken, reverse=True)[int(self.least_chance * len(self._taken))]

    def _sound_endings(self, codes: Sequence[int], ceiling: int) -> Iterator[BitState]:
        """As `Rollouts.endings` in the auction, but the seat makes no later bid above the ceiling."""
        rollouts, seat = self.rollouts, self.view.seat
        rollouts.draw()
        table, choose = BitState(rollouts.deal.setup), rollouts.policy.choose
        for code in codes:
            table.copy(rollouts.deal)
            table.apply(code)
            while table.phase == BID:
                call = choose(table)
                if table.turn == seat and call >= table.price() and call > ceiling:
                    call = PASS if table.price() > ceiling and table.may_pass() else table.price()
                table.apply(call)
            yield table if table.bidder < 0 else rollouts.contract(table.bidder, table.bid)

    def _as_it_stands(self) -> float:
        """The value of the deal last drawn, were the auction to end now."""
        view, rollouts = self.view, self.rollouts
        return 0 if view.bidder is None else rollouts.value(rollouts.contract(view.bidder, view.bid))

    def _note_taken(self) -> None:
        table = self.rollouts.contract(self.view.seat, min(open_bids(self.view)[0], self.view.rules.max_bid))
        self._taken.append(table.points(table.side()))

    def _ending(self, table: BitState, in_detail: bool) -> Ending:
        rollouts, rules, me = self.rollouts, self.view.rules, self.view.seat
        if table.bidder < 0:
            return Ending(rollouts.value(table))
        winners = rollouts.winners(table) if rollouts.may_end else ()
        game = (1 if me in winners else -1) if winners else 0
        bidding = bool(table.side() >> me & 1)
        side = table.side() if bidding else ~table.side()
        outline = rollouts.value(table), table.made(), bidding, game, table.points(side)
        if not in_detail:
            return Ending(*outline)
        won, captured, took_last = table.won, 0, bool(side >> table.winner & 1)
        for seat in rules.seats:
            if side >> seat & 1:
                captured |= won[seat]
        tricks, to_last = captured.bit_count() // rules.players, rules.discard_goes_to == "last-trick"
        if took_last if to_last else bidding:
            captured |= table.discard
        prize = rules.last_trick_bonus + to_last * table.setup.points(table.discard)
        return Ending(*outline, tricks, took_last, prize, captured, won[me])


def chance_to_make(view: View, deals: int, rng: random.Random, stop: Callable[[], bool] = never) -> float:
    """The chance of the contract as this seat sees it. It may be anybody's turn in the play."""
    rollouts = Rollouts(view, rng, stop)
    return fmean(ending.made() for __ in range(deals) for ending in rollouts.endings([None]))
