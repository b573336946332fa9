"""Where things stand on a table of any size, for three to six seats. Pure: no surface, no clock."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygame import FRect

from scenes.kit.canvas import Point, box_at

HAND_CARD = 204  # widths, in units
TRICK_CARD = 160
PILE_CARD = 60
FACE = 150
CARD_SHAPE = 1.4
INDEX_SHARE = 0.4  # how much of a card must show for its banner to be read
MARGIN = 24

Edge = Literal["south", "west", "north", "east"]

# Where each seat's card lands, from the middle, clockwise from the player.
_TRICK: dict[int, tuple[Point, ...]] = {
    3: ((0, 120), (-178, -50), (178, -50)),
    4: ((0, 122), (-178, 0), (0, -122), (178, 0)),
    5: ((0, 122), (-182, 100), (-92, -122), (92, -122), (182, 100)),
    6: ((0, 122), (-178, 112), (-178, -122), (0, -122), (178, -122), (178, 112)),
}


class BidderSheet(NamedTuple):
    """The panel on which the player names trump and discards, from top to bottom."""

    box: FRect
    prompt: FRect
    suits: FRect
    middle: FRect
    foot: FRect


@dataclass(frozen=True)
class Geometry:
    area: FRect
    players: int = 4
    me: int = 0
    text_scale: float = 1.0
    turtle: bool = False  # whether Turtle has the lower left corner
    open_cards: bool = False  # each hand lies face up where its portrait was

    @property
    def seats_high(self) -> bool:
        """The seats at the sides move up, to give Turtle or their open cards room."""
        return self.turtle or self.open_cards

    def by_text(self, usual: float, largest: float) -> float:
        """A length that goes from one figure to the other as the text grows."""
        return usual + (largest - usual) * (self.text_scale - 1) * 2

    # The middle.

    @property
    def hand_top(self) -> float:
        return self.area.bottom - 308

    @property
    def centre(self) -> Point:
        return self.area.centerx, (self.area.top + 262 + self.hand_top) / 2

    def near_centre(self, right: float, down: float) -> Point:
        return self.centre[0] + right, self.centre[1] + down

    def trick(self, seat: int) -> Point:
        return self.near_centre(*_TRICK[self.players][self.place_of(seat)])

    def ghost(self, seat: int) -> Point:
        """For a card that a seat could play: further out than a real one, to leave room for an arrow."""
        right, down = _TRICK[self.players][self.place_of(seat)]
        return self.near_centre(right * 1.6, down - 70 * (down == 0))

    @property
    def hand_room(self) -> tuple[float, float]:
        """The left and right limits of the player's hand."""
        return self.note_room.right + 24 if self.turtle else self.area.left + 36, self.button_box(0).left - 36

    @property
    def _decision_width(self) -> float:
        return min(2 * (self.area.centerx - self.by_text(454, 474)), self.by_text(840, 1000))

    def _clear_of_turtle(self, box: FRect) -> FRect:
        return box.move_to(left=max(box.left, self.note_room.right + 10)) if self.turtle else box

    @property
    def decision_box(self) -> FRect:
        """The panel on which the player bids, between the widow and their hand."""
        width = min(self.by_text(680, 900), self._decision_width)
        return self._clear_of_turtle(FRect(self.area.centerx - width / 2, self.centre[1] - 62, width, 306))

    def bidder_sheet(self, no_trump: bool) -> BidderSheet:
        height = self.by_text(480 if self.turtle else 510, 488)  # beside Turtle it must clear the pad
        box = self._clear_of_turtle(
            box_at(self.near_centre(0, 248 - height / 2), self._decision_width, height)
        )
        inner = box.inflate(-40, -24)
        prompt = FRect(inner.topleft, (inner.width, self.by_text(54, 60)))
        suits = FRect(inner.x, prompt.bottom + 4, inner.width, self.by_text(72, 100) + 74 * no_trump)
        foot = FRect(inner.x, 0, inner.width, self.by_text(76, 88)).move_to(bottom=inner.bottom - 4)
        middle = FRect(inner.x, suits.bottom + 10, inner.width, foot.top - suits.bottom - 18)
        return BidderSheet(box, prompt, suits, middle, foot)

    # The corners.

    @property
    def contract_box(self) -> FRect:
        return FRect(self.area.left + MARGIN, MARGIN, self.by_text(420, 545), self.by_text(184, 234))

    @property
    def pad_box(self) -> FRect:
        width = self.by_text(372, 440)
        return FRect(self.area.right - MARGIN - width, MARGIN - 4, width, self.by_text(262, 246))

    @property
    def note_room(self) -> FRect:
        """For Turtle and its bubble: up to the seat above them."""
        top = self._side_plate_top + self.plate_height + 8
        return FRect(self.area.left + MARGIN, top, self.by_text(540, 572), self.area.bottom - MARGIN - top)

    @property
    def note_ceiling(self) -> float:
        """A long note may cover the seat above it, but not that seat's open cards."""
        return self._side_plate_top - 8 if self.open_cards else self.contract_box.bottom + 6

    def button_box(self, index: int) -> FRect:
        """The buttons in the lower right corner, counted from the bottom."""
        width = self.by_text(240, 360)
        return FRect(self.area.right - MARGIN - width, self.area.bottom - MARGIN - 66 - index * 75, width, 66)

    # The seats.

    def place_of(self, seat: int) -> int:
        return (seat - self.me) % self.players

    def edge(self, seat: int) -> Edge:
        edges: dict[int, Edge] = {0: "south", 1: "west", self.players - 1: "east"}
        return edges.get(self.place_of(seat), "north")

    @property
    def plate_height(self) -> float:
        return self.by_text(46, 60)

    @property
    def tag_height(self) -> float:
        return self.by_text(42, 56)

    @property
    def _side_plate_top(self) -> float:
        return (
            self.pad_box.bottom
            + FACE
            + (4 if self.seats_high else (self.centre[1] - self.pad_box.bottom) * 0.44)
        )

    def plate(self, seat: int) -> FRect:
        """The most room that a seat's name plate may take."""
        height, side = self.plate_height, 310 if self.seats_high else 390
        match self.edge(seat):
            case "south":
                right = min(self.area.centerx - 330, self.decision_box.left - 14)
                return FRect(MARGIN, self.hand_top - 34 - height, right - MARGIN, height)
            case "west":
                return FRect(self.area.left + MARGIN, self._side_plate_top, side, height)
            case "east":
                return FRect(self.area.right - MARGIN - side, self._side_plate_top, side, height)
        left, right, count = self.contract_box.right + 6, self.pad_box.left - 6, self.players - 3
        slot = min(400, (right - left) / count)
        middle = min(max(self.area.centerx, left + slot * count / 2), right - slot * count / 2)
        x = middle + (self.place_of(seat) - self.players / 2) * slot
        return FRect(x - slot / 2 + 4, self.area.top + FACE + 4, slot - 8, height)

    def face(self, seat: int) -> Point:
        """The middle of a seat's portrait, which stands on its plate."""
        plate = self.plate(seat)
        inset = 104 + (self.area.width - 1728) / 24
        x = {"west": plate.left + inset, "east": plate.right - inset}.get(self.edge(seat), plate.centerx)
        return x, plate.top + 10 - FACE / 2

    # What lies on the cloth.

    def _beside_trick(self, way: int, down: float = 0) -> Point:
        reach = 388 + min(self.area.width - 1728, 400) / 8
        y = self.centre[1] - 30 if not self.seats_high else self._side_plate_top + self.by_text(52, 44)
        return self.area.centerx + way * reach, y + down

    def pile(self, ours: bool) -> Point:
        """Where a side keeps the tricks that it has won."""
        return self._beside_trick(1, self.by_text(146, 156)) if ours else self._beside_trick(-1)

    def own_pile(self, seat: int) -> Point:
        """Where a seat keeps its tricks while the sides are a secret."""
        match self.edge(seat):
            case "south" | "west":
                return self.pile(ours=seat == self.me)
            case "east":
                return self._beside_trick(1, 0)[0] + 120, self._beside_trick(1, self.by_text(146, 156))[
                    1
                ] - 40
        x, y = self.face(seat)
        return (x + 88, y + 134) if self.open_cards else (x + 92, y - 30)

    @property
    def discard(self) -> Point:
        return self._beside_trick(1, 0 if self.seats_high else -124)

    @property
    def counted_from(self) -> float:
        """How far along its row a side's counters begin."""
        return self.by_text(560, 660)

    def counting_row(self, index: int) -> FRect:
        """Where the counters of the bidder's side (0) and of the others (1) are counted out."""
        width = min(self.area.width - 2 * MARGIN, self.by_text(1560, 1800))
        return box_at((self.area.centerx, self.area.centery - 104 + index * 262), width, 250)
