"""A long list, a page at a time, with one row chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any

import pygame
from pygame import FRect

from game.formats.reading import printable
from game.language import _
from scenes.kit.canvas import Canvas, rows
from scenes.kit.controls import Button, OptionPicker
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, SMALL

GAP = 14


def brief(name: str, room: int = 36) -> str:
    """A player's name for something, cut to the room of so many ordinary letters."""
    kept = sum(used <= room for used in accumulate(map(_breadth, name)))
    return printable(name if kept == len(name) else name[: kept - 1].rstrip() + "…")


def _breadth(letter: str) -> float:
    return 1.7 if letter in "MWmw@%" or letter >= "\u0370" else 1.25 if letter.isupper() else 1


@dataclass
class Row(Button):
    """A button with a second, smaller line."""

    detail: str = ""

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (self.label, self.hint, self.detail)))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.icon:
            super().draw(canvas, focused)
            return
        ink, second = self._draw_plate(canvas, focused)
        inner = self.box.inflate(-44, -8)
        split = min(inner.height * 0.55, 52) if self.detail else inner.height
        side = min(
            canvas.measure(self.hint, 9999, SMALL)[0] + 12, inner.width * (0.42 if self.detail else 0.24)
        )
        canvas.text(
            self.label, FRect(inner.topleft, (inner.width - side, split)), BODY, ink, "bold", wrap=True
        )
        canvas.text(self.hint, FRect(inner.right - side, inner.y, side, split), SMALL, second, align="right")
        below = FRect(inner.x, inner.y + split, inner.width, inner.height - split - 6)
        canvas.text(self.detail, below, SMALL, second, wrap=True)


class Pager:
    """Up and Down run on from page to page. Page Up, Page Down, Home, End and the wheel work too."""

    def __init__(self, scene: Scene, size: int, choose: Callable[[int], object], marked: bool = True) -> None:
        self.scene, self.size, self.choose, self.marked = scene, size, choose, marked
        self.at = self.count = 0

    @property
    def pages(self) -> int:
        return -(-self.count // self.size)

    def build(self, box: FRect, count: int, describe: Callable[[int], dict[str, Any]]) -> None:
        """Add the rows of the chosen one's page. `describe` gives a row's label, hint, detail or icon."""
        self.count, self.at = count, max(0, min(self.at, count - 1))
        page = self.at // self.size
        places = rows(FRect(box.topleft, (box.width, box.height - 64 - GAP)), self.size, GAP)
        for index, place in zip(range(page * self.size, count), places, strict=False):
            row = Row(
                place, action=partial(self._choose, index), name=("row", index), left=True, **describe(index)
            )
            row.style = "chosen" if self.marked and index == self.at else "plain"
            self.scene.add(row)
        if self.pages > 1:
            dial = FRect(box.x, box.bottom - 64, box.width, 64)
            value = _("Page {number} of {count}").format(number=page + 1, count=self.pages)
            later, earlier = (partial(self.go_to, (page + by) % self.pages * self.size) for by in (1, -1))
            self.scene.add(OptionPicker(dial, "", later, "page", size=SMALL + 2, value=value, back=earlier))

    def _choose(self, index: int) -> None:
        self.at = index
        self.choose(index)

    @property
    def _focused(self) -> int | None:
        name = self.scene.focus_name
        return name[1] if isinstance(name, tuple) and name[0] == "row" else None

    def go_to(self, index: int, focus: bool = False) -> None:
        self.at = max(0, min(index, self.count - 1))
        if focus or self._focused is not None:
            self.scene.focus_name = ("row", self.at)
        self.scene.rebuild()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.go_to(self.at + (-self.size if event.y > 0 else self.size))
            return True
        if event.type != pygame.KEYDOWN:
            return False
        targets = {pygame.K_PAGEUP: self.at - self.size, pygame.K_PAGEDOWN: self.at + self.size}
        if (row := self._focused) is not None:
            targets |= {pygame.K_HOME: 0, pygame.K_END: self.count}
            steps = {pygame.K_UP: row - 1, pygame.K_DOWN: row + 1}
            targets |= {key: index for key, index in steps.items() if 0 <= index < self.count}
        if event.key in targets:
            self.go_to(targets[event.key])
        return event.key in targets
