"""What the seat to play can be sure of about the trick before it."""

from itertools import chain
from typing import NamedTuple

from game.core.cards import Card
from game.core.counting import Count
from game.core.legal import playable
from game.core.view import View


class Danger(NamedTuple):
    seat: int
    card: Card


class TrickFacts(Count):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        trick = view.trick
        self.points, self.suit, self.power = view.rules.points, self.ranking.suit, self.ranking.power
        self.legal = playable(view, view.hand)
        self.pot = view.rules.count(trick.cards)
        self.is_poor = 12 * self.pot < view.rules.total_points
        self.led = self.suit[trick.cards[0]] if trick.cards else None
        # While a called partner is a secret, a trick may be neither ours nor theirs.
        self.ours = bool(trick.cards) and view.with_me(trick.winner) is True
        self.theirs = bool(trick.cards) and view.with_me(trick.winner) is False
        self.later_partners = [seat for seat in self.still_to_play() if view.with_me(seat)]
        self.later_rivals = [seat for seat in self.still_to_play() if not view.with_me(seat)]

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] is self.trump

    def outranks(self, card: Card, other: Card) -> bool:
        return self.suit[card] is self.suit[other] and self.power[card] > self.power[other]

    def takes(self, card: Card) -> bool:
        """Whether this card would be winning the trick so far."""
        return self.led is None or self.ranking.beats(card, self.view.trick.best)

    def winning_after(self, card: Card) -> Card:
        return card if self.takes(card) else self.view.trick.best

    def danger(self, card: Card) -> Danger | None:
        """A rival still to play who may beat this winning card without surprising anyone."""
        for seat in reversed(self.later_rivals):
            if cards := self.beaters(seat, card):
                return Danger(seat, cards[0])
        return None

    def is_safe(self, card: Card) -> bool:
        """Whether, after this card, the trick is this side's unless a rival surprises it with a trump."""
        return (self.ours or self.takes(card)) and not self.danger(self.winning_after(card))

    def is_won(self, card: Card) -> bool:
        """Whether, after this card, the trick is this side's whatever anyone holds."""
        return (self.ours or self.takes(card)) and self.is_sure(self.winning_after(card))

    def is_lost(self, card: Card) -> bool:
        """Whether, after this card, the trick is the other side's whatever anyone holds."""
        if not self.theirs or self.takes(card):
            return False
        best, out = self.view.trick.best, chain.from_iterable(self.out.values())
        higher = [other for other in out if self.ranking.beats(other, best)]
        helpers = [seat for seat in self.still_to_play() if self.view.with_me(seat) is not False]
        return not any(self.may_hold(seat, other) for seat in helpers for other in higher)

    def gains_by_void(self) -> bool:
        """Whether the hand has a trump that it could play on a colour only by holding none of it."""
        return any(card not in self.view.rules.wild for card in self.mine[self.trump])

    def rival_trumps(self) -> list[Card]:
        """The trumps that a rival may hold, strongest first."""
        rivals = self.rivals()
        return [card for card in self.out[self.trump] if any(self.may_hold(seat, card) for seat in rivals)]

    def last_trick_guard(self) -> Card | None:
        """Near the end, this seat's one unbeatable trump, if the last trick may carry extra points."""
        view, rules, trumps = self.view, self.view.rules, self.mine[self.trump]
        known = view.seat == view.bidder or rules.discarded_counters_shown
        maybe_buried = rules.widow and (not known or rules.count(view.discard))
        prize = rules.last_trick_bonus or (rules.discard_goes_to == "last-trick" and maybe_buried)
        tops = [card for card in trumps if self.is_top(card)]
        return tops[0] if prize and len(view.hand) <= 3 and len(tops) == 1 else None

    def alike(self, one: Card, other: Card) -> bool:
        """Whether it cannot matter which of two cards in the hand is played."""
        return one == other or (
            self.view.called not in (one, other) and self.likeness(one) == self.likeness(other)
        )
