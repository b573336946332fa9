"""A button for one lesson or puzzle, with a tick when it is done."""

from dataclasses import dataclass

from pygame import FRect

from game.language import _
from scenes.art.shapes import tick
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button
from scenes.kit.theme import BODY, BRASS, INK, SMALL

NUMBER = 40  # its size


@dataclass
class Tile(Button):
    """With no label, it shows its number alone."""

    number: int = 0
    done: bool = False

    @property
    def spoken(self) -> str:
        parts = (str(self.number), self.label, self.hint, _("Done") if self.done else "")
        return ". ".join(filter(None, parts))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        box, number = self.box, str(self.number)
        if self.done:
            canvas.put(canvas.picture(tick, canvas.px(40), BRASS, INK), (box.right - 14, box.y + 12))
        if not self.label:
            canvas.text(number, box.inflate(-8, 0), NUMBER, ink, "display", "centre")
            return
        accent, left = ink if self.style == "primary" else BRASS, _number_width(canvas)
        canvas.text(number, box.move_to(width=left), NUMBER, accent, "display", "centre")
        top = box.centery - tile_height(canvas, box.width, self.hint) / 2 + 10
        title = FRect(box.x + left, top, box.width - left - 24, canvas.line())
        canvas.text(self.label, title, BODY, ink, "bold")
        below = FRect(title.x, title.bottom, title.width, box.bottom - title.bottom - 8)
        canvas.text(self.hint, below, SMALL, second, wrap=True, valign="top")


def tile_height(canvas: Canvas, width: float, hint: str) -> float:
    """The least for a tile with a label."""
    return canvas.line() + canvas.measure(hint, width - _number_width(canvas) - 24, SMALL)[1] + 22


def _number_width(canvas: Canvas) -> float:
    return canvas.grown(56) + 36
