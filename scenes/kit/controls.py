"""The things that a player can choose. pygame_gui follows the pointer on them; the look is ours."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import FRect, Surface

from game.language import _
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.text import Align
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, BRASS_LIGHT, CLEAR, INK, IVORY, SMALL, TRACK

if TYPE_CHECKING:
    from pygame_gui import UIManager
    from pygame_gui.core import UIElement
    from pygame_gui.elements import UIButton

RADIUS = 16
TARGET = 66  # the least width and height of a control: 44 pixels in a window of 1280 by 720
_ARROWS = 124  # the room for the two beside a value
_LONGEST_KEY = 3  # letters: a longer hint is not the name of a key


@dataclass
class Control:
    """Anything that can hold the focus. A bare one, such as a card in the hand, is drawn by its scene."""

    box: FRect
    label: str
    action: Callable[[], object]
    name: Hashable = None  # keeps the focus on it when its scene is rebuilt; the label by default
    enabled: bool = True
    key: int | None = None  # a key that chooses it from anywhere in the scene
    repeats: bool = False  # a quick second click counts
    widget: UIElement | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.name = self.label if self.name is None else self.name

    @property
    def spoken(self) -> str:
        return self.label

    @property
    def spot(self) -> Point:
        """Where a click chooses it."""
        return self.box.center

    def drop_widget(self) -> None:
        if self.widget:
            self.widget.kill()
            self.widget = None

    def click(self, point: Point) -> None:
        self.action()

    def takes_key(self, key: int) -> bool:
        """Use a key that would otherwise move the focus."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pass


@dataclass
class Button(Control):
    hint: str = ""  # small, at the right; with one, the label stands at the left
    stacked: bool = False  # the hint goes under the label, even if it would fit beside it
    style: Literal["plain", "primary", "chosen"] = "plain"
    size: float = BODY
    left: bool = False
    typed: bool = False  # a player may have typed some of its words, so they may end in … if too long
    icon: Callable[[int], Surface] | None = None  # makes a picture of a given height in pixels
    widget: UIButton | None = field(default=None, init=False)

    def follow_pointer(self, manager: UIManager, clicked: Callable[[], object]) -> None:
        from pygame_gui.elements import UIButton  # not needed on the way to the menu

        self.widget = self.widget or UIButton(pygame.Rect(self.box), "", manager, command=clicked)

    told: str = ""  # what speech says, where the label leans on its surroundings

    @property
    def spoken(self) -> str:
        if self.told:
            return self.told
        label = _("{label}, chosen").format(label=self.label) if self.style == "chosen" else self.label
        return f"{label}. {self.hint}" if self.hint else label

    @property
    def lit(self) -> bool:
        """Whether the pointer is on it."""
        return self.enabled and self.widget is not None and (self.widget.hovered or self.widget.held)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        inner = self.box.inflate(-min(44, self.box.width / 5), -8)
        if self.icon:
            side = min(self.box.height - 22, 52)
            centre = (inner.x + side / 2 - 6, inner.centery) if self.label else inner.center
            canvas.put(canvas.picture(self.icon, canvas.px(side)), centre)
            inner = FRect(inner.x + side + 2, inner.y, inner.width - side + 8, inner.height)
        at_left = self._draw_hint(canvas, inner, second) or self.left
        align: Align = "left" if at_left else "centre"
        canvas.text(self.label, inner, self.size, ink, "bold", align, wrap=True, elide=self.typed)

    def _draw_hint(self, canvas: Canvas, inner: FRect, colour: str) -> bool:
        """Beside the label or else under it, taking its room out of `inner`. Returns whether it is shown."""
        size = SMALL - 2
        label, hint = canvas.width(self.label, self.size, "bold"), canvas.width(self.hint, size)
        crowded = self.stacked or label + 12 + hint > inner.width
        if not self.hint or (crowded and len(self.hint) <= _LONGEST_KEY):  # a key gives way to large text
            return False
        if crowded and (spare := inner.height - canvas.line(self.size) - canvas.line(size)) > -10:
            inner.update(inner.x, inner.y + spare / 2, inner.width, canvas.line(self.size))
            below = FRect(inner.x, inner.bottom - 4, inner.width, canvas.line(size))
            canvas.text(self.hint, below, size, colour, elide=self.typed)
            return True
        width = min(hint, max(inner.width - label - 12, inner.width * 0.4))
        beside = FRect(inner.right - width, inner.y, width, inner.height)
        canvas.text(self.hint, beside, size, colour, align="right", wrap=not self.typed, elide=self.typed)
        inner.width -= width + 12
        return True

    def _draw_plate(self, canvas: Canvas, focused: bool) -> tuple[str, str]:
        """Returns the colours for first- and second-rank text on it."""
        theme, lit = canvas.theme, self.lit
        if focused:
            draw_ring(canvas, self.box)
        if not self.enabled:
            canvas.panel(self.box, theme.panel, BRASS if self.style == "chosen" else TRACK, RADIUS)
            return theme.faint, theme.faint
        if self.style == "primary":
            top, bottom = ("#FFEBB3", "#E8B953") if lit else (BRASS_LIGHT, BRASS_DARK)
            canvas.panel(self.box, top, "#9A7320", RADIUS, to=bottom)
            return INK, INK
        if self.style == "chosen":
            canvas.panel(self.box, IVORY, BRASS_DARK, RADIUS, 4)
            return INK, theme.pencil
        canvas.panel(self.box, theme.hover if lit else theme.panel, BRASS if lit else theme.edge, RADIUS)
        return IVORY, theme.muted


