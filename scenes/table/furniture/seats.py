"""Each seat: its face, its name plate, and one tag that says its part in the hand."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import FRect

from game.core.actions import MOON, Bid, Hold
from game.core.names import bid_name
from game.core.state import Phase
from game.core.view import View
from game.language import _, pgettext
from game.words.readout import bid_so_far
from scenes.art import shapes
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.theme import BRASS, BRASS_DARK, INK, IVORY, RIVAL
from scenes.table.geometry import FACE, Geometry

if TYPE_CHECKING:
    from scenes.table.table import Table

_NAME, _TAG = 27, 25
_UNKNOWN_SIDE = "#B9BDCB"


class SeatTag(NamedTuple):
    """A word or two on a seat's part in this hand."""

    words: str = ""
    tone: Literal["bidder", "plain", "out"] = "plain"


def standing(view: View, seat: int, name: str) -> SeatTag:
    """Once the auction is over, nothing is left of it but the bid."""
    you = name == _("You")
    said = [action for who, action in view.turns if who == seat and isinstance(action, Bid | Hold)]
    if view.phase is Phase.BID and seat in view.passed:
        return SeatTag(pgettext("you", "passed") if you else _("passed"), "out")
    if view.phase is Phase.BID and said and isinstance(said[-1], Hold):
        return SeatTag(pgettext("you", "holding") if you else _("holding"))
    if said and view.phase is not Phase.DEAL and (seat == view.bidder or view.phase is Phase.BID):
        amount = max(action.amount for action in said if isinstance(action, Bid))
        words = (pgettext("you", "bid {bid}") if you else _("bid {bid}")).format(bid=bid_name(amount))
        return SeatTag(_("Moon") if amount == MOON else words, "bidder" if seat == view.bidder else "plain")
    if view.phase is Phase.PLAY and seat == view.known_partner:
        return SeatTag(pgettext("the bidder’s", "partner"), "bidder")
    return SeatTag(_("Dealer") if seat == view.dealer and not view.tricks else "")


def side_colour(view: View, seat: int) -> str:
    return {True: BRASS_DARK, False: RIVAL, None: _UNKNOWN_SIDE}[view.with_me(seat)]


def draw_still_face(canvas: Canvas, regular: str, centre: Point, size: float) -> None:
    """A portrait that keeps still, as on paper."""
    canvas.put(canvas.picture(portrait, regular, canvas.px(size)), centre)


def draw_face(canvas: Canvas, table: Table, seat: int, centre: Point, size: float) -> None:
    """A portrait with its mood, in the ring of its side."""
    ring, centre = side_colour(table.view, seat), (centre[0], centre[1] - size * table.effects.hop(seat))
    table.faces.draw_face(canvas, seat, centre, size, ring)


class SeatBoxes(NamedTuple):
    face: FRect
    plate: FRect
    tag: FRect

    @property
    def whole(self) -> FRect:
        return self.plate.unionall([box for box in (self.face, self.tag) if box])


def seat_boxes(canvas: Canvas, table: Geometry, seat: int, name: str, tag: str) -> SeatBoxes:
    """With open cards, and at the player's own seat, a small face stands at the end of the plate."""
    room, edge = table.plate(seat), table.edge(seat)
    small = table.open_cards or edge == "south"
    size = FACE if not small else room.height + 18 if room.width > 270 else 0
    inset = size - 14 if small and size else 0
    width = min(room.width, max(canvas.width(name, _NAME, "bold") + 40 + inset, 150))
    plate = box_at((room.right if edge == "south" else table.face(seat)[0], room.centery), width, room.height)
    plate.clamp_ip(room)
    face = box_at((plate.x + size / 2 - 6, plate.centery) if small else table.face(seat), size, size)
    width = min(canvas.width(tag, _TAG, "bold") + 30, room.width) if tag else 0
    label = box_at((plate.centerx, plate.bottom + 4 + table.tag_height / 2), width, table.tag_height)
    label.x = min(max(label.x, room.left), room.right - width)
    if edge == "north" and table.players == 4:
        label.midleft = (plate.right + 8, plate.centery) if small else (face.right - 22, face.top + 34)
    return SeatBoxes(face, plate, label)


class _Seat(NamedTuple):
    number: int
    boxes: SeatBoxes
    name: str
    part: SeatTag
    to_act: bool
    ring: str


