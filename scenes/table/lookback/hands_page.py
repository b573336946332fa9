"""A scored hand as it was dealt, with each seat's cards laid out in front of it."""

from pygame import FRect

from game.core.cards import Cards
from game.language import _
from game.words.narration import listed
from scenes.kit.canvas import Canvas, box_at, columns
from scenes.kit.scene import Scene
from scenes.kit.theme import BRASS, INK, IVORY
from scenes.stage import Stage
from scenes.table.furniture.score_pad import bid_figure
from scenes.table.furniture.seats import draw_still_face, side_colour
from scenes.table.geometry import CARD_SHAPE, MARGIN
from scenes.table.layout import fitted, in_order
from scenes.table.table import Table

_SIZE = 26


class HandsScene(Scene):
    in_the_room = True

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table, self.result, record = table, table.view.results[-1], table.session.record
        self.hands = [
            in_order(hand, table.view, stage.settings.hand_order) for hand in self.result.deal.hands
        ]
        self.middle = [(_("Widow"), self.result.deal.widow), (_("Discard"), self.result.discard)] * bool(
            self.result.discard
        )
        number = None if record.counts and not table.session.over else record.sitting.deal_number
        title = (
            _("The hands as dealt") if number is None else _("The hands as dealt, in deal number {number}")
        )
        self.title = title.format(number=number)

    def build(self) -> None:
        self.button(
            self.table.geometry.button_box(0), _("Close"), self.back, style="primary", hint=_("Esc"), size=26
        )

    @property
    def spoken(self) -> str:
        rows = (*zip(self.table.names, self.hands, strict=True), *self.middle)
        return " ".join((f"{self.title}.", *(f"{name}: {listed(cards)}." for name, cards in rows)))

    def _room(self, seat: int) -> FRect:
        """For a seat's plate and cards."""
        table, inner = self.table.geometry, self.area.inflate(-2 * MARGIN, -2 * MARGIN)
        side = FRect(inner.x, inner.centery - 190, min(inner.width / 2 - 250, 700), 300)
        match table.edge(seat):
            case "west":
                return side
            case "east":
                return side.move_to(right=inner.right)
            case "south":
                return box_at(
                    (inner.centerx, inner.bottom - 150),
                    2 * (table.button_box(0).left - 20 - inner.centerx),
                    300,
                )
        north = box_at((inner.centerx, inner.y + 130), min(inner.width, 800 * (table.players - 3)), 260)
        return columns(north, table.players - 3, 30)[table.place_of(seat) - 2]

    def draw(self, canvas: Canvas) -> None:
        table, result = self.table, self.result
        for seat, name in enumerate(table.names):
            room, bids = self._room(seat), seat == result.bidder
            words = f"{name} · {bid_figure(result.bid)}" if bids else name
            height = canvas.line(_SIZE) + 12
            width = min(room.width, canvas.width(words, _SIZE, "bold") + height + 50)
            plate = box_at((room.centerx, room.y + height / 2 + 4), width, height)
            canvas.panel(plate, BRASS if bids else canvas.theme.sheet, side_colour(table.view, seat), 99, 2)
            draw_still_face(canvas, table.regulars[seat], (plate.x + height / 2, plate.centery), height + 18)
            inner = FRect(plate.x + height + 16, plate.y, plate.width - height - 32, height)
            canvas.text(words, inner, _SIZE, INK if bids else IVORY, "bold", "centre", elide=True)
            self._draw_cards(
                canvas,
                FRect(room.x, plate.bottom + 16, room.width, room.bottom - plate.bottom - 16),
                self.hands[seat],
            )
        for row, (heading, cards) in enumerate(self.middle):
            label = box_at((self.area.centerx, self.area.centery - 210 + 206 * row), 420, canvas.line(24))
            canvas.text(heading, label, 24, canvas.theme.muted, align="centre")
            self._draw_cards(canvas, FRect(label.x, label.bottom + 4, label.width, 196 - label.height), cards)
        corner = table.geometry.button_box(0)
        caption = FRect(MARGIN, corner.bottom - 250, self._room(table.view.seat).left - MARGIN - 10, 250)
        height = canvas.measure(self.title, caption.width, 24, "display")[1]
        canvas.text(
            self.title,
            FRect(caption.x, caption.bottom - height, caption.width, height),
            24,
            IVORY,
            "display",
            wrap=True,
        )

    def _draw_cards(self, canvas: Canvas, room: FRect, cards: Cards) -> None:
        width, step = fitted(len(cards), room.width, room.height / CARD_SHAPE, 0.56)
        for index, card in enumerate(cards):
            centre = room.centerx + (index - (len(cards) - 1) / 2) * step, room.y + width * CARD_SHAPE / 2
            self.table.deck.draw(canvas, card, centre, width, covered=index < len(cards) - 1)
