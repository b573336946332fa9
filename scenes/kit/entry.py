"""A line that the player types into."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import pygame
from pygame import FRect

from game.error_log import logged
from game.language import _
from game.letters import letters, plain
from scenes.kit import fonts
from scenes.kit.canvas import Canvas, Point
from scenes.kit.controls import RADIUS, Control, draw_ring
from scenes.kit.input.keyboard import is_command
from scenes.kit.theme import BODY, BRASS, INK, IVORY, RED_INK, SMALL

if TYPE_CHECKING:
    from pygame_gui import UIManager
    from pygame_gui.elements import UITextEntryLine

_MOVING_KEYS = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


@dataclass
class Entry(Control):
    """`changed` hears every edit; `action` is Enter. The label is spoken, and its scene draws it.

    pygame_gui's line keeps the caret and the selection. It raises on text that has no width, and knows only
    one font, so it holds an x for each letter and the canvas shows the real ones.
    """

    value: str = ""
    changed: Callable[[str], object] = lambda text: None
    longest: int = 200
    suggested: bool = False  # the value is only a default, which typing replaces
    _first = 0  # the first letter in sight

    @property
    def warning(self) -> str:
        return _("No font has some of these letters") if fonts.undrawable(plain(self.value)) else ""

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (f"{self.label}: {self.value}", self.warning)))

    def takes_key(self, key: int) -> bool:
        return key not in _MOVING_KEYS

    # Editing.

    @property
    def _line(self) -> UITextEntryLine:
        assert self.widget
        return cast("UITextEntryLine", self.widget)

    def hold_caret(self, manager: UIManager) -> None:
        from pygame_gui.elements import UITextEntryLine  # not needed on the way to the menu

        count = len(letters(self.value))
        if not self.widget:
            self.widget = UITextEntryLine(pygame.Rect(-99, -99, 60, 30), manager=manager)
            self.widget.focus()
            self._hold(count, count)
            self._line.select_range = [0, count * self.suggested]
        elif len(self._line.get_text()) != count:  # its scene has rewritten the value
            self._hold(count, count)

    def drop_widget(self) -> None:
        if self.widget:
            self.widget.unfocus()  # or held keys would go on repeating everywhere
        super().drop_widget()

    def _hold(self, count: int, caret: int) -> None:
        self._line.select_range = [0, 0]
        self._line.set_text("x" * count)
        self._line.edit_position = caret

    @property
    def _selection(self) -> tuple[int, int]:
        start, end = sorted(self._line.select_range)
        return (start, end) if start < end else (self._line.edit_position,) * 2

    def type(self, text: str) -> None:
        """Put text in the selection's place. What is too long is cut, not refused."""
        parts, (start, end) = letters(self.value), self._selection
        before, after = "".join(parts[:start]), "".join(parts[end:])
        room = max(0, self.longest - len(before) - len(after))
        before += unicodedata.normalize("NFC", plain(text[: self.longest]))[:room]
        self._hold(len(letters(before + after)), len(letters(before)))
        self._rewrite(before + after)

    def edit(self, event: pygame.Event) -> None:
        """Take a key. The clipboard is ours to use, since the line would copy its x's."""
        parts, (start, end) = letters(self.value), self._selection
        if event.key not in (pygame.K_c, pygame.K_x, pygame.K_v):
            self._line.process_event(event)
            gone, caret = len(parts) - len(self._line.get_text()), self._line.edit_position
            self._rewrite("".join(parts[:caret] + parts[caret + gone :]))
        elif is_command(event.mod):
            # Another program may hold the clipboard, or have filled it badly.
            with logged("The clipboard failed", pygame.error, UnicodeError):
                if event.key == pygame.K_v:
                    self.type(pygame.scrap.get_text().strip())
                elif start < end:
                    pygame.scrap.put_text("".join(parts[start:end]))
                    if event.key == pygame.K_x:
                        self.type("")

    def _rewrite(self, value: str) -> None:
        if value != self.value:
            self.value, self.suggested = value, False
            self.changed(value)

    def point_at(self, canvas: Canvas, point: Point, select: bool) -> None:
        """Put the caret at the pointer, or stretch the selection to it."""
        shown, line = letters(self.value)[self._first :], self._line
        x, anchor = point[0] - self._field(canvas).x, line.edit_position
        nearest = min(range(len(shown) + 1), key=lambda count: abs(_width(canvas, shown[:count]) - x))
        anchor = line.select_range[0] if line.select_range[0] != line.select_range[1] else anchor
        line.edit_position = self._first + nearest
        line.select_range = [anchor, line.edit_position] if select else [0, 0]

    # Showing.

    def _field(self, canvas: Canvas) -> FRect:
        field = self.box.inflate(-36, 0)
        field.width -= self._warning_width(canvas)
        return field

    def _warning_width(self, canvas: Canvas) -> float:
        return min(canvas.width(self.warning, SMALL - 4) + 16, self.box.width * 0.6) if self.warning else 0

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_ring(canvas, self.box)
        canvas.panel(self.box, IVORY, radius=RADIUS)
        field, parts = self._field(canvas), letters(self.value)
        caret = self._line.edit_position if self.widget else 0
        self._first = min(self._first, caret) if _width(canvas, parts) > field.width else 0
        while self._first < caret and _width(canvas, parts[self._first : caret]) > field.width:
            self._first += 1
        shown = parts[self._first :]
        shown = shown[: canvas.fitting(shown, field.width)]
        if self.widget:
            left, right = (_width(canvas, shown[: max(0, at - self._first)]) for at in self._selection)
            height = min(canvas.line(), field.height - 12)
            mark = FRect(field.x + left, field.centery - height / 2, max(right - left, 3), height)
            canvas.rule(mark, BRASS if right > left else INK)
        canvas.text("".join(shown), field.inflate(8, 0).move(4, 0), BODY, INK)
        beside = FRect(field.right + 16, field.y, self._warning_width(canvas) - 8, field.height)
        canvas.text(self.warning, beside, SMALL - 4, RED_INK, align="right", wrap=True)


def _width(canvas: Canvas, parts: list[str]) -> float:
    return canvas.width("".join(parts))