class Seats:
    """Their layout is worked out only when the game or the window has changed."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._laid_for: tuple[object, ...] = ()
        self._seats: list[_Seat] = []

    def draw(self, canvas: Canvas, covers: Sequence[FRect]) -> list[FRect]:
        """A tag, or the player's own plate, gives way to whatever `covers` it. Returns the room taken."""
        table = self._table
        given = (
            canvas,
            canvas.theme,
            table.shown_view,
            table.names,
            table.my_turn,
            table.director.dealing,
            covers,
        )
        if given != self._laid_for:
            self._laid_for, self._seats = given, list(self._lay_out(canvas, covers))
        for seat in self._seats:
            face = seat.boxes.face
            if face.width == FACE:
                if seat.to_act:
                    canvas.put(canvas.picture(shapes.halo, canvas.px(FACE + 56)), face.center)
                draw_face(canvas, table, seat.number, face.center, FACE)
            canvas.part(("seat", seat.number), _draw_labels, seat, seat.number == table.view.seat)
            if 0 < face.width < FACE:
                draw_face(canvas, table, seat.number, face.center, face.width)
        return [box.inflate(0, 20) for seat in self._seats for box in seat.boxes if box]

    def _lay_out(self, canvas: Canvas, covers: Sequence[FRect]) -> Iterator[_Seat]:
        table, view = self._table, self._table.view
        for seat, name in enumerate(table.names):
            part, mine = standing(view, seat, name), seat == view.seat
            part = SeatTag() if "bid" in table.mode.hidden else part
            if mine:
                name, part = _own_words(canvas, table, part), part._replace(words="")
            boxes = seat_boxes(canvas, table.geometry, seat, name, part.words)
            if boxes.tag.collidelist(covers) >= 0:
                part = SeatTag()
            # A long note may reach the seat above Turtle.
            gives_way = (
                boxes.whole if mine else boxes.plate if table.geometry.edge(seat) == "west" else FRect()
            )
            if gives_way.collidelist(covers) < 0:
                to_act = seat == view.to_act and not table.director.dealing
                yield _Seat(seat, boxes, name, part, to_act, side_colour(view, seat))


def _own_words(canvas: Canvas, table: Table, part: SeatTag) -> str:
    """The player's seat has one line for everything."""
    view, name = table.view, table.names[table.view.seat]
    if table.my_turn and view.phase is not Phase.BID:
        return _("Your turn")
    told = bid_so_far(view, table.names) if view.bidder == view.seat else f"{name} · {part.words}"
    room = table.geometry.plate(view.seat).width - 110
    return canvas.wording(room, _NAME, "bold", told, part.words) if part.words else name


def _draw_labels(canvas: Canvas, seat: _Seat, mine: bool) -> None:
    __, (face, plate, tag), name, part, to_act, ring = seat
    fill = IVORY if to_act else BRASS if mine and part.tone == "bidder" else None
    canvas.panel(plate, fill or canvas.theme.sheet, BRASS_DARK if fill else ring, 99, 2)
    left = face.right + 2 if 0 < face.width < FACE else plate.left + 16
    inner = FRect(left, plate.y, plate.right - 16 - left, plate.height)
    canvas.text(name, inner, _NAME, INK if fill else IVORY, "bold", "centre", elide=True)
    if not part.words:
        return
    ground, ink = {"bidder": (BRASS, INK), "plain": (IVORY, INK), "out": ("#0A0F1EC0", canvas.theme.muted)}[
        part.tone
    ]
    canvas.panel(tag, ground, radius=8 if part.tone == "out" else 99)
    face_of_type: Literal["regular", "bold"] = "regular" if part.tone == "out" else "bold"
    canvas.text(part.words, tag.inflate(-20, 0), _TAG, ink, face_of_type, "centre", elide=True)


def draw_piles(
    canvas: Canvas,
    table: Geometry,
    view: View,
    watching: bool,
    covers: Sequence[FRect],
    hidden: Collection[str],
) -> None:
    """Name the piles. While the sides are a secret, each seat's own points lie on its tricks."""
    discard = view.phase is Phase.PLAY and view.rules.widow and "discard" not in hidden
    labels = [(table.discard, _("Discard"))] if discard else []
    if view.sides_known and "piles" not in hidden:
        for ours in {bool(view.with_me(trick.winner)) for trick in view.tricks}:
            bidders = ours == view.with_bidder(view.seat)
            told = (_("Bidders") if bidders else _("Defenders")) if watching else ""
            labels.append((table.pile(ours), told or (_("Ours") if ours else _("Theirs"))))
    elif not view.sides_known:
        for seat in view.rules.seats:
            if points := view.points_taken(seat):
                canvas.put(canvas.picture(shapes.coin, canvas.px(54), str(points)), table.own_pile(seat))
    for (x, y), words in labels:
        box = box_at((x, y + 54 + canvas.line(23) / 2), canvas.width(words, 23), canvas.line(23))
        if box.collidelist(covers) < 0:
            canvas.text(words, box, 23, canvas.theme.muted, align="centre")
