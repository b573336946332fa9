"""Turns SVG markup and type into surfaces: straight alpha, antialiased, at their real size.

SDL's SVG loader skips text, `use`, clips and filters, and only places a gradient well in user space.
"""

import io
from functools import lru_cache

import pygame
from pygame import Color, Surface
from pygame.typing import ColorLike

from assets import ASSETS

SANS = "Lexend-SemiBold"
SERIF = "Fraunces-Bold"

Stop = tuple[float, ColorLike]


def draw(markup: str, size: tuple[int, int], units: tuple[float, float] | None = None) -> Surface:
    """Draw `markup`, whose canvas is `units` across and down (pixels unless given)."""
    width, height = max(size[0], 1), max(size[1], 1)
    across, down = units or (width, height)
    svg = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="scale({width / across:f} {height / down:f})">{markup}</g></svg>'
    )
    loaded = pygame.image.load(io.BytesIO(svg.encode()), "art.svg")
    # The loader's channel order would take the slow path in every later blit.
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.blit(loaded)
    return surface


def bleed(surface: Surface, colour: ColorLike) -> Surface:
    """Give the clear pixels a colour. Scaling and rotating mix it into the edge, where black would show."""
    clear = Color(colour)
    clear.a = 0
    return pygame.mask.from_surface(surface, 0).to_surface(surface, setcolor=None, unsetcolor=clear)


def mix(colour: ColorLike, other: ColorLike, share: float) -> str:
    return _hex(Color(colour).lerp(other, share))


def paint(part: str, colour: ColorLike) -> str:
    """The attributes for a "fill" or "stroke" in a colour that may be translucent."""
    return f'{part}="{_hex(colour)}" {part}-opacity="{Color(colour).a / 255:.3f}"'


def linear(name: str, start: tuple[float, float], end: tuple[float, float], *stops: Stop) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{_stops(stops)}</linearGradient>'
    )


def radial(name: str, centre: tuple[float, float], radius: float, *stops: Stop) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}">{_stops(stops)}</radialGradient>'
    )


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:f} {y:f}) rotate({turn:f}) scale({scale:f})">{markup}</g>'


@lru_cache(maxsize=128)
def lettering(text: str, font: str, size: float, colour: str, room: float, spacing: float = 0) -> Surface:
    """Type cropped to its ink and condensed to fit `room`. The surface is shared: do not draw on it."""
    over = 3 if size < 24 else 1  # hinting distorts small type
    face = _font(font, max(round(size * over), 4))
    pieces = [face.render(piece, True, colour) for piece in (text if spacing else [text])]
    gap = round(spacing * size * over)
    line = Surface((sum(piece.width + gap for piece in pieces), face.get_height() * 2), pygame.SRCALPHA)
    line.fill((*Color(colour)[:3], 0))
    x = 0
    for piece in pieces:
        line.blit(piece, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        x += piece.width + gap
    ink = line.subsurface(line.get_bounding_rect())
    fitted = max(round(min(ink.width / over, room)), 1), max(round(ink.height / over), 1)
    return pygame.transform.smoothscale(ink, fitted) if ink.width else Surface(fitted, pygame.SRCALPHA)


def stamp(surface: Surface, picture: Surface, x: float, y: float) -> None:
    """Put `picture` with its centre at (x, y)."""
    surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))


@lru_cache(maxsize=12)
def _font(name: str, size: int) -> pygame.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)  # fonts do not outlive pygame.quit
    return pygame.Font(ASSETS / "fonts" / f"{name}.ttf", size)


def _hex(colour: ColorLike) -> str:
    return "#{:02X}{:02X}{:02X}".format(*Color(colour)[:3])


def _stops(stops: tuple[Stop, ...]) -> str:
    return "".join(
        f'<stop offset="{offset}" stop-color="{_hex(colour)}" stop-opacity="{Color(colour).a / 255:.3f}"/>'
        for offset, colour in stops
    )
