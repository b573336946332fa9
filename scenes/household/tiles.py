"""Faces as buttons."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface, transform

from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button
from scenes.kit.page import Page
from scenes.kit.theme import LARGE, SMALL

GAP, _ACROSS, _WIDTH = 20, 4, 400


@dataclass
class FaceTile(Button):
    """A face over its label and hint. With no face, it shows a plus."""

    face: str = ""
    gone: bool = False  # drawn in gray

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        room = self.box.inflate(-28, -28)
        for words, size, colour in (self.hint, SMALL, second), (self.label, LARGE, ink):
            if words:
                line = room.move_to(height=canvas.line(size)).move_to(bottom=room.bottom)
                canvas.text(
                    words,
                    line,
                    size,
                    colour,
                    "bold" if size == LARGE else "regular",
                    "centre",
                    elide=self.typed,
                )
                room.height -= line.height + 4
        side = min(room.width - 24, room.height)
        if self.face:
            canvas.put(
                canvas.picture(_gray_portrait if self.gone else portrait, self.face, canvas.px(side)),
                room.center,
            )
            return
        for bar in FRect(0, 0, 0.4 * side, 12), FRect(0, 0, 12, 0.4 * side):
            canvas.panel(bar.move_to(center=room.center), second, radius=6)


def _gray_portrait(face: str, size: int) -> Surface:
    return transform.grayscale(portrait(face, size))


class PlayerChoice(NamedTuple):
    name: Hashable  # of the control
    label: str
    face: str
    action: Callable[[], object]
    hint: str = ""
    gone: bool = False


def add_people(page: Page, room: FRect, people: Sequence[PlayerChoice]) -> None:
    """In the middle of the room, on as many pages as they need."""
    across = min(_ACROSS, len(people))
    height = min(room.height, 440) if len(people) <= _ACROSS else room.height
    box = FRect(0, 0, min(room.width, across * page.stage.canvas.grown(_WIDTH)), height).move_to(
        center=room.center
    )
    names = [person.name for person in people]
    for index, cell in page.pager.cells(box, page.dial, names, 300, across, GAP, tallest=440):
        name, label, face, action, hint, gone = people[index]
        page.add(FaceTile(cell, label, action, name, hint=hint, typed=bool(face), face=face, gone=gone))
