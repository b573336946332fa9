"""Counting cards: what a seat can be sure of once trump is named, from its view alone."""

from collections.abc import Hashable, Iterable

from game.core.cards import Card, Cards, Colour, Suit
from game.core.state import Public
from game.core.view import View

COLOURS = tuple(Colour)


def voids(public: Public) -> list[list[Suit]]:
    """For each seat, the colours that it has failed to follow. A wild Rook shows nothing."""
    suit, wild = public.ranking.suit, public.rules.wild
    shown: list[list[Suit]] = [[] for __ in public.rules.seats]
    for seats, cards, __ in (*public.tricks, public.trick):
        for seat, card in zip(seats, cards, strict=True):
            led = suit[cards[0]]
            if suit[card] is not led and card not in wild and led not in shown[seat]:
                shown[seat].append(led)
    return shown


def by_suit(public: Public, cards: Cards) -> dict[Suit, list[Card]]:
    """These cards under the colour that each follows, strongest first."""
    ranking = public.ranking
    suits: dict[Suit, list[Card]] = {colour: [] for colour in ranking.suits}
    for card in sorted(cards, key=ranking.power.__getitem__, reverse=True):
        suits[ranking.suit[card]].append(card)
    return suits


def likeness(public: Public, card: Card, others: Iterable[Card]) -> Hashable:
    """Equal cards of a hand share a likeness: they win and lose the same tricks, for the same points.

    `others` are the cards that the other seats may hold.
    """
    ranking, rules, trick = public.ranking, public.rules, public.trick
    suit, power = ranking.suit[card], ranking.power[card]
    above = sum(ranking.suit[other] is suit and ranking.power[other] > power for other in others)
    takes = bool(trick.cards) and ranking.beats(card, trick.best)
    return suit, above, takes, rules.points[card], card in rules.wild


class Count:
    """Facts, never guesses. A card that is `out` is in another hand or in a discard not seen."""

    def __init__(self, view: View) -> None:
        self.view, self.ranking = view, view.ranking
        self.trump = self.ranking.trump
        seen = {*view.played, *view.hand, *view.discard}
        self.out = by_suit(view, tuple([card for card in view.rules.deck if card not in seen]))
        self.mine = by_suit(view, view.hand)
        self.voids = voids(view)
        self._above: dict[Card, list[Card]] = {}

    def above(self, card: Card) -> list[Card]:
        """The cards still out that outrank this one in its own suit."""
        if card not in self._above:
            power, out = self.ranking.power, self.out[self.ranking.suit[card]]
            self._above[card] = [other for other in out if power[other] > power[card]]
        return self._above[card]

    def likeness(self, card: Card) -> Hashable:
        return likeness(self.view, card, self.above(card))

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def may_hold(self, seat: int, card: Card) -> bool:
        """Whether another seat could have this card."""
        view, suit = self.view, self.ranking.suit[card]
        if card in view.widow and seat != view.bidder:
            return False
        if card == view.called and seat == view.bidder and not view.rules.call_own:
            return False
        return card in self.out[suit] and suit not in self.voids[seat]

    def may_have_trump(self, seat: int) -> bool:
        return not self.is_void(seat, self.trump)

    def is_void(self, seat: int, colour: Suit) -> bool:
        return not any(self.may_hold(seat, card) for card in self.out[colour])

    def beaters(self, seat: int, card: Card) -> list[Card]:
        """What a seat may hold that beats this winning card, leaving out trumps unless it is void."""
        led = self.ranking.suit[(*self.view.trick.cards, card)[0]]
        cards = self.out[self.trump if self.is_void(seat, led) else led]
        return [other for other in cards if self.ranking.beats(other, card) and self.may_hold(seat, other)]

    def rivals(self) -> list[int]:
        """The seats not known to be on this seat's side."""
        return [seat for seat in self.view.rules.seats if not self.view.with_me(seat)]

    def still_to_play(self) -> list[int]:
        """The seats that play to this trick after this one, which is to act."""
        view, players = self.view, self.view.rules.players
        return [(view.seat + step) % players for step in range(1, players - len(view.trick.cards))]

    def is_sure(self, card: Card) -> bool:
        """Whether no rival still to play could beat this card, were it winning the trick."""
        threats = self.above(card)
        if self.ranking.suit[card] is not self.trump:
            threats = threats + self.out[self.trump]
        later = [seat for seat in self.still_to_play() if not self.view.with_me(seat)]
        return not any(self.may_hold(seat, threat) for seat in later for threat in threats)
