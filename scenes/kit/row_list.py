"""A long list, a page at a time, with one row chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from scenes.kit.canvas import Canvas, rows
from scenes.kit.controls import TARGET, Button
from scenes.kit.pager import Pager
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, SMALL

GAP = 14


@dataclass
class ListRow(Button):
    """A button with a second, smaller line."""

    detail: str = ""

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (self.label, self.hint, self.detail)))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        inner = self.box.inflate(-44, -4)
        if self.icon:
            canvas.put(canvas.picture(self.icon, canvas.px(52)), (inner.x + 20, inner.centery))
            inner.update(inner.x + 56, inner.y, inner.width - 56, inner.height)
        height = canvas.line() + canvas.line(SMALL) * bool(self.detail)
        top = FRect(inner.x, inner.centery - height / 2, inner.width, canvas.line())
        hint = min(canvas.width(self.hint, SMALL), inner.width / 2)
        canvas.text(self.hint, FRect(top.right - hint, top.y, hint, top.height), SMALL, second, align="right")
        canvas.text(self.label, top.move_to(width=top.width - hint - 12), BODY, ink, "bold", elide=True)
        canvas.text(
            self.detail, FRect(top.bottomleft, (top.width, canvas.line(SMALL))), SMALL, second, elide=True
        )


class RowList:
    """Up and Down run on from page to page, and Home and End go to the ends."""

    def __init__(self, scene: Scene, most: int, choose: Callable[[int], object], marked: bool = True) -> None:
        """A page has `most` rows, or fewer if large text needs the room."""
        self.scene, self.most, self.choose, self.marked = scene, most, choose, marked
        self.at, self.count, self.size = 0, 0, most
        self.pager = Pager(scene, lambda page: self.go_to(page * self.size))

    def build(self, box: FRect, count: int, describe: Callable[[int], dict[str, Any]]) -> None:
        """Add the rows of the chosen one's page. `describe` gives a row's label, hint, detail or icon."""
        self.count, self.at = count, max(0, min(self.at, count - 1))
        canvas, dial = self.scene.stage.canvas, FRect(box.x, box.bottom - TARGET, box.width, TARGET)
        room = FRect(box.topleft, (box.width, dial.top - GAP - box.top))
        least = canvas.line() + canvas.line(SMALL) * bool(count and describe(self.at).get("detail")) + 8
        self.size = max(1, min(self.most, int((room.height + GAP) // (max(least, TARGET) + GAP))))
        self.pager.page = self.at // self.size
        for index, place in zip(
            range(self.pager.page * self.size, count), rows(room, self.size, GAP), strict=False
        ):
            row = ListRow(
                place, action=partial(self._choose, index), name=("row", index), left=True, **describe(index)
            )
            row.style = "chosen" if self.marked and index == self.at else "plain"
            self.scene.add(row)
        self.pager.build(dial, -(-count // self.size))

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
        if event.type != pygame.KEYDOWN or (row := self._focused) is None:
            return False
        steps = {pygame.K_UP: row - 1, pygame.K_DOWN: row + 1, pygame.K_HOME: 0, pygame.K_END: self.count - 1}
        if taken := 0 <= steps.get(event.key, -1) < self.count:
            self.go_to(steps[event.key])
        return taken