@dataclass
class OptionPicker(Button):
    """A label and one of several values. Left and right change it; Enter takes the next.

    Its hint is a sentence, which is spoken. The scene shows it, and a click on the label does no more.
    """

    value: str = ""
    back: Callable[[], object] = lambda: None
    repeats: bool = True
    share: float = 0.54  # of the row, for the value and its arrows

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (": ".join(filter(None, (self.label, self.value))), self.hint)))

    @property
    def _dial(self) -> FRect:
        width = self.box.width * (self.share if self.label else 1)
        return FRect(self.box.right - width, self.box.y, width, self.box.height)

    def make_room(self, canvas: Canvas, values: Iterable[str]) -> None:
        """Move the line between the label and the values, if either needs more than its share."""
        value = (max(canvas.width(each, self.size, "bold") for each in values) + _ARROWS) / self.box.width
        label = (canvas.width(self.label, self.size) + 28) / self.box.width
        if label + value <= 1:
            self.share = min(max(self.share, value), 1 - label)

    @property
    def spot(self) -> Point:
        return self._dial.right - 34, self.box.centery

    def click(self, point: Point) -> None:
        if point[0] >= self._dial.x:
            (self.back if point[0] < self._dial.x + 80 else self.action)()

    def takes_key(self, key: int) -> bool:
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            (self.back if key == pygame.K_LEFT else self.action)()
        return key in (pygame.K_LEFT, pygame.K_RIGHT)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, __ = self._draw_plate(canvas, focused)
        dial, accent = self._dial, BRASS if self.enabled else ink
        label = FRect(self.box.x + 22, self.box.y + 4, dial.x - self.box.x - 26, self.box.height - 8)
        canvas.text(self.label, label, self.size, ink, wrap=True)
        canvas.text(
            self.value,
            dial.inflate(-_ARROWS, -8),
            self.size,
            accent,
            "bold",
            "centre",
            True,
            elide=self.typed,
        )
        for x, way in ((dial.x + 34, -1), (dial.right - 34, 1)):
            canvas.put(canvas.picture(chevron, canvas.px(30), way, accent), (x, dial.centery))


class ArrowButton(Button):
    """It shows an arrow that points on. Its label is only spoken."""

    way = 1

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, __ = self._draw_plate(canvas, focused)
        for step in (-8, 10):
            canvas.put(
                canvas.picture(chevron, canvas.px(28), self.way, ink),
                (self.box.centerx + step * self.way, self.box.centery),
            )


class BackArrowButton(ArrowButton):
    way = -1


class PaperButton(Button):
    """It lies on paper, where the white ring of the focus needs a dark edge."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.panel(self.box.inflate(22, 22), INK, radius=RADIUS + 11)
        super().draw(canvas, focused)


class ClearButton(Button):
    """Something already drawn that can be chosen. Its label is only spoken."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_ring(canvas, self.box)


@dataclass
class PageDial(OptionPicker):
    """A pager's control. Its scene also turns it by Page Up, Page Down and the wheel."""

    turn: Callable[[int], object] = lambda pages: None


def button_width(canvas: Canvas, label: str, size: float = BODY) -> float:
    """The least that a button needs to show its label on one line."""
    return canvas.width(label, size, "bold") + 46


def picker_width(canvas: Canvas, values: Iterable[str], size: float = BODY) -> float:
    """The least that an option picker with no label needs to show each value on one line."""
    return max(canvas.width(value, size, "bold") for value in values) + _ARROWS + 2


def draw_ring(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box.inflate(14, 14), CLEAR, "#FFFFFF", RADIUS + 7, 4)


def chevron(height: int, way: int, colour: str) -> Surface:
    """An arrowhead that points right (1) or left (-1)."""
    large = Surface((height * 4, height * 4), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    area = box_at((height * 2, height * 2), height * 2.4, height * 3.6)
    tail, tip = (area.left, area.right)[::way]
    pygame.draw.polygon(large, colour, [(tail, area.top), (tip, area.centery), (tail, area.bottom)])
    return pygame.transform.smoothscale(large, (height, height))
