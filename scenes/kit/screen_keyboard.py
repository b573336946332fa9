"""Keys for a finger. SDL 2 does not bring up the system's own on a desktop."""

from functools import partial

import pygame
from pygame import FRect

from game.language import _, pgettext
from scenes.kit.base_stage import BaseStage
from scenes.kit.canvas import Canvas, box_at, columns, rows
from scenes.kit.entry import Entry
from scenes.kit.scene import Scene
from scenes.kit.theme import IVORY, LARGE

_KEYS = ("1234567890", "qwertyuiop", "asdfghjklñ", "zxcvbnm-.'", "áéíóúü&!?,")
_GAP = 12


class ScreenKeyboard(Scene):
    """It shows a copy of the text line, which its keys would otherwise hide, and passes on every edit."""

    covers = False

    def __init__(self, stage: BaseStage, entry: Entry) -> None:
        super().__init__(stage)
        self._entry, self._value = entry, entry.value
        self._capitals = entry.suggested or not entry.value

    def build(self) -> None:
        entry = self._entry
        self.box = box_at(self.area.center, 1500, 980)
        self._title, line, *keys, foot = rows(self.box.inflate(-70, -50), len(_KEYS) + 3, _GAP)
        suggested = entry.suggested and self._value == entry.value
        self.add(
            Entry(
                line.inflate(0, -16).move(0, -10),
                entry.label,
                self.back,
                "line",
                value=self._value,
                changed=self._edited,
                longest=entry.longest,
                suggested=suggested,
            )
        )
        for letters, row in zip(_KEYS, keys, strict=True):
            for letter, box in zip(letters, columns(row, len(letters), _GAP), strict=True):
                shown = letter.upper() if self._capitals else letter
                self.button(box, shown, partial(self._type, shown), name=letter, size=LARGE, repeats=True)
        self._build_foot(foot)

    def _build_foot(self, row: FRect) -> None:
        shift, space, delete, done = columns(row, 4, _GAP)
        style = "chosen" if self._capitals else "plain"
        self.button(shift, _("Capitals"), self._shift, name="shift", style=style, repeats=True)
        self.button(space, pgettext("key", "Space"), partial(self._type, " "), name="space", repeats=True)
        self.button(delete, pgettext("key", "Delete"), self._delete, name="delete", repeats=True)
        self.button(done, _("Done"), self.back, name="done", style="primary")

    @property
    def _line(self) -> Entry:
        """Asking for it gives it back the focus, which the tapped key has taken."""
        self.focus_name = "line"
        self.follow_input()
        assert self.typing
        return self.typing

    def _type(self, letter: str) -> None:
        self._line.type(letter)
        if self._capitals:
            self._shift()

    def _delete(self) -> None:
        self._line.edit(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode=""))
        if not (self._value or self._capitals):
            self._shift()

    def _shift(self) -> None:
        self._capitals, self.focus_name = not self._capitals, "line"
        self.rebuild()

    def _edited(self, value: str) -> None:
        self._value = value
        self._entry.changed(value)

    def draw(self, canvas: Canvas) -> None:
        canvas.sheet(self.box)
        canvas.text(self._entry.label, self._title, LARGE, IVORY, "display", elide=True)
