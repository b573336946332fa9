"""Setting text in a box: wrapped, made smaller if it must be, and never read as markup."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.letters import letters, plain
from scenes.kit import fonts
from scenes.kit.fonts import Face

Align = Literal["left", "centre", "right"]
LEADING = 1.28
_LONGEST_WORD = 24  # a longer one, such as a path, may be broken anywhere


class Setting(NamedTuple):
    """Text that has been fitted to a box. Sizes are in pixels."""

    lines: tuple[str, ...]
    face: Face
    size: int
    width: int
    cut: bool


def line_height(size: int) -> int:
    return round(size * LEADING)


def lines_in(height: int, size: int) -> int:
    return (height + size // 4) // line_height(size)


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, size: int, smallest: int, box: tuple[int, int], wrap: bool) -> Setting:
    """The largest setting that fits the box. Only below `smallest` is the text cut, with an ellipsis."""
    width, height = box
    text = "\n".join(map(plain, text[:4000].split("\n")))
    while True:
        lines = wrapped(text, face, size, width) if wrap else [text.replace("\n", " ")]
        room, widest = lines_in(height, size), max(fonts.width(line, face, size) for line in lines)
        if len(lines) <= room and widest <= width:
            return Setting(tuple(lines), face, size, widest, cut=False)
        if size <= smallest:
            *kept, last = lines[: max(room, 1)]
            parts = letters(last)
            last = "".join(parts[: fitting(parts, face, size, width - fonts.width("…", face, size))])
            return Setting((*kept, last.rstrip() + "…"), face, size, min(widest, width), cut=True)
        size = max(smallest, size - max(1, size // 14))


def wrapped(text: str, face: Face, size: int, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and fonts.width(f"{line} {word}", face, size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while (len(word) > _LONGEST_WORD or word >= "\u0e00") and fonts.width(line, face, size) > width:
                parts = letters(line)  # Thai and Chinese have no spaces to break at
                split = max(1, fitting(parts, face, size, width))
                lines.append("".join(parts[:split]))
                if not (line := "".join(parts[split:])):
                    break
        lines.append(line)
    return lines


def fitting(parts: Sequence[str], face: Face, size: int, width: int) -> int:
    """How many of these letters fit the width."""
    counts = range(1, len(parts) + 1)
    return bisect_right(counts, width, key=lambda count: fonts.width("".join(parts[:count]), face, size))


def render(setting: Setting, colour: str, align: Align) -> pygame.Surface:
    rows = [fonts.render(line, setting.face, setting.size, colour) for line in setting.lines]
    if len(rows) == 1:
        return rows[0]
    width, step = max(row.width for row in rows), line_height(setting.size)
    block = pygame.Surface((width, step * (len(rows) - 1) + rows[-1].height), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        block.blit(row, (aligned(row.width, width, align), index * step))
    return block


def aligned(length: int, room: int, align: Align) -> int:
    return {"left": 0, "centre": (room - length) // 2, "right": room - length}[align]
