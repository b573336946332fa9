"""The room: the cloth let into a walnut table, with a brass edge, under the lamp."""

from random import Random

import pygame
from pygame import Rect, Surface

from scenes.art.card_backs import KEEPSAKES
from scenes.art.cloth import cloth
from scenes.art.svg import draw, mix, paint, radial

# In the units of a 1080-high window.
_SIDE, _HEAD, _FOOT, _ROUND = 150, 92, 44, 400
_FRAME, _FRAME_ROUND, _FRAME_DEPTH = 28, 56, 90  # the narrow frame of the menu, and the strips that hold it
_WALNUT = "#3A2213", "#6B4226"  # the dark and the pale of its grain
_SHADOW, _RIM = 26, 30
_BAND = 90  # rows of grain

_Ring = tuple[float, float, str]  # a line along an edge: how far inside it, how wide, and its color


def room(size: tuple[int, int], style: str, plain: bool = False) -> Surface:
    """`plain` is the high-contrast table: the near-black cloth and one line around it."""
    surface = cloth(size, style, plain)
    unit = min(size[0] / 1728, size[1] / 1080)
    side, head, foot, radius = (round(unit * length) for length in (_SIDE, _HEAD, _FOOT, _ROUND))
    bed = Rect(side, head, size[0] - 2 * side, size[1] - head - foot)
    _let_in(surface, bed, radius, unit, plain)
    if style in KEEPSAKES and not plain and radius >= 8:
        _set_in_place(surface, style, bed, radius, unit)
    return surface


def _set_in_place(table: Surface, place: str, bed: Rect, radius: int, unit: float) -> None:
    """On the road the walnut is only a rim, and beyond it lies the place."""
    from scenes.art.places.backdrops import surroundings  # not on the way to the menu

    rim = round(_RIM * unit)
    around, top = surroundings(table.size, place), bed.inflate(2 * rim, 2 * rim)
    for y in range(table.height):
        reach = _reach(top, radius + rim, y, table.width)
        for x in (0, table.width - reach):
            table.blit(around, (x, y), (x, y, reach, 1))
    shadow = [(-step / 2, step, "#00000016") for step in range(4, 36, 4)]
    _lay_rings(table, top, radius + rim, unit, 40, [*shadow, (0, 4, "#24140A"), (3, 1.5, "#A8744680")])


def _reach(bed: Rect, radius: int, y: int, width: int) -> int:
    """How far a row runs from the window's side before it meets a rounded rectangle."""
    depth = min(y - bed.top, bed.bottom - 1 - y, radius)
    return width if depth < 0 else round(bed.left + radius - (depth * (2 * radius - depth)) ** 0.5)


def frame(on: Surface) -> list[tuple[Surface, tuple[int, int]]]:
    """A narrow walnut frame for a cloth, as four strips and their places. A whole one is dear to keep."""
    whole, unit = on.get_rect(), min(on.width / 1728, on.height / 1080)
    side, radius, depth = (round(unit * length) for length in (_FRAME, _FRAME_ROUND, _FRAME_DEPTH))
    framed = _let_in(on.copy(), whole.inflate(-2 * side, -2 * side), radius, unit, False, inlay=False)
    along, down = whole.move_to(height=depth), Rect(0, depth, depth, whole.height - 2 * depth)
    strips = along, along.move_to(bottom=whole.bottom), down, down.move_to(right=whole.right)
    return [(framed.subsurface(strip).copy(), strip.topleft) for strip in strips]


def _let_in(
    surface: Surface, bed: Rect, radius: int, unit: float, plain: bool, inlay: bool = True
) -> Surface:
    if radius < 8:
        return surface
    if not plain:
        _lay_wood(surface, bed, radius)
    _lay_edge(surface, bed, radius, unit, plain, inlay)
    return surface


