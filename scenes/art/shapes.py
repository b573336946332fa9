"""The four colours and their shapes, the brass pieces, and the plain shapes that panels are made of."""

from functools import lru_cache
from itertools import groupby
from math import ceil

import pygame
from pygame import Color, Surface
from pygame.typing import ColorLike

from game.core.cards import Colour, NoTrump, Suit
from scenes.art import ornaments
from scenes.art.ornaments import BRASS, BRASS_DARK, BRASS_LIGHT
from scenes.art.svg import SANS, bleed, draw, lettering, linear, mix, paint, placed, radial, stamp

FILL = {Colour.RED: "#C8281A", Colour.YELLOW: "#FFC82E", Colour.GREEN: "#00836F", Colour.BLACK: "#15161B"}
INK = {Colour.RED: "#FFFFFF", Colour.YELLOW: "#15161B", Colour.GREEN: "#FFFFFF", Colour.BLACK: "#FFFFFF"}
PLUM = "#64265E"
COIN_INK = "#2A1C05"
CORNER = 0.07  # a card's corner radius, as a share of its width

_RGBA = tuple[int, ...]


def emblem(colour: Colour, size: int, fill: str) -> Surface:
    """The colour's shape, in a square."""
    markup = placed(ornaments.shape(colour, paint("fill", fill)), 10, 10)
    return bleed(draw(markup, (size, size), (20, 20)), fill)


def badge(suit: Suit, size: int) -> Surface:
    """A tile of the colour with its shape. The pale rim is what shows black on a dark cloth."""
    if isinstance(suit, NoTrump):
        return _no_trump_badge(suit, size)
    fill = FILL[suit]
    rim = mix(fill, "#FFFFFF", 0.55)
    tile = rounded((size, size), size * 0.22, fill, rim, max(size * 0.03, 1), to=mix(fill, "#000000", 0.12))
    mark = size - 2 * round(size * 0.19)
    if suit is Colour.BLACK:  # a solid white square would leave little of the tile black
        side = size - 2 * round(size * 0.29)
        square = rounded((side, side), size * 0.03, fill, INK[suit], max(size * 0.055, 1.5))
        stamp(tile, square, size / 2, size / 2)
    else:
        stamp(tile, emblem(suit, mark, INK[suit]), size / 2, size / 2)
    return tile


def _no_trump_badge(suit: NoTrump, size: int) -> Surface:
    """An arrow that points to the cards that win, on no colour's ground, with all four at its tail."""
    ground, ink = ("#F6EFDA", PLUM) if suit is NoTrump.HIGH else (PLUM, "#F6EFDA")
    tile = rounded((size, size), size * 0.22, ground, BRASS, max(size * 0.04, 1))
    markup = f'<path d="M0-38L29-5H11V15H-11V-5H-29Z" fill="{ink}"/>' + "".join(
        f'<circle cx="{19 * index - 28.5}" cy="29" r="7.5" fill="{fill}" stroke="{ink}" stroke-width="1.5"/>'
        for index, fill in enumerate(FILL.values())
    )
    arrow = draw(placed(markup, 50, 50), (size, size), (100, 100))
    tile.blit(pygame.transform.flip(arrow, False, suit is NoTrump.LOW))
    return tile


def widow_mark(size: int) -> Surface:
    """Worn by a card that came from the widow: a seal with a little fan of cards."""
    markup = f'<circle r="46" fill="{PLUM}" stroke="{BRASS_LIGHT}" stroke-width="6"/>'
    style = f'fill="{BRASS_LIGHT}" stroke="{PLUM}" stroke-width="4"'
    card = f'<rect x="-15" y="-54" width="30" height="44" rx="5" {style}/>'
    markup += "".join(placed(card, 0, 29, turn=turn) for turn in (-24, 0, 24))
    return bleed(draw(placed(markup, 50, 50), (size, size), (100, 100)), BRASS_LIGHT)


def halo(size: int) -> Surface:
    """The lamp on the seat whose turn it is."""
    markup = radial("halo", (50, 50), 50, (0.7, "#FFE7A6F0"), (0.8, "#F0CB7870"), (1, "#F0CB7800"))
    return draw(markup + '<circle cx="50" cy="50" r="50" fill="url(#halo)"/>', (size, size), (100, 100))


def spark(size: int, colour: str) -> Surface:
    return bleed(draw(placed(ornaments.star(f'fill="{colour}"'), 1, 1), (size, size), (2, 2)), colour)


def sunburst(size: int) -> Surface:
    """Rays of lamplight, which fade toward their tips."""
    markup = radial("light", (0, 0), 50, (0.25, "#FFE7A6E0"), (1, "#F0CB7800"))
    markup += (
        ornaments.rays(20, 50, 'fill="url(#light)"') + '<circle r="50" fill="url(#light)" opacity=".45"/>'
    )
    return draw(placed(markup, 50, 50), (size, size), (100, 100))


def castle(height: int) -> Surface:
    return bleed(draw(placed(ornaments.castle(), 36, 50), (round(height * 0.72), height), (72, 100)), BRASS)


def coin(size: int, text: str) -> Surface:
    surface = _blank_coin(size).copy()
    stamp(surface, lettering(text, SANS, size * 0.43, COIN_INK, size * 0.66), size / 2, size / 2)
    return surface


@lru_cache(maxsize=8)
def _blank_coin(size: int) -> Surface:
    markup = (
        ornaments.polished("rim", 48)
        + linear("field", (0, -40), (0, 40), (0, "#EFCB72"), (0.35, BRASS_LIGHT), (1, BRASS))
        + f'<circle r="48" fill="url(#rim)" stroke="{BRASS_DARK}" stroke-width="3"/>'
        + ornaments.rays(40, 47, paint("fill", BRASS_DARK + "60"))
        + f'<circle r="40" fill="url(#field)" stroke="{BRASS_DARK}" stroke-width="1.6"/>'
    )
    return bleed(draw(placed(markup, 50, 50), (size, size), (100, 100)), BRASS_DARK)


def tick(size: int, ground: str, ink: str) -> Surface:
    markup = f'<circle cx="50" cy="50" r="46" fill="{ground}" stroke="{ink}" stroke-width="7"/>'
    markup += f'<path d="M28 52l15 15l29-32" fill="none" stroke="{ink}" stroke-width="12"/>'
    return draw(markup, (size, size), (100, 100))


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
    surface = Surface((across, down), pygame.SRCALPHA)
    x, y = tile.width // 2, tile.height // 2
    wider, taller = across - tile.width, down - tile.height
    for left, columns in ((0, range(x)), (x + wider, range(x, tile.width))):
        for top, rows in ((0, range(y)), (y + taller, range(y, tile.height))):
            corner = columns.start, rows.start, len(columns), len(rows)
            surface.blit(tile, (left, top), corner, pygame.BLEND_RGBA_MAX)
    top = 0
    for pixel, run in groupby(tile.get_at((x, row)) for row in range(tile.height)):
        length = len(list(run))
        length += taller if top <= y < top + length else 0
        surface.fill(pixel, (x, top, wider, length))
        top += length
    for column in range(tile.width if taller else 0):
        surface.fill(tile.get_at((column, y)), (column + (wider if column >= x else 0), y, 1, taller))
    return surface
