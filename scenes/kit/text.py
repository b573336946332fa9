"""Setting text in a box: wrapped, made smaller if it must be, and never read as markup."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from assets import ASSETS

Face = Literal["regular", "bold", "display"]
Align = Literal["left", "centre", "right"]
FONT_FILES: dict[Face, str] = {
    "regular": "Lexend-Regular.ttf",
    "bold": "Lexend-SemiBold.ttf",
    "display": "Fraunces-Bold.ttf",
}
LEADING = 1.28


class Setting(NamedTuple):
    """Text that has been fitted to a box. Sizes are in pixels."""

    lines: tuple[str, ...]
    face: Face
    size: int
    width: int
    cut: bool


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / FONT_FILES[face], max(size, 4))


def line_height(size: int) -> int:
    return round(size * LEADING)


@lru_cache(maxsize=512)
def fit(text: str, face: Face, size: int, smallest: int, box: tuple[int, int], wrap: bool) -> Setting:
    """The largest setting that fits the box. Only below `smallest` is the text cut, with an ellipsis."""
    width, height = box
    text = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text[:2000])
    while True:
        type_ = font(face, size)
        lines = wrapped(text, type_, width) if wrap else [text.replace("\n", " ")]
        room = (height + size // 4) // line_height(size)
        widest = max(type_.size(line)[0] for line in lines)
        if len(lines) <= room and widest <= width:
            return Setting(tuple(lines), face, size, widest, cut=False)
        if size <= smallest:
            *kept, last = lines[: max(room, 1)]
            last = last[: _fitting(last, type_, width - type_.size("…")[0])].rstrip() + "…"
            return Setting((*kept, last), face, size, min(widest, width), cut=True)
        size = max(smallest, size - max(1, size // 14))


def wrapped(text: str, type_: pygame.Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and type_.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 24 and type_.size(line)[0] > width:  # a path, or some other endless word
                split = max(1, _fitting(line, type_, width))
                lines.append(line[:split])
                line = line[split:]
        lines.append(line)
    return lines


def _fitting(line: str, type_: pygame.Font, width: int) -> int:
    """How many letters of the line fit the width."""
    return next((count for count in range(len(line)) if type_.size(line[: count + 1])[0] > width), len(line))


def render(setting: Setting, colour: str, align: Align) -> pygame.Surface:
    type_ = font(setting.face, setting.size)
    if len(setting.lines) == 1:
        return type_.render(setting.lines[0] or " ", True, colour)
    rows = [type_.render(line or " ", True, colour) for line in setting.lines]
    width, step = max(row.width for row in rows), line_height(setting.size)
    block = pygame.Surface((width, step * (len(rows) - 1) + rows[-1].height), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        block.blit(row, (aligned(row.width, width, align), index * step))
    return block


def aligned(length: int, room: int, align: Align) -> int:
    return {"left": 0, "centre": (room - length) // 2, "right": room - length}[align]
