"""Buttons without words: redo, which shares a row with undo, and the tracker."""

from dataclasses import dataclass

from pygame import FRect

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button, chevron, draw_ring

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


@dataclass
class ClearButton(Button):
    """Something already drawn that can be chosen. Its label is only spoken."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_ring(canvas, self.box)


def share(button: Button) -> FRect:
    """Make a button narrower, and return the room that it gave up."""
    button.box.width -= _ARROW + 10
    return FRect(button.box.right + 10, button.box.y, _ARROW, button.box.height)
