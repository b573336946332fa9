"""A place as a whole window's background."""

import pygame
from pygame import Surface

from scenes.art.cloth import dye, weave_into
from scenes.art.flat import BOTTOM, TOP, WIDTH, band, fade, group, oval
from scenes.art.places import castle, fair, kitchen, lodge, porch, store, valley
from scenes.art.places.valley import Point
from scenes.art.svg import draw, mix, placed

PICTURES = {
    "porch": porch.picture,
    "kitchen": kitchen.picture,
    "store": store.picture,
    "fair": fair.picture,
    "lodge": lodge.picture,
    "castle": castle.picture,
}
MIDDLE = 960, 540  # of a picture; it lies at the middle of the window
_SHADE = band(TOP, 330, fade(60, 330, "#0C081878", "#0C081858", "#0C081800"))  # behind the title
_DIMMED = "#A8A4AC"  # around the table, so that the cards stay the brightest thing


def scene(size: tuple[int, int], name: str) -> Surface:
    """A place with its table in front, the "map" or the "dawn", at the scale of a scene's units."""
    if name in PICTURES:
        markup = PICTURES[name]() + _table(name) + _SHADE
    else:
        markup = valley.road_map() if name == "map" else valley.dawn()
    return _rendered(markup, size, _scale(size))


def in_window(size: Point, point: Point) -> Point:
    """Where a point of a scene's picture lies in a window of this size."""
    x, y = (
        length / 2 + (at - middle) * _scale(size)
        for length, at, middle in zip(size, point, MIDDLE, strict=True)
    )
    return x, y


def _scale(size: Point) -> float:
    """That of the scene's units, unless the picture would then not fill the window."""
    return max(min(size[0] / 1728, size[1] / 1080), size[0] / WIDTH, size[1] / (BOTTOM - TOP))


def surroundings(size: tuple[int, int], place: str) -> Surface:
    """To show around the card table: the picture's edges lie at the window's."""
    surface = _rendered(PICTURES[place](), size, max(size[0] / 1920, size[1] / 1080))
    surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _table(place: str) -> str:
    cloth = dye(place)
    return group(
        oval(960, 1128, 790, 290, "#00000058"),
        oval(960, 1110, 760, 280, fade(830, 1080, "#8A5630", "#42261A")),
        oval(960, 1110, 730, 260, "#D6A43E"),
        oval(960, 1110, 725, 256, fade(854, 1200, mix(cloth, "#FFE9C0", 0.08), mix(cloth, "#000000", 0.45))),
    )


def _rendered(markup: str, size: tuple[int, int], scale: float) -> Surface:
    x, y = (length / 2 - middle * scale for length, middle in zip(size, MIDDLE, strict=True))
    surface = Surface(size, 0, 32)
    surface.blit(draw(placed(markup, x, y, scale), size))
    weave_into(surface)
    return surface
