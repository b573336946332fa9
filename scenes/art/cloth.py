"""The table cloth under the lamp."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from game.language import N_
from scenes.art.svg import draw, mix, radial

CLOTHS = {
    "midnight": N_("Midnight"),
    "felt": N_("Green felt"),
    "slate": N_("Slate"),
    "aubergine": N_("Aubergine"),
    "cocoa": N_("Cocoa"),
}

# Under the lamp, and in the far corners.
_DYES = {
    "midnight": ("#2D4B7E", "#0B1224"),
    "felt": ("#1C4A22", "#08150A"),
    "slate": ("#424D5C", "#11151B"),
    "aubergine": ("#553665", "#170D20"),
    "cocoa": ("#5A4232", "#19100B"),
    "porch": ("#28504E", "#0C1026"),
    "kitchen": ("#70302A", "#24100A"),
    "store": ("#4E4A22", "#120E06"),
    "fair": ("#6A2A56", "#101038"),
    "lodge": ("#2C4E2A", "#140A05"),
    "castle": ("#43308A", "#07050F"),
}
# Where the light falls and how far it reaches, out of 100. Each table of the road has its own.
_OVERHEAD = (50, 46), 74
_LAMPS = {
    "porch": ((22, 12), 112),  # the evening sky
    "kitchen": ((50, 30), 104),  # a bright bulb
    "store": ((82, 58), 92),  # the stove
    "fair": ((50, 0), 112),  # a string of lights
    "lodge": ((12, 72), 104),  # the hearth
    "castle": ((50, 50), 58),  # candles
}
_PLAIN = "#07090F"
_TILE = 256


def cloth(size: tuple[int, int], style: str, plain: bool = False) -> Surface:
    """`plain` is the high-contrast near-black. An unknown style gives the first."""
    surface = Surface(size, 0, 32)
    if plain:
        surface.fill(_PLAIN)
        return surface
    light = _lamplight(*_DYES.get(style, _DYES["midnight"]), *_LAMPS.get(style, _OVERHEAD))
    pygame.transform.smoothscale(light, size, surface)
    weave_into(surface)
    return surface


def dye(style: str) -> str:
    return _DYES[style][0]


def weave_into(surface: Surface) -> None:
    """The weave also dithers the light, which would show bands without it."""
    weave = _weave(max(round(surface.height / 1080), 1))
    for x in range(0, surface.width, weave.width):
        for y in range(0, surface.height, weave.height):
            surface.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4)
def _lamplight(lit: str, dark: str, centre: tuple[int, int], reach: int) -> Surface:
    stops = [(step / 12, mix(dark, lit, (1 - (step / 12) ** 2 * 0.92) ** 1.9)) for step in range(13)]
    markup = radial("lamp", centre, reach, *stops) + '<rect width="100" height="100" fill="url(#lamp)"/>'
    light = Surface((96, 64), 0, 32)
    light.blit(draw(markup, light.size, (100, 100)))
    return light


@lru_cache(maxsize=1)
def _weave(thread: int) -> Surface:
    """A tile of faint linen: slubs along the warp, slubs along the weft, and a fine nap."""
    rng = Random(1906)
    side = _TILE * thread
    tile = Surface((side, side), 0, 32)
    for across, down, depth in ((_TILE // 8, _TILE, 4), (_TILE, _TILE // 8, 4), (_TILE, _TILE, 5)):
        noise = pygame.image.frombytes(rng.randbytes(across * down), (across, down), "P")
        noise.set_palette([(level % depth,) * 3 for level in range(256)])
        layer = Surface(noise.size, 0, 32)
        layer.blit(noise)
        tile.blit(pygame.transform.scale(layer, tile.size), special_flags=pygame.BLEND_RGB_ADD)
    return tile
