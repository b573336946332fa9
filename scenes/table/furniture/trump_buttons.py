"""A button for each colour and, where the rules have them, for no trump high and low."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.cards import SUITS, Colour, Suit
from game.core.names import capital, colour_name
from scenes.art import shapes
from scenes.kit.canvas import Canvas, columns
from scenes.kit.controls import TARGET, Button
from scenes.kit.scene import Scene

BADGES = {suit: partial(shapes.badge, suit) for suit in SUITS}
_SECOND_ROW = TARGET


@dataclass
class BadgeButton(Button):
    """Its badge stands above its label if the two do not fit side by side, and alone if that is too tall."""

    crowded: bool = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if not self.crowded:
            super().draw(canvas, focused)
            return
        assert self.icon
        ink, __ = self._draw_plate(canvas, focused)
        label = FRect(self.box.x, 0, self.box.width, canvas.line(self.size)).move_to(
            bottom=self.box.bottom - 4
        )
        if label.top - self.box.top < 30 or canvas.width(self.label, self.size, "bold") > label.width - 8:
            label.top = self.box.bottom - 4
        else:
            canvas.text(self.label, label, self.size, ink, "bold", "centre")
        side = min(label.top - self.box.top - 10, 52)
        canvas.put(
            canvas.picture(self.icon, canvas.px(side)), (self.box.centerx, (self.box.top + label.top) / 2 + 3)
        )


def add_trump_buttons(
    scene: Scene,
    room: FRect,
    suits: Sequence[Suit],
    chosen: Suit | None,
    choose: Callable[[Suit], object],
    enabled: bool = True,
) -> None:
    others: list[Suit] = [suit for suit in suits if not isinstance(suit, Colour)]
    first = FRect(room.topleft, (room.width, room.height - (_SECOND_ROW + 8) * bool(others)))
    second = FRect(room.x, first.bottom + 8, room.width, _SECOND_ROW)
    colours: list[Suit] = list(Colour)
    for row, group in ((first, colours), (second, others)):
        labels, boxes = [capital(colour_name(suit)) for suit in group], columns(row, len(group), 12)
        for suit, label, box in zip(group, labels, boxes, strict=True):
            button = BadgeButton(box, label, partial(choose, suit), suit, enabled, size=24, icon=BADGES[suit])
            button.style = "chosen" if suit is chosen else "plain"
            widest = max(scene.stage.canvas.width(each, 24, "bold") for each in labels)
            button.crowded = widest + min(box.height - 22, 52) + min(44, box.width / 5) - 6 > box.width
            scene.add(button)
