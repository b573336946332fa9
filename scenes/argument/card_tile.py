"""The whole deck as buttons, a row for each color."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.cards import ROOK, Card, Colour
from game.core.names import card_label
from game.core.rules import Rules
from game.language import _
from scenes.art import shapes
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import RADIUS, Button, draw_ring
from scenes.kit.theme import BRASS, IVORY, LARGE, TRACK

_GAP, _WIDEST = 10, 150


@dataclass
class CardTile(Button):
    card: Card = ROOK
    used: bool = False  # it can still be chosen, to be told why not

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colour, box = self.card.colour, self.box
        fill, ink = (shapes.FILL[colour], shapes.INK[colour]) if colour else (shapes.PLUM, IVORY)
        if self.used:
            fill, ink = canvas.theme.panel, canvas.theme.faint
        if focused:
            draw_ring(canvas, box)
        canvas.panel(box, fill, BRASS if self.lit else TRACK if self.used else canvas.theme.muted, RADIUS)
        if colour is None:
            canvas.put(canvas.picture(shapes.castle, canvas.px(70)), (box.centerx, box.centery - 34))
            canvas.text(_("Rook"), box.move(0, 34), 22, ink, "bold", "centre")
            return
        canvas.put(canvas.picture(shapes.emblem, colour, canvas.px(20), ink), (box.centerx, box.bottom - 18))
        number = FRect(box.x, box.y + 2, box.width, box.height - 26)
        canvas.text(str(self.card.rank), number, LARGE, ink, "bold", "centre")


def deck_tiles(
    rules: Rules, box: FRect, used: tuple[Card, ...], choose: Callable[[Card], object]
) -> Iterator[CardTile]:
    ranks = sorted({card.rank for card in rules.deck if card.colour})
    count = len(ranks) + (ROOK in rules.deck)
    box = box.move_to(width=min(box.width, count * _WIDEST)).move_to(centerx=box.centerx)
    strips = columns(box, count, _GAP)
    for card in rules.deck:
        place = strips[-1]
        if card.colour:
            place = rows(strips[ranks.index(card.rank)], len(Colour), _GAP)[list(Colour).index(card.colour)]
        label = card_label(card)
        told = _("{card}, entered").format(card=label) if card in used else label
        yield CardTile(place, label, partial(choose, card), card, told=told, card=card, used=card in used)
