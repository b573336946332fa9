"""The editor's two controls for cards: a rank, and what a rank is worth."""

from dataclasses import dataclass

from pygame import FRect

from scenes.kit.canvas import Canvas, Point
from scenes.kit.controls import Button, OptionPicker, chevron
from scenes.kit.theme import BRASS, HEADING, INK, IVORY, LARGE, SMALL


@dataclass
class RankTile(Button):
    """A number whose meaning is shown by its place or its look, and so must be said."""

    said: str = ""

    @property
    def spoken(self) -> str:
        return self.said


@dataclass
class Counter(OptionPicker):
    """A little card, and its points between two arrows."""

    @property
    def _dial(self) -> FRect:
        return FRect(self.box.x + 104, self.box.y, self.box.width - 104, self.box.height)

    def click(self, point: Point) -> None:
        (self.back if self._dial.x <= point[0] < self._dial.centerx else self.action)()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._draw_plate(canvas, focused)
        card, dial = FRect(self.box.x + 14, self.box.y + 12, 84, self.box.height - 24), self._dial
        canvas.panel(card, IVORY, radius=10)
        size = HEADING if self.label.isdigit() else SMALL
        canvas.text(self.label, card.inflate(-10, -6), size, INK, "bold", "centre", wrap=True)
        colour = canvas.theme.muted if self.value == "0" else BRASS
        canvas.text(self.value, dial.inflate(-100, -20), LARGE, colour, "bold", "centre")
        for x, way in ((dial.x + 28, -1), (dial.right - 30, 1)):
            canvas.put(canvas.picture(chevron, canvas.px(30), way, BRASS), (x, dial.centery))
