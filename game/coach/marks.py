"""What a reason draws on the cloth, in the order in which it is drawn.

Marks come from one seat's view. A card that one names is in that seat's hand, on the table, already
played, or a `Ghost` that was drawn before it. "Ours" is that seat's side.
"""

from msgspec import Struct

from game.ai.point_count import count_hand, point_count_for, terms_of
from game.core.actions import Action, Discard, Play
from game.core.cards import Card, Cards, Suit
from game.core.view import View


class Focus(Struct, frozen=True):
    """These cards of the hand or the trick matter, and the rest of the hand fades."""

    cards: Cards


class Ghost(Struct, frozen=True):
    """A card that has not been seen and could come. It says nothing of where the card really is."""

    card: Card
    seat: int | None = None  # who could play it; None if it could be anybody


class Takes(Struct, frozen=True):
    """An arrow from a card to the one that it beats."""

    card: Card
    taken: Card
    ours: bool


class PointsTo(Struct, frozen=True):
    """Points fly from these cards to one side."""

    points: int
    cards: Cards
    ours: bool
    seat: int | None = None  # who collects them, where that is known


class OutOf(Struct, frozen=True):
    """A seat has none of a color. For the seat that is choosing, that is after the choice."""

    seat: int
    colour: Suit


class TrumpsOut(Struct, frozen=True):
    """The trumps, counted off. Each part is in order, strongest first."""

    gone: Cards
    held: Cards
    out: Cards


class CountUp(Struct, frozen=True):
    """The hand's count, added up one card at a time. Its total is a line over the bids."""

    start: int
    tokens: tuple[tuple[Card, int], ...]
    partner: int = 0  # for a partner's bid

    @property
    def total(self) -> int:
        return self.start + sum(points for __, points in self.tokens) + self.partner


class Needs(Struct, frozen=True):
    """What a side still needs: on the pad to win the `game`, or else in this hand to make or set the bid."""

    points: int
    ours: bool
    game: bool = False


class HasBid(Struct, frozen=True):
    """The seat that holds the bid."""

    seat: int
    bid: int


class Instead(Struct, frozen=True):
    """The better choice. It comes last, and is the only mark that names the move."""

    action: Action


Mark = Focus | Ghost | Takes | PointsTo | OutOf | TrumpsOut | CountUp | Needs | HasBid | Instead


def count_mark(view: View) -> CountUp | None:
    """The seat's count in the auction, card by card, if these rules have one."""
    counted, count = count_hand(view), point_count_for(view.rules)
    if counted is None or count is None:
        return None
    start = counted.parts.start
    tokens = (
        (card, sum(terms_of(view.rules, (card,), counted.colour, False).times(count.points)) - start)
        for card in view.hand
    )
    return CountUp(start, tuple(token for token in tokens if token[1]), counted.parts.partner_bid)


def cards_of(action: Action) -> Cards:
    return (action.card,) if isinstance(action, Play) else action.cards if isinstance(action, Discard) else ()
