"""The paper panel on which a mode writes. A note too long for its room is turned like pages."""

from typing import NamedTuple

from pygame import FRect

from scenes.kit import text
from scenes.kit.canvas import Canvas
from scenes.kit.controls import TARGET
from scenes.kit.fonts import Face
from scenes.kit.theme import COACH, INK

_SIDE, _TOP, _GAP, _LEAST = 22, 14, 7, 296
_TITLE, _TAB = 29, 150
_STYLES: tuple[tuple[float, Face], ...] = ((26, "bold"), (26, "regular"), (23, "regular"))


class Note(NamedTuple):
    """What the coach is saying. Any part may be empty."""

    title: str
    headline: str = ""
    text: str = ""
    footer: str = ""
    edge: str = COACH

    @property
    def spoken(self) -> str:
        return " ".join(part if part[-1] in ".?!…" else part + "." for part in self[:4] if part)


class _Passage(NamedTuple):
    part: int  # 0 the headline, 1 the text, 2 the footer
    lines: list[str]
    top: float  # below the title


class NotePanel:
    """It grows upward from the foot of its room. A room wider than it is tall has the title at its left."""

    def __init__(self, canvas: Canvas, room: FRect, note: Note, has_tab: bool = False) -> None:
        self.note, self._canvas = note, canvas
        self._scale, self._strip = canvas.theme.text_scale, room.width > 2 * room.height
        self._indent = 230 * self._scale * self._strip
        self._width = room.width - 2 * _SIDE - self._indent
        beside = _TAB * has_tab
        self._title_width = self._indent - 16 if self._strip else self._width - beside
        title = canvas.measure(note.title or " ", self._title_width, _TITLE, "display")[1]
        self._title_height, self._button = title, TARGET
        self._head = _TOP + (0 if self._strip else max(title, self._button - 5) + _GAP)
        self.pages, height = self._paged(room.height - self._head - _TOP)
        if len(self.pages) > 1:
            self.pages, __ = self._paged(room.height - self._head - _TOP - self._button * (not self._strip))
            height = room.height
        height = min(max(self._head + height + _TOP, _LEAST), room.height)
        self.box = FRect(room.x, room.bottom - height, room.width, height)

    @property
    def tab_box(self) -> FRect:
        return FRect(self.box.right - 9 - _TAB, self.box.top + 9, _TAB, self._button)

    @property
    def more_box(self) -> FRect:
        """For the button that turns the page."""
        width = 190 * self._scale
        x = self.box.x + 9 if self._strip else self.box.right - 9 - width
        return FRect(x, self.box.bottom - 9 - self._button, width, self._button)

    def _step(self, size: float) -> float:
        return text.line_height(self._canvas.px(size * self._scale)) / self._canvas.scale

    def _paged(self, room: float) -> tuple[list[list[_Passage]], float]:
        """The pages, and how far the last is filled."""
        canvas, y = self._canvas, 0.0
        pages: list[list[_Passage]] = [[]]
        for part, (words, (size, face)) in enumerate(zip(self.note[1:4], _STYLES, strict=True)):
            pixels = canvas.px(size * self._scale)
            for line in text.wrapped(words, face, pixels, canvas.px(self._width) - 2) if words else ():
                if y and y + self._step(size) > room:
                    pages, y = [*pages, []], 0
                if not pages[-1] or pages[-1][-1].part != part:
                    pages[-1].append(_Passage(part, [], y))
                pages[-1][-1].lines.append(line)
                y += self._step(size)
            y += _GAP * bool(words)
        return pages, y - _GAP

    def draw(self, canvas: Canvas, page: int) -> None:
        box = self.box
        canvas.paper(box, self.note.edge, 18, 3)
        title = FRect(box.x + _SIDE, box.y + _TOP, self._title_width, self._title_height + 2)
        canvas.text(self.note.title, title, _TITLE, INK, "display", wrap=True, valign="top")
        for part, lines, top in self.pages[page]:
            size, face = _STYLES[part]
            height = len(lines) * self._step(size) + 2
            room = FRect(box.x + _SIDE + self._indent, box.y + self._head + top, self._width, height)
            if part == 2 and len(self.pages) == 1:
                room.bottom = box.bottom - _TOP + 2
            ink = canvas.theme.pencil if part == 2 else INK
            # Speech reads what is set, so only the writer's own line breaks are kept.
            joint = "\n" if "\n" in self.note[:4][part + 1] else " "
            canvas.text(joint.join(lines), room, size, ink, face, wrap=True, valign="top")
