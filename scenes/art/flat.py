"""The flat shapes that places and badges are built from, as SVG markup. A color may be "#RRGGBBAA"."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from scenes.art.svg import linear, paint, radial

# A picture is composed for 1920 by 1080, and its sky, walls and ground run on this far for other windows.
LEFT, RIGHT, TOP, BOTTOM = -640, 2560, -260, 1340
WIDTH = RIGHT - LEFT


class Fade(NamedTuple):
    """Colors spread evenly from one height to another."""

    top: float
    bottom: float
    colors: tuple[str, ...]


Fill = str | Fade


def fade(top: float, bottom: float, *colors: str) -> Fade:
    return Fade(top, bottom, colors)


def path(outline: str, fill: Fill) -> str:
    """An outline inside another is a hole."""
    return _filled(f'path d="{outline}" fill-rule="evenodd"', fill)


def box(x: float, y: float, width: float, height: float, fill: Fill, radius: float = 0) -> str:
    return _filled(f'rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"', fill)


def band(top: float, bottom: float, fill: Fill) -> str:
    return box(LEFT, top, WIDTH, bottom - top, fill)


def oval(x: float, y: float, across: float, down: float, fill: Fill) -> str:
    return _filled(f'ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}"', fill)


def dot(x: float, y: float, radius: float, fill: Fill) -> str:
    return oval(x, y, radius, radius, fill)


def line(course: str, color: str, width: float, dashes: str = "none") -> str:
    style = (
        f'stroke-width="{width:g}" stroke-linecap="round" stroke-linejoin="round" stroke-dasharray="{dashes}"'
    )
    return f'<path d="{course}" fill="none" {paint("stroke", color)} {style}/>'


def ring(x: float, y: float, radius: float, color: str, width: float) -> str:
    style = f'fill="none" {paint("stroke", color)} stroke-width="{width:g}"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {style}/>'


def glow(x: float, y: float, radius: float, color: str, strength: float = 0.5, squash: float = 1) -> str:
    name = _name(color, strength)
    stops = [(at / 6, f"{color}{round(255 * strength * (1 - at / 6) ** 2):02X}") for at in range(7)]
    disc = f'{radial(name, (0, 0), 100, *stops)}<circle r="100" fill="url(#{name})"/>'
    return (
        f'<g transform="translate({x:f} {y:f}) scale({radius / 100:f} {squash * radius / 100:f})">{disc}</g>'
    )


def group(*parts: str | Iterable[str]) -> str:
    """Later parts lie over earlier ones."""
    return "".join(part if isinstance(part, str) else "".join(part) for part in parts)


def mirrored(markup: str, about: float = 960) -> str:
    """The markup, and its reflection."""
    return f'{markup}<g transform="translate({2 * about:g} 0) scale(-1 1)">{markup}</g>'


def _filled(shape: str, fill: Fill) -> str:
    if isinstance(fill, str):
        return f"<{shape} {paint('fill', fill)}/>"
    name, last = _name(fill), len(fill.colors) - 1
    stops = ((index / last, color) for index, color in enumerate(fill.colors))
    return f'{linear(name, (0, fill.top), (0, fill.bottom), *stops)}<{shape} fill="url(#{name})"/>'


def _name(*what: object) -> str:
    return f"g{crc32(repr(what).encode()):x}"
