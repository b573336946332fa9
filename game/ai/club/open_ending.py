"""Best play of a few tricks with every card open, in plain Python, since Club needs no compiled code."""

from msgspec.structs import replace

from game.core.cards import Card, Cards, Suit
from game.core.legal import playable
from game.core.state import Trick
from game.core.view import View

Hands = list[Cards]  # each seat's cards, and last the discard
Move = tuple[Card, Cards]  # a card, and the hand that it leaves
_BEYOND = 1_000_000


class OpenEnding:
    """Alpha-beta on the points that the bidder's side takes, from the view's trick to the last."""

    def __init__(self, view: View, cards: list[Card]) -> None:
        """`cards` are all that may still be played."""
        rules, ranking = view.rules, view.ranking
        self.view, self.rules, self.suit, self.points = view, rules, ranking.suit, rules.points
        cards = [*cards, *view.trick.cards]
        self.leads = {self.suit[card]: card for card in cards}
        self.force = {  # for each suit led, what each card can do in that trick
            led: {card: ranking.power[card] * (self.suit[card] in (led, ranking.trump)) for card in cards}
            for led in self.leads
        }
        self.taken = [view.points_taken(seat) for seat in rules.seats]
        self.work = 0  # cards tried
        self._moves: dict[tuple[Cards, Suit | None], list[Move]] = {}

    def bidders_points(self, hands: Hands, side: tuple[int, ...], cards: list[Card]) -> list[int]:
        """What `side` ends the hand with, after each of these cards from the seat to act."""
        view, rules, trick = self.view, self.rules, self.view.trick
        self.hands, self.side, discard = hands[:-1], side, rules.count(hands[-1])
        banked = discard * (rules.discard_goes_to == "bidder")
        self.last_trick = discard - banked + rules.last_trick_bonus
        taken = banked + sum(self.taken[seat] for seat in side)
        won = sum(trick.winner in side for trick in view.tricks)
        led = self.suit[trick.cards[0]] if trick.cards else None
        best = self.force[led][trick.best] if led else 0
        start = view.seat, rules.players - len(trick.cards), led, best, trick.winner, rules.count(trick.cards)
        moves = dict(self._legal(view.hand, None))
        return [taken + self._turn([(card, moves[card])], *start, won, -_BEYOND, _BEYOND) for card in cards]

    # The trick in play is passed as plain arguments, which halves the time: `left` cards are still to come,
    # `winner` holds it with a force of `best`, it has `pot` points, and the bidders have `won` tricks.
    def _turn(
        self, moves: list[Move], seat: int, left: int, led: Suit | None,
        best: int, winner: int, pot: int, won: int, low: int, high: int,
    ) -> int:  # fmt: skip
        hands, bidding, following = self.hands, seat in self.side, (seat + 1) % len(self.hands)
        hand = hands[seat]
        for card, hands[seat] in moves:
            self.work += 1
            suit, more = led or self.suit[card], pot + self.points[card]
            force, ahead = self.force[suit][card], seat
            if force <= best:
                force, ahead = best, winner
            if left > 1:
                replies = self._moves.get((hands[following], suit)) or self._legal(hands[following], suit)
                value = self._turn(replies, following, left - 1, suit, force, ahead, more, won, low, high)
            else:
                value = self._after_trick(ahead, more, won, low, high)
            if bidding and value > low:
                low = value
            elif not bidding and value < high:
                high = value
            if low >= high:
                break
        hands[seat] = hand
        return low if bidding else high

    def _after_trick(self, winner: int, pot: int, won: int, low: int, high: int) -> int:
        rules, hand, gain = self.rules, self.hands[winner], 0
        if winner in self.side:
            gain, won = pot + rules.trick_points, won + 1
        if len(hand) > 1:
            leads = self._legal(hand, None)
            return gain + self._turn(
                leads, winner, rules.players, None, 0, 0, 0, won, low - gain, high - gain
            )
        last, force = [card for (card,) in self.hands], self.force[self.suit[hand[0]]]
        if last.index(max(last, key=force.__getitem__)) in self.side:
            gain += sum(map(self.points.__getitem__, last)) + rules.trick_points + self.last_trick
            won += 1
        return gain + rules.most_tricks_bonus * (2 * won > rules.hand_size)

    def _legal(self, hand: Cards, led: Suit | None) -> list[Move]:
        if (hand, led) not in self._moves:
            cards = (
                playable(replace(self.view, trick=Trick((0,), (self.leads[led],), 0)), hand) if led else hand
            )
            self._moves[hand, led] = [(card, tuple([c for c in hand if c != card])) for card in cards]
        return self._moves[hand, led]
