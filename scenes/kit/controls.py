"""The things that a player can choose. pygame_gui handles the pointer and typing; the look is ours."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Literal

import pygame
from pygame import FRect, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.core.drawable_shapes.drawable_shape import DrawableShape
from pygame_gui.elements import UIButton

from game.language import _
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, BRASS_LIGHT, INK, IVORY, SMALL, TRACK

RADIUS = 16
_CLEAR = "#FBF6E800"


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

    def make_widget(self, canvas: Canvas, manager: UIManager) -> UIElement | None:
        return None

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
    style: Literal["plain", "primary", "chosen"] = "plain"
    size: float = BODY
    left: bool = False
    icon: Callable[[int], Surface] | None = None  # makes a picture of a given height in pixels

    @property
    def spoken(self) -> str:
        label = _("{label}, chosen").format(label=self.label) if self.style == "chosen" else self.label
        return f"{label}. {self.hint}" if self.hint else label

    def make_widget(self, canvas: Canvas, manager: UIManager) -> UIElement:
        return PointerButton(canvas.pixels(self.box), "", manager=manager)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        inner = self.box.inflate(-min(44, self.box.width / 5), -8)
        if self.icon:
            side = min(self.box.height - 22, 52)
            centre = (inner.x + side / 2 - 6, inner.centery) if self.label else inner.center
            canvas.put(canvas.picture(self.icon, canvas.px(side)), centre)
            inner = FRect(inner.x + side + 2, inner.y, inner.width - side + 8, inner.height)
        if self.hint:
            label = canvas.measure(self.label, 9999, self.size, "bold")[0]
            hint = canvas.measure(self.hint, 9999, SMALL - 2)[0]
            width = hint * min(1, (inner.width - 16) / (label + hint))
            box = FRect(inner.right - width, inner.y, width, inner.height)
            canvas.text(self.hint, box, SMALL - 2, second, align="right", wrap=True)
            inner.width -= width + 12
        at_left = self.left or bool(self.hint)
        canvas.text(self.label, inner, self.size, ink, "bold", "left" if at_left else "centre", wrap=True)

    def _draw_plate(self, canvas: Canvas, focused: bool) -> tuple[str, str]:
        """Returns the colours for first- and second-rank text on it."""
        theme = canvas.theme
        lit = self.enabled and isinstance(self.widget, UIButton) and (self.widget.hovered or self.widget.held)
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
    """A label and one of several values. Left and right change it; Enter or a click takes the next.

    Its hint is a sentence, which is spoken. The scene finds room to show it.
    """

    value: str = ""
    back: Callable[[], object] = lambda: None
    repeats: bool = True
    share: float = 0.54  # of the row, for the value and its arrows

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (f"{self.label}: {self.value}", self.hint)))

    @property
    def _dial(self) -> FRect:
        width = self.box.width * (self.share if self.label else 1)
        return FRect(self.box.right - width, self.box.y, width, self.box.height)

    def click(self, point: Point) -> None:
        (self.back if 0 <= point[0] - self._dial.x + 10 < 90 else self.action)()

    def takes_key(self, key: int) -> bool:
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            (self.back if key == pygame.K_LEFT else self.action)()
        return key in (pygame.K_LEFT, pygame.K_RIGHT)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, __ = self._draw_plate(canvas, focused)
        dial, accent = self._dial, BRASS if self.enabled else ink
        label = FRect(self.box.x + 22, self.box.y + 4, dial.x - self.box.x - 26, self.box.height - 8)
        canvas.text(self.label, label, self.size, ink, wrap=True)
        canvas.text(self.value, dial.inflate(-124, -8), self.size, accent, "bold", "centre", wrap=True)
        for x, way in ((dial.x + 34, -1), (dial.right - 34, 1)):
            canvas.put(canvas.picture(chevron, canvas.px(30), way, accent), (x, dial.centery))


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


def draw_ring(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box.inflate(14, 14), _CLEAR, "#FFFFFF", RADIUS + 7, 4)


def chevron(height: int, way: int, colour: str) -> Surface:
    """An arrowhead that points right (1) or left (-1)."""
    large = Surface((height * 4, height * 4), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    area = box_at((height * 2, height * 2), height * 2.4, height * 3.6)
    tail, tip = (area.left, area.right)[::way]
    pygame.draw.polygon(large, colour, [(tail, area.top), (tip, area.centery), (tail, area.bottom)])
    return pygame.transform.smoothscale(large, (height, height))


class _Outline(DrawableShape):
    def collide_point(self, point: pygame.Vector2 | Point) -> bool:
        return self.containing_rect.collidepoint(point)


class PointerButton(UIButton):
    """A button that knows hover, hold and release, and leaves the painting to the canvas."""

    def rebuild(self) -> None:
        states = ["normal", "hovered", "disabled", "selected", "active"]
        self.drawable_shape = _Outline(pygame.Rect(self.rect), {}, states, self.ui_manager)

    def on_self_event(self, event: int, data: dict[str, object] | None = None) -> None:
        """Its scene asks `pressed_event` at once, so no event need go round the queue."""
