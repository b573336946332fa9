"""One of the menu's paper cards: a title, a picture, a few words and one button."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button, PaperButton, button_width
from scenes.kit.theme import BODY, INK, SMALL

_TITLE, _WORDS, _LABEL = 38, BODY - 3, BODY - 2


@dataclass
class MenuCard:
    name: str
    title: str
    words: str
    label: str
    action: Callable[[], object]
    picture: Callable[[Canvas, FRect], object] | None = None  # it takes whatever room is left
    corner: str = ""
    told: str = ""  # what speech says of the picture

    def lay_out(self, canvas: Canvas, box: FRect) -> Button:
        """A wide card has its button beside the words, and a narrow one under them."""
        self._box, large = box, canvas.theme.large
        inner = box.inflate(-60, -28 if large else -52)
        self._head = inner.move_to(height=canvas.line(_TITLE))
        wide, button = box.width > 1.5 * box.height, inner.move_to(height=80).move_to(bottom=inner.bottom)
        if wide:
            button.width = min(max(280, button_width(canvas, self.label, _LABEL) + 16), 0.42 * inner.width)
            button.height = max(80, canvas.measure(self.label, button.width - 46, _LABEL, "bold")[1] + 14)
            button.bottomright = inner.right, inner.bottom - 6 * large
        width = inner.width - (button.width + 24) * wide
        height = max(canvas.measure(self.words, width, _WORDS)[1], button.height * wide)
        self._words = FRect(inner.x, (button.bottom if wide else button.top - 16) - height, width, height)
        self._room = FRect(inner.x, self._head.bottom, inner.width, self._words.top - self._head.bottom - 4)
        told = ". ".join(
            filter(None, (self.title, self.corner, self.told, self.words.rstrip("."), self.label))
        )
        return PaperButton(button, self.label, self.action, self.name, size=_LABEL, told=told)

    def draw(self, canvas: Canvas, pictured: bool) -> None:
        canvas.paper(self._box)
        title = canvas.text(self.title, self._head, _TITLE, INK, "display")
        if title.width + canvas.width(self.corner, SMALL) + 24 < self._head.width:
            canvas.text(self.corner, self._head, SMALL, canvas.theme.pencil, align="right")
        canvas.text(self.words, self._words, _WORDS, INK, wrap=True)
        if self.picture and pictured and self._room.height > 90:
            self.picture(canvas, self._room.inflate(0, -12))
