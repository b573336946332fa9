"""The editor's control for what a rank is worth."""

from dataclasses import dataclass

from pygame import FRect

from scenes.kit.canvas import Canvas, Point
from scenes.kit.controls import OptionPicker, chevron
from scenes.kit.theme import BRASS, INK, IVORY, LARGE, SMALL


@dataclass
class CounterPicker(OptionPicker):
    """A little card, and its points between two arrows."""

    card_width: float = 84

    @property
    def _dial(self) -> FRect:
        left = self.card_width + 20
        return FRect(self.box.x + left, self.box.y, self.box.width - left, self.box.height)

    def click(self, point: Point) -> None:
        if point[0] >= self._dial.x:
            (self.back if point[0] < self._dial.centerx else self.action)()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._draw_plate(canvas, focused)
        card, dial = FRect(self.box.x + 14, self.box.y + 8, self.card_width, self.box.height - 16), self._dial
        canvas.panel(card, IVORY, radius=10)
        size = LARGE if self.label.isdigit() else SMALL
        canvas.text(self.label, card.inflate(-6, 0), size, INK, "bold", "centre", wrap=True)
        colour = canvas.theme.muted if self.value == "0" else BRASS
        canvas.text(self.value, dial.inflate(-100, -4), LARGE, colour, "bold", "centre")
        for x, way in ((dial.x + 28, -1), (dial.right - 30, 1)):
            canvas.put(canvas.picture(chevron, canvas.px(30), way, BRASS), (x, dial.centery))
