"""The coach's own buttons: redo beside undo, and the tab on the panel."""

from dataclasses import dataclass

from pygame import FRect

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button, chevron
from scenes.table.geometry import Geometry

_ARROW = 64


@dataclass
class ArrowButton(Button):
    """It shows an arrow that points on. Its label is only spoken."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, __ = self._draw_plate(canvas, focused)
        for step in (-8, 10):
            canvas.put(
                canvas.picture(chevron, canvas.px(28), 1, ink), (self.box.centerx + step, self.box.centery)
            )


def share(button: Button) -> FRect:
    """Make a button narrower, and return the room that it gave up."""
    button.box.width -= _ARROW + 10
    return FRect(button.box.right + 10, button.box.y, _ARROW, button.box.height)


def tab_box(table: Geometry, panel: FRect) -> FRect:
    width = 150 + 60 * (table.text_scale - 1)
    return FRect(panel.right - 9 - width, panel.top + 9, width, 52)
