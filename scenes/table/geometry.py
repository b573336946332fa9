"""Where things stand on a table of any size, for three to six seats. Pure: no surface, no clock."""

from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from scenes.kit.canvas import Point, box_at

HAND_CARD = 204  # widths, in units
TRICK_CARD = 160
PILE_CARD = 54
CARD_SHAPE = 1.4
INDEX_SHARE = 0.4  # how much of a card must show for its banner to be read
MARGIN = 24
CORNER_PANEL = 420

Edge = Literal["south", "west", "north", "east"]

# Where each seat's card lands, from the middle, clockwise from the player.
_TRICK: dict[int, tuple[Point, ...]] = {
    3: ((0, 120), (-178, -50), (178, -50)),
    4: ((0, 122), (-178, 0), (0, -122), (178, 0)),
    5: ((0, 122), (-182, 100), (-92, -122), (92, -122), (182, 100)),
    6: ((0, 122), (-178, 112), (-178, -122), (0, -122), (178, -122), (178, 112)),
}
_NORTH_SPACING = {3: 0, 4: 0, 5: 400, 6: 280}


def trick_offset(players: int, place: int, card_width: float = TRICK_CARD) -> Point:
    """From the middle of the table to the card of the seat that is `place` to the player's left."""
    right, down = _TRICK[players][place]
    return right * card_width / TRICK_CARD, down * card_width / TRICK_CARD


@dataclass(frozen=True)
class Geometry:
    area: FRect
    players: int = 4
    me: int = 0
    text_scale: float = 1.0
    coach: bool = False  # whether a panel takes the lower left corner

    @property
    def roomy(self) -> float:
        """How much larger the boxes that hold text are, for a larger text size."""
        return 1 + (self.text_scale - 1) * 0.6

    @property
    def hand_top(self) -> float:
        return self.area.bottom - 308

    @property
    def centre(self) -> Point:
        return self.area.centerx, (self.area.top + 226 + self.hand_top) / 2

    def near_centre(self, right: float, down: float) -> Point:
        return self.centre[0] + right, self.centre[1] + down

    @property
    def hand_room(self) -> tuple[float, float]:
        """The left and right limits of the player's hand."""
        return (self.coach_box.right if self.coach else self.area.left) + 40, self.button_box(0).left - 44

    @property
    def contract_box(self) -> FRect:
        width = CORNER_PANEL * (self.roomy if self.players < 5 else 1)
        return FRect(self.area.left + MARGIN, self.area.top + MARGIN, width, 214 * self.roomy)

    @property
    def pad_box(self) -> FRect:
        width = 300 * (self.roomy if self.players < 5 else 1.2)
        return FRect(
            self.area.right - MARGIN - width, self.area.top + MARGIN, width, min(250 * self.roomy, 278)
        )

    @property
    def bidder_box(self) -> FRect:
        """The panel on which the player names trump, discards and calls."""
        return box_at(self.near_centre(0, -14), 840, 500)

    @property
    def coach_box(self) -> FRect:
        return FRect(self.area.left + MARGIN, self.area.bottom - MARGIN - 296, CORNER_PANEL, 296)

    @property
    def note_room(self) -> FRect:
        """How far a companion's panel may grow: up to the seat above it."""
        box, top = self.coach_box, self.plate(self.me + 1).bottom + 12
        return FRect(box.x, top, box.width, box.bottom - top)

    def button_box(self, index: int) -> FRect:
        """The buttons in the lower right corner, counted from the bottom."""
        width = 232 * self.roomy
        return FRect(self.area.right - MARGIN - width, self.area.bottom - MARGIN - 66 - index * 75, width, 66)

    def place_of(self, seat: int) -> int:
        return (seat - self.me) % self.players

    def edge(self, seat: int) -> Edge:
        edges: dict[int, Edge] = {0: "south", 1: "west", self.players - 1: "east"}
        return edges.get(self.place_of(seat), "north")

    def plate(self, seat: int) -> FRect:
        """The seat's name plate."""
        width, height = min(270 * self.roomy, max(270, self.area.width / 2 - 582)), 78 * self.roomy
        match self.edge(seat):
            case "south":
                return box_at(
                    (self.area.centerx - 318 - width / 2, self.hand_top - 34 - height / 2), width, height
                )
            case "west":
                return box_at((self.area.left + 150 + width / 2, self.centre[1] + 24), width, height)
            case "east":
                return box_at((self.area.right - 150 - width / 2, self.centre[1] + 24), width, height)
        width = min(width, 270) if self.players == 6 else width
        across = (self.place_of(seat) - self.players / 2) * _NORTH_SPACING[self.players]
        return box_at(
            (self.area.centerx + 30 * (self.players > 4) + across, self.area.top + 226 - height / 2),
            width,
            height,
        )

    def dealer_tag(self, seat: int) -> FRect:
        plate, roomy = self.plate(seat), self.roomy
        return FRect(plate.right - 128 * roomy, plate.y - 22 * roomy, 108 * roomy, 30 * roomy)

    def fan_length(self, seat: int) -> float:
        """How far another seat's hand may spread, between its end cards' middles."""
        return {5: 130, 6: 70}.get(self.players, 230) if self.edge(seat) == "north" else 176

    def pile(self, seat: int) -> Point:
        """Where a seat keeps the tricks that it has won."""
        plate = self.plate(seat)
        match self.edge(seat):
            case "south":
                return self.area.centerx + 350, self.hand_top - 84
            case "west":
                return plate.left + 50, plate.bottom + 52
            case "east":
                return plate.right - 110, plate.bottom + 52
        if self.players == 4:
            return plate.right + 48, plate.centery - 8
        return plate.centerx + self.fan_length(seat) / 2 + 72, plate.top - 50

    @property
    def discard(self) -> Point:
        return self.area.centerx + 480, self.hand_top - 84

    def trick(self, seat: int) -> Point:
        return self.near_centre(*trick_offset(self.players, self.place_of(seat)))

    def bubble(self, seat: int) -> Point:
        """Where a seat's word in the auction appears."""
        plate = self.plate(seat)
        if self.edge(seat) != "north":
            return plate.centerx, plate.top - 44
        return (plate.right + 96, plate.centery) if self.players == 4 else (plate.centerx, plate.bottom + 36)

    def counting_row(self, index: int) -> FRect:
        """Where the counters of the bidder's side (0) and of the others (1) are counted out."""
        return box_at((self.area.centerx, self.area.centery - 52 + index * 284), 1600, 268)
