"""Where things stand on the review's narrower table, with every hand spread out. Pure."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.cards import Card
from game.core.view import View
from game.live.session import ShownView
from game.storage.settings import HandOrder
from scenes.kit.canvas import Point, box_at, columns
from scenes.table.geometry import CARD_SHAPE, INDEX_SHARE, MARGIN, trick_offset
from scenes.table.layout import (
    Z_HANDS,
    Z_MIDDLE,
    Z_MY_HAND,
    Z_PILES,
    Place,
    hand_is_scored,
    in_order,
    trick_places,
)

MY_CARD, OTHER_CARD, TRICK_CARD, PILE_CARD = 136, 110, 112, 26
_ROW_SHOWN = 0.52  # how much of a card's height shows above the next row: its banner
_BACK_SHOWN = 0.1


@dataclass(frozen=True)
class ReviewLayout:
    area: FRect
    players: int
    me: int
    large: bool = False  # for large text, the paper changes places with the graph and the list

    @property
    def side(self) -> FRect:
        width = min(640, 540 + (self.area.width - 1728) / 4)
        top = self.header.bottom + 14 if self.large else MARGIN - 6
        return FRect(self.area.right - MARGIN - width, top, width, self.area.bottom - MARGIN + 6 - top)

    @property
    def table(self) -> FRect:
        return FRect(MARGIN, MARGIN - 6, self.side.left - 2 * MARGIN, self.area.height - 2 * MARGIN + 12)

    @property
    def header(self) -> FRect:
        if self.large:
            return FRect(MARGIN, MARGIN - 10, self.area.width - 2 * MARGIN, 72)
        return self.table.move_to(height=66).move(0, -6)

    @property
    def story(self) -> FRect:
        return FRect(self.table.x, self.header.bottom + 4, self.table.width, self._line - 4)

    @property
    def foot(self) -> FRect:
        """The strip under the player's cards."""
        return self.table.move_to(height=230 if self.large else 248).move_to(bottom=self.table.bottom)

    @property
    def _line(self) -> float:
        return 55 if self.large else 44

    @property
    def _north(self) -> FRect:
        return FRect(
            self.table.x, self.story.bottom + self._line, self.table.width, 116 if self.large else 134
        )

    @property
    def centre(self) -> Point:
        return self.table.centerx, (self._north.bottom + self.hand(self.me).top) / 2

    @property
    def middle(self) -> FRect:
        """Where the widow or the discard is laid out."""
        return box_at(self.centre, 380, 170)

    @property
    def face_up(self) -> FRect:
        """Where the discards that the rules show lie during the play."""
        east = self.hand(self.me - 1)
        return FRect(east.right - 180, east.bottom + 2, 180, self.hand(self.me).top - east.bottom - 5)

    def hand(self, seat: int) -> FRect:
        table, place = self.table, (seat - self.me) % self.players
        if place == 0:
            return FRect(table.x, self.foot.top - 8 - MY_CARD * CARD_SHAPE, table.width, MY_CARD * CARD_SHAPE)
        if place in (1, self.players - 1):
            width = min(table.width / 2 - 204, 560)
            left = table.left if place == 1 else table.right - width
            return FRect(left, self.centre[1] - 112, width, 180)
        return columns(self._north, self.players - 3, 28)[place - 2]

    def label(self, seat: int) -> FRect:
        """The line that names a seat, with its tricks at the left."""
        hand = self.hand(seat)
        line, place = self._line, (seat - self.me) % self.players
        if place in (0, 1, self.players - 1):
            width = self.hand(self.me + 1).width + 56 * (self.large and self.players < 6)
            label = FRect(hand.x, hand.top - line - 40 * (place == 0), width, line - 4)
            return label.move_to(right=hand.right) if place > 1 else label
        return box_at((hand.centerx, hand.top - line / 2), min(hand.width, line * 9.5), line - 4)

    def pile(self, seat: int) -> Point:
        label = self.label(seat)
        return label.left + PILE_CARD / 2, label.centery

    def trick(self, seat: int) -> Point:
        right, down = trick_offset(self.players, (seat - self.me) % self.players, TRICK_CARD - 7)
        return self.centre[0] + right, self.centre[1] + down


def discard_is_out(view: View) -> bool:
    """It lies in the middle until the first lead, and again when the hand is scored."""
    return bool(view.rules.widow) and view.has_discarded and (not view.played or hand_is_scored(view))


def places(table: ReviewLayout, shown_view: ShownView, order: HandOrder) -> list[Place]:
    """A place for every card of the deck. One that the view does not hold lies face down, unnamed."""
    view, found = shown_view.view, []
    for seat in view.rules.seats:
        known = (
            view.hand if seat == view.seat else shown_view.open_cards[seat] if shown_view.open_cards else ()
        )
        cards = _padded(in_order(known, view, order), view.cards_held(seat))
        if seat == view.seat:
            found += _spread("hand", cards, table.hand(seat), MY_CARD, Z_MY_HAND, loosest=0.7)
        else:
            found += _spread(("held", seat), cards, table.hand(seat), OTHER_CARD, Z_HANDS)
    if not view.widow_taken:
        widow = _padded(shown_view.open_cards[-2] if shown_view.open_cards else view.widow, view.rules.widow)
        found += _spread("widow", widow, table.middle, TRICK_CARD, Z_MIDDLE)
    elif view.has_discarded and view.bidder is not None:
        known = view.results[-1].discard if hand_is_scored(view) else view.discard
        discard = _padded(shown_view.open_cards[-1] if shown_view.open_cards else known, view.rules.widow)
        if discard_is_out(view):
            found += _spread("discard", discard, table.middle, TRICK_CARD, Z_MIDDLE)
        else:
            found += _spread("face up", list(view.shown_discard), table.face_up, OTHER_CARD, Z_HANDS)
            discard = [card for card in discard if card not in view.shown_discard]
            found += [Place("put away", card, *table.pile(view.bidder), PILE_CARD) for card in discard]
    for trick in view.tricks:
        found += [
            Place("pile", card, *table.pile(trick.winner), PILE_CARD, z=Z_PILES) for card in trick.cards
        ]
    return [*found, *trick_places(view, table.trick, TRICK_CARD)]


def _padded(known: Sequence[Card], count: int) -> list[Card | None]:
    return [*known, *[None] * (count - len(known))]


def _spread(
    zone: Hashable, cards: list[Card | None], box: FRect, widest: float, z: float, loosest: float = 0.56
) -> list[Place]:
    """In one row with every banner showing, or in more where that makes the cards clearly larger."""
    if not cards:
        return []
    shown = INDEX_SHARE if cards[0] is not None else _BACK_SHOWN

    def width_in(rows: int) -> float:
        across = box.width / (1 + shown * (math.ceil(len(cards) / rows) - 1))
        return min(widest, across, box.height / CARD_SHAPE / (1 + _ROW_SHOWN * (rows - 1)))

    rows = max((1, 2, 3), key=lambda rows: width_in(rows) / 1.12**rows)
    width, longest = width_in(rows), math.ceil(len(cards) / rows)
    step = min(width * loosest, (box.width - width) / max(longest - 1, 1))
    spread = []
    for index, card in enumerate(cards):
        row, column = divmod(index, longest)
        x = box.centerx + (column - (longest - 1) / 2) * step
        y = box.top + width * CARD_SHAPE * (0.5 + _ROW_SHOWN * row)
        spread.append(Place(zone, card, x, y, width, 0, card is not None, z + index))
    return spread