def _lay_wood(surface: Surface, bed: Rect, radius: int) -> None:
    """Row by row, up to the cloth on either side. The edge then hides the steps."""
    grain, lamp, (width, height) = _grain(), _lamp(), surface.size
    for band in range(grain.height // _BAND):  # in bands, so that no second window's worth is ever held
        top, bottom = (height * (band + end) * _BAND // grain.height for end in (0, 1))
        strip = grain.subsurface(0, band * _BAND, grain.width, _BAND).copy()
        strip.blit(lamp, (0, -band * _BAND), special_flags=pygame.BLEND_RGB_MULT)
        strip = pygame.transform.smoothscale(strip, (width, bottom - top))
        for y in range(top, bottom):
            reach = _reach(bed, radius, y, width)
            for x in (0, width - reach):
                surface.blit(strip, (x, y), (x, y - top, reach, 1))


def _grain() -> Surface:
    """Long broad figure, with finer and finer streaks over it."""
    rng, size = Random(1906), (240, 1080)
    depth = Surface(size, 0, 32)
    for across, down, weight in ((3, 14, 80), (5, 70, 70), (9, 260, 60), (30, 1080, 45)):
        noise = pygame.image.frombytes(rng.randbytes(across * down), (across, down), "P")
        noise.set_palette([(level * weight // 255,) * 3 for level in range(256)])
        layer = Surface(noise.size, 0, 32)
        layer.blit(noise)
        depth.blit(pygame.transform.smoothscale(layer, size), special_flags=pygame.BLEND_RGB_ADD)
    # Trees do not grow straight: each column slips a little against the last.
    wavy = depth.copy()
    for x in range(size[0]):
        slip = round(9 * pygame.Vector2(1, 0).rotate(2.3 * x).y + 4 * pygame.Vector2(1, 0).rotate(5.9 * x).x)
        wavy.blit(depth, (x, slip), (x, 0, 1, size[1]))
    dark, pale = map(pygame.Color, _WALNUT)
    wavy.fill(pale - dark, special_flags=pygame.BLEND_RGB_MULT)
    wavy.fill(dark, special_flags=pygame.BLEND_RGB_ADD)
    return wavy


def _lamp() -> Surface:
    stops = [(step / 8, mix("#FFFFFF", "#4A4038", (step / 8) ** 3)) for step in range(9)]
    markup = radial("lamp", (50, 44), 76, *stops) + '<rect width="100" height="100" fill="url(#lamp)"/>'
    return pygame.transform.smoothscale(draw(markup, (48, 48), (100, 100)), (240, 1080))


def _lay_edge(surface: Surface, bed: Rect, radius: int, unit: float, plain: bool, inlay: bool) -> None:
    rings: list[_Ring] = [(step / 2, step, "#00000012") for step in range(4, _SHADOW, 4)]
    rings += [(-6, 12, "#00000030"), (-1, 9, "#140B06"), (-6.5, 4.5, "#B8862F"), (-7.4, 1.4, "#F3D488")]
    rings += [(30, 1.6, "#F0CB7848")] * inlay
    _lay_rings(surface, bed, radius, unit, 14, [(0, 3, "#8A8F9C")] if plain else rings)


def _lay_rings(
    surface: Surface, bed: Rect, radius: int, unit: float, beyond: int, rings: list[_Ring]
) -> None:
    """One corner is drawn and mirrored, and the straight runs are stretched from its ends."""
    out = round(beyond * unit) + 1
    side = radius + out
    markup = "".join(
        f'<circle cx="{side}" cy="{side}" r="{radius - inside * unit:f}" fill="none" '
        f'stroke-width="{max(width * unit, 1):f}" {paint("stroke", color)}/>'
        for inside, width, color in rings
    )
    corner, outer = draw(markup, (side, side)), bed.inflate(2 * out, 2 * out)
    thick = out + round(34 * unit)
    along = pygame.transform.scale(corner.subsurface(side - 1, 0, 1, thick), (outer.width - 2 * side, thick))
    down = pygame.transform.scale(corner.subsurface(0, side - 1, thick, 1), (thick, outer.height - 2 * side))
    flip = pygame.transform.flip
    for far in (False, True):
        x = outer.right - side if far else outer.left
        surface.blit(flip(corner, far, False), (x, outer.top))
        surface.blit(flip(corner, far, True), (x, outer.bottom - side))
        surface.blit(flip(along, False, far), (outer.left + side, outer.bottom - thick if far else outer.top))
        surface.blit(flip(down, far, False), (outer.right - thick if far else outer.left, outer.top + side))
