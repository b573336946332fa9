"""What scenes draw on. They work in units: the window is at least 1728 by 1080 of them, at any size."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

import pygame
from cachetools import LRUCache
from pygame import FRect, Rect, Surface

from game.letters import plain
from scenes.art.rounded import rounded
from scenes.kit import fonts, text
from scenes.kit.compositor import Compositor, Layer, Role
from scenes.kit.fonts import Face
from scenes.kit.text import Align, Setting
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, CLEAR, IVORY, PAPER, TRACK, Appearance

UNITS = (1728, 1080)
SMALLEST_TYPE = 19

Point = tuple[float, float]


class DrawnText(NamedTuple):
    """A piece of text on screen, in pixels."""

    text: str
    rect: Rect
    colour: str
    cut: bool
    size: int
    shrunk: bool  # to fit its box


class _Part(NamedTuple):
    given: tuple[object, ...]
    layers: list[Layer]
    words: list[DrawnText]
    at_rest: bool  # its arguments were the same in the frame before


def box_at(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def rows(box: FRect, count: int, gap: float = 0) -> list[FRect]:
    height = (box.height - gap * (count - 1)) / max(count, 1)
    return [FRect(box.x, box.y + index * (height + gap), box.width, height) for index in range(count)]


def columns(box: FRect, count: int, gap: float = 0) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / max(count, 1)
    return [FRect(box.x + index * (width + gap), box.y, width, box.height) for index in range(count)]


def spread(box: FRect, widths: Sequence[float], gap: float = 0) -> list[FRect]:
    """Columns that fill the box: equal ones, but that each is at least as wide as it needs to be."""
    if not widths:
        return []
    spare, narrow = box.width - gap * (len(widths) - 1), sorted(widths)
    while len(narrow) > 1 and narrow[-1] > spare / len(narrow):
        spare -= narrow.pop()
    shares = [max(width, spare / len(narrow)) for width in widths]
    squeeze, x, found = (box.width - gap * (len(widths) - 1)) / sum(shares), box.x, []
    for share in shares:
        found.append(FRect(x, box.y, share * squeeze, box.height))
        x += share * squeeze + gap
    return found


class Canvas:
    """Every frame lists all that it shows. Pictures are cached, and only the differences are painted."""

    def __init__(self, surface: Surface, theme: Appearance) -> None:
        self.surface, self.theme = surface, theme
        self.scale = min(surface.width / UNITS[0], surface.height / UNITS[1])
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.words: list[DrawnText] = []  # of the topmost scene, in the last frame
        self.unfinished = False  # some picture was put off, so another frame is wanted
        self.opacity = 1.0  # applies to all that is drawn next
        self.layers: list[Layer] = []
        self._compositor = Compositor(surface)
        # Most of a frame's text and panels were in the last one too, and need not be worked out again.
        self._laid: dict[Hashable, tuple[Surface, Rect, DrawnText | None]] = {}
        self._laid_before = self._laid
        self._parts: dict[Hashable, _Part] = {}
        self._parts_before = self._parts
        room = max(3_000_000, round(4_600_000 * self.scale**2))  # pixels. The cache refuses a larger item
        self._pictures: LRUCache[Hashable, Surface] = LRUCache(
            room, lambda it: min(it.width * it.height, room)
        )

    def begin(self) -> None:
        self.layers, self.words, self.unfinished = [], [], False
        self._laid_before, self._laid = self._laid, {}
        self._parts_before, self._parts = self._parts, {}

    def finish(self) -> bool:
        """Paint the frame. Returns whether anything changed."""
        return self._compositor.paint(self.layers)

    def take_painted(self) -> list[Rect]:
        return self._compositor.take_painted()

    def repaint(self) -> None:
        """Paint all of the next frame, since the surface has lost what was on it."""
        self._compositor = Compositor(self.surface)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, box: FRect) -> Rect:
        return Rect(self.px(box.x), self.px(box.y), max(1, self.px(box.width)), max(1, self.px(box.height)))

    def picture(self, make: Callable[..., Surface], *args: Hashable) -> Surface:
        """`make(*args)`, kept for as long as it is in use."""
        key = (make, args)
        if (picture := self._pictures.get(key)) is None:
            picture = self._pictures[key] = make(*args)
        return picture

    def part(self, name: Hashable, draw: Callable[..., object], *args: object, lags: bool = False) -> None:
        """`draw(canvas, *args)`, or just what it showed in the last frame if the arguments are equal.

        They must be all that it depends on, and must never be changed in place. A part that `lags` starts to
        change one frame late, since whatever changed it has made this frame a slow one.
        """
        given, part = (draw, self.opacity, *args), self._parts_before.get(name)
        same = part is not None and part.given == given
        if part is not None and (same or (lags and part.at_rest)):
            self.layers += part.layers
            self.words += part.words
            self.unfinished |= not same
            part = part if part.at_rest == same else part._replace(at_rest=same)
        else:
            layers, words = len(self.layers), len(self.words)
            draw(self, *args)
            part = _Part(given, self.layers[layers:], self.words[words:], at_rest=False)
        self._parts[name] = part

    def has(self, make: Callable[..., Surface], *args: Hashable) -> bool:
        return (make, args) in self._pictures

    def put(self, image: Surface, centre: Point, role: Role = "") -> None:
        corner = self.px(centre[0]) - image.width // 2, self.px(centre[1]) - image.height // 2
        self.put_pixels(image, corner, role=role)

    def put_pixels(self, image: Surface, corner: tuple[int, int], blend: int = 0, role: Role = "") -> None:
        if self.opacity > 0:
            self.layers.append(Layer(image, (*corner, *image.size), round(255 * self.opacity), blend, role))

    def shade(self, depth: float) -> None:
        """Darken all that has been drawn, behind a dialog."""
        self.layers.append(Layer(None, (0, 0, *self.surface.size), round(255 * depth)))
        self.words = []

    def panel(
        self,
        box: FRect,
        fill: str | None = None,
        border: str | None = None,
        radius: float = 18,
        width: float = 1.5,
        to: str | None = None,
    ) -> None:
        """A rounded rectangle: the theme's dark panel, unless a fill is given. `to` makes it a gradient."""
        if fill is None:
            fill, border = self.theme.panel, border or self.theme.edge
        key = (*box, fill, border, radius, width, to)
        laid = self._laid_before.get(key)
        if laid is None:
            rect = self.pixels(box)
            corner = min(radius * self.scale, min(rect.size) / 2)
            laid = (
                self.picture(_rounded, rect.size, corner, fill, border, max(1, self.px(width)), to),
                rect,
                None,
            )
        self._laid[key] = laid
        self.put_pixels(laid[0], laid[1].topleft, role="" if fill == CLEAR else "panel")

    def paper(self, box: FRect, border: str | None = None, radius: float = 18, width: float = 1.5) -> None:
        self.panel(box, PAPER[0], border, radius, width, to=PAPER[1])

    def sheet(self, box: FRect, border: str = BRASS_DARK) -> None:
        """A panel through which nothing shows, for a dialog or a decision."""
        self.panel(box, self.theme.sheet, border, 24, 2)

    def bar(self, box: FRect, share: float, colour: str = BRASS) -> None:
        """How far some work has come."""
        self.panel(box, TRACK, radius=box.height)
        self.panel(box.move_to(width=max(box.height, box.width * share)), colour, radius=box.height)

    def rule(self, box: FRect, colour: str) -> None:
        """A straight line, or any plain rectangle."""
        rect = self.pixels(box)
        self.put_pixels(self.picture(_filled, rect.size, colour), rect.topleft)

    def text(
        self,
        words: str,
        box: FRect,
        size: float = BODY,
        colour: str = IVORY,
        face: Face = "regular",
        align: Align = "left",
        wrap: bool = False,
        valign: Literal["top", "centre"] = "centre",
        elide: bool = False,
    ) -> FRect:
        """Set text in a box at the player's text size, and return the room that it took.

        Text that does not fit is made smaller sooner than lost, but no tour may show that: give it room.
        `elide` ends it with … instead, which suits what a player typed.
        """
        if not words:
            return FRect(box.topleft, (0, 0))
        key = (words, *box, size, colour, face, align, wrap, valign, elide)
        laid = self._laid_before.get(key)
        if laid is None:
            rect = self.pixels(box)
            setting = self._fit(words, rect.size, size, face, wrap, elide)
            image = self.picture(text.render, setting, colour, align)
            top = rect.y if valign == "top" else rect.y + (rect.height - image.height) // 2
            taken = Rect((rect.x + text.aligned(image.width, rect.width, align), top), image.size)
            inked, cut = taken.inflate(0, -setting.size // 3), setting.cut and not elide
            laid = (
                image,
                taken,
                DrawnText(words, inked, colour, cut, setting.size, setting.size < self._type(size)),
            )
        image, taken, shown = self._laid[key] = laid
        assert shown
        self.put_pixels(image, taken.topleft, role="text")
        self.words.append(shown)
        return FRect(taken.x / self.scale, taken.y / self.scale, taken.w / self.scale, taken.h / self.scale)

    def measure(self, words: str, width: float, size: float = BODY, face: Face = "regular") -> Point:
        """The width and height that wrapped text wants, at the player's text size."""
        setting = self._fit(words, (self.px(width), 100_000), size, face, wrap=True)
        for share in (0.6, 0.75, 0.9) * (len(setting.lines) == 2):  # two lines of a like length read better
            narrower = self._fit(words, (self.px(width * share), 100_000), size, face, wrap=True)
            if len(narrower.lines) == 2 and narrower.size == setting.size:
                setting = narrower
                break
        height = len(setting.lines) * text.line_height(setting.size)
        return (setting.width + 2) / self.scale, (height + 1) / self.scale

    def width(self, words: str, size: float = BODY, face: Face = "regular") -> float:
        """The room that one line of text needs, at the player's text size."""
        return (fonts.width(plain(words), face, self._type(size)) + 2) / self.scale if words else 0

    def wording(self, width: float, size: float, face: Face, *choices: str) -> str:
        """The first of some ways to put a thing that fits on one line, or else the last."""
        return next((words for words in choices if self.width(words, size, face) <= width), choices[-1])

    def line(self, size: float = BODY) -> float:
        """The height of one line of text, at the player's text size."""
        return (text.line_height(self._type(size)) + 1) / self.scale

    def grown(self, units: float) -> float:
        """A length that grows with the player's text size."""
        return units * self.theme.text_scale

    def fitting(self, letters: Sequence[str], width: float, size: float = BODY) -> int:
        return text.fitting([*map(plain, letters)], "regular", self._type(size), self.px(width))

    def pages(self, words: str, width: float, height: float, size: float = BODY) -> list[str]:
        """Wrapped text, divided so that each part fits a box. A page ends with a sentence if it can."""
        room, found, rest = max(1, text.lines_in(self.px(height), self._type(size))), [], words.strip()
        while len(lines := self._fit(rest, (self.px(width), 100_000), size, "regular", True).lines) > room:
            letters = sum(not each.isspace() for line in lines[:room] for each in line)
            end = [at for at, each in enumerate(rest, 1) if not each.isspace()][max(letters, 1) - 1]
            stop = max(rest.rfind(mark, 0, end + 1) + 1 for mark in (". ", "? ", "! ", "\n"))
            end = stop if stop > end / 3 else end
            found.append(rest[:end].rstrip())
            rest = rest[end:].lstrip()
        return [*found, rest]

    def _type(self, size: float) -> int:
        return self.px(size * self.theme.text_scale)

    def _fit(
        self, words: str, box: tuple[int, int], size: float, face: Face, wrap: bool, elide: bool = False
    ) -> Setting:
        smallest = self._type(size) if elide else self.px(min(size, max(SMALLEST_TYPE, size * 0.55)))
        return text.fit(words, face, self._type(size), smallest, box, wrap)


def _rounded(
    size: tuple[int, int], radius: float, fill: str, border: str | None, width: int, to: str | None
) -> Surface:
    return rounded(size, radius, fill, border=border, width=width if border else 0, to=to)


def _filled(size: tuple[int, int], colour: str) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface
