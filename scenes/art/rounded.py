"""A rounded rectangle of any size, stretched from a small tile."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Color, Surface
from pygame.typing import ColorLike

from scenes.art.svg import bleed, draw, linear, paint

_RGBA = tuple[int, ...]


def rounded(
    size: tuple[int, int],
    radius: float,
    fill: ColorLike,
    border: ColorLike | None = None,
    width: float = 0,
    *,
    to: ColorLike | None = None,
) -> Surface:
    """A rounded rectangle, shading down from `fill` to `to`, with a border `width` thick inside its edge."""
    across, down = max(int(size[0]), 1), max(int(size[1]), 1)
    radius = min(radius, across / 2, down / 2)
    width = 0 if border is None else min(width, across / 2, down / 2)
    # Only the corners need drawing: the rest repeats the middle row and column of a small tile.
    least = 2 * ceil(max(radius, width)) + 3
    top, bottom = tuple(Color(fill)), tuple(Color(fill if to is None else to))
    edge = tuple(Color(border)) if border is not None and width else None
    tile_size = min(across, least), min(down, least) if top == bottom else down
    return _stretched(_tile(tile_size, radius, top, bottom, edge, width), across, down)


@lru_cache(maxsize=32)
def _tile(
    size: tuple[int, int], radius: float, top: _RGBA, bottom: _RGBA, border: _RGBA | None, width: float
) -> Surface:
    def box(inset: float, style: str) -> str:
        return (
            f'<rect x="{inset:f}" y="{inset:f}" width="{size[0] - 2 * inset:f}" '
            f'height="{size[1] - 2 * inset:f}" rx="{max(radius - inset, 0):f}" {style}/>'
        )

    markup = linear("shade", (0, 0), (0, size[1]), (0, top), (1, bottom))
    # Under a solid border the fill stops short, so that it cannot tint the outer edge.
    markup += box(width / 2 if border and border[3] == 255 else 0, 'fill="url(#shade)"')
    if border:
        markup += box(width / 2, f'fill="none" stroke-width="{width:f}" {paint("stroke", border)}')
    return bleed(draw(markup, size), border or top)


def _stretched(tile: Surface, across: int, down: int) -> Surface:
    """The corners as they are, and the middle row and column repeated between them."""
    surface = Surface((across, down), pygame.SRCALPHA)
    for x, width, left, wide in _thirds(tile.width, across):
        for y, height, top, high in _thirds(tile.height, down):
            if wide and high:
                part = tile.subsurface(x, y, width, height)
                pygame.transform.scale(part, (wide, high), surface.subsurface(left, top, wide, high))
    return surface


def _thirds(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """Each part's start and length along one side of the tile, and then of the result."""
    middle, extra = small // 2, large - small
    rest = small - middle
    return [(0, middle, 0, middle), (middle, 1, middle, extra), (middle, rest, middle + extra, rest)]
