"""The deck. A face is a plate, which every card of its colour shares, with its numbers stamped on.

All that a player needs is in the left 38% of a card, which is what a tight fan shows. The colour's name runs
down the right edge, where a fan hides it whole. Lengths are hundredths of the card's width.
"""

from functools import lru_cache

import pygame
from pygame import Surface

from game.core.cards import Card, Colour
from game.language import N_, _
from scenes.art import ornaments
from scenes.art.card_backs import BACKS, back
from scenes.art.card_stock import ASPECT, IVORY, frame, glow, printed, shadow
from scenes.art.ornaments import BRASS, BRASS_DARK, BRASS_LIGHT
from scenes.art.rounded import rounded
from scenes.art.shapes import FILL, INK, PLUM, coin, widow_mark
from scenes.art.svg import SANS, SERIF, lettering, linear, mix, paint, placed, radial, stamp

__all__ = ["ASPECT", "BACKS", "back", "face", "glow", "plain_face", "shadow"]

WORDS = {
    Colour.RED: N_("RED"),
    Colour.YELLOW: N_("YELLOW"),
    Colour.GREEN: N_("GREEN"),
    Colour.BLACK: N_("BLACK"),
}
# Each colour as a fine line on ivory, where yellow itself would vanish.
LINE = {Colour.RED: "#B02216", Colour.YELLOW: "#805C00", Colour.GREEN: "#006E5D", Colour.BLACK: "#2B2D36"}

_INDEX_X = 21
_HEART = 50, 86  # of the big shape
# How large each big shape is, and how far below its box's centre the number sits.
_GEMS = {Colour.RED: (3.2, 0), Colour.YELLOW: (2.7, 0), Colour.GREEN: (3.05, 2.6), Colour.BLACK: (2.65, 0)}


def face(
    card: Card,
    width: int,
    points: int,
    large_index: bool = False,
    top_trump: bool = False,
    covered: bool = False,
    from_widow: bool = False,
) -> Surface:
    """`points` above 0 wears a coin; `top_trump` is for the red 1 where it is the highest trump.

    A card that another partly covers has no number in its middle, where half of a 13 would read as a 1.
    """
    unit = width / 100
    surface = _plate(card.colour, width, large_index, top_trump).copy()
    if card.colour:
        _stamp_index(surface, card.rank, INK[card.colour], large_index)
    if card.colour is None:
        name = lettering(_("ROOK"), SANS, 10 * unit, BRASS_LIGHT, 26 * unit)
        stamp(surface, name, _INDEX_X * unit, (53 if large_index else 42) * unit)
    elif top_trump:
        _stamp_word(surface, _("TOP TRUMP"), BRASS_LIGHT)
    else:
        _stamp_word(surface, _(WORDS[card.colour]), LINE[card.colour])
        if large_index and not covered:
            _stamp_number(surface, card.rank, SANS, 50, FILL[Colour.BLACK], 35, (78, 108))
        elif not covered:
            _stamp_number(surface, card.rank, SERIF, 25, INK[card.colour], 25, _HEART)
    if from_widow:
        stamp(surface, widow_mark(round(22 * unit)), 19.5 * unit, (90 if large_index else 69) * unit)
    if points > 0:
        size = 31 if large_index else 26
        stamp(surface, coin(round(size * unit), f"+{points}"), _INDEX_X * unit, (132 - size / 2) * unit)
    return surface


def plain_face(card: Card, width: int, top_trump: bool, covered: bool, from_widow: bool) -> Surface:
    """A number and its shape on the color, as large as what shows of the card allows."""
    colour, unit = card.colour, width / 100
    x, room = (20, 33) if covered else (50, 80)
    if colour is None:
        mark = placed(ornaments.castle(), x, 30 if covered else 70, room / 82)
    else:
        ink = f'fill="{INK[colour]}"'
        shape = ornaments.crown(ink) if top_trump else ornaments.shape(colour, ink)
        mark = placed(shape, x, *((70, 1.45) if covered else (106, 2.3)))
    ground = f'<rect width="100" height="140" fill="{FILL[colour] if colour else PLUM}"/>'
    surface = printed(width, ground + mark, margin=2)
    if colour:
        size, y = (54, 26) if covered else (80, 40)
        _stamp_number(surface, card.rank, SANS, size, INK[colour], room, (x, y))
    if from_widow:
        stamp(surface, widow_mark(round(22 * unit)), 16 * unit, 124 * unit)
    return surface


def _stamp_index(surface: Surface, rank: int, ink: str, large: bool) -> None:
    if large:
        _stamp_number(surface, rank, SANS, 50, ink, 32, (19.5, 25))
    else:
        _stamp_number(surface, rank, SANS, 29, ink, 25.5, (_INDEX_X, 17))


def _stamp_number(
    surface: Surface, rank: int, font: str, size: float, ink: str, room: float, centre: tuple[float, float]
) -> None:
    unit = surface.width / 100
    x, y = centre[0] * unit, centre[1] * unit
    number = lettering(str(rank), font, size * unit, ink, room * unit, spacing=0.04 if font == SERIF else 0)
    stamp(surface, number, x, y)
    if rank in (6, 9):
        thickness = max(round(size * unit * 0.07), 1)
        underline = rounded((number.width, thickness), thickness / 2, ink)
        stamp(surface, underline, x, y + number.height / 2 + thickness * 1.5)


def _stamp_word(surface: Surface, word: str, ink: str) -> None:
    unit = surface.width / 100
    upright = lettering(word, SANS, 7.4 * unit, ink, 48 * unit, spacing=0.14)
    stamp(surface, pygame.transform.rotate(upright, -90), 86 * unit, 12.5 * unit + upright.width / 2)


@lru_cache(maxsize=18)
def _plate(colour: Colour | None, width: int, large: bool, top_trump: bool) -> Surface:
    if colour is None:
        castle = placed(ornaments.castle(), _INDEX_X, *((25, 0.39) if large else (19.5, 0.28)))
        moon = f'<path d="M2-7A7.3 7.3 0 1 1-6 4.2A7.4 7.4 0 0 0 2-7Z" fill="{BRASS_LIGHT}"/>'
        picture = placed(moon, 20, -63) + placed(ornaments.castle(), 0, -1, 0.64)
        return printed(width, _court("#3A3478", "#12112B", picture), _banner(PLUM, large) + castle)
    ink = f'fill="{INK[colour]}"'
    mark = ornaments.crown(f'fill="{BRASS_LIGHT}"') if top_trump else ornaments.shape(colour, ink)
    banner = _banner(FILL[colour], large) + placed(
        mark, *((19.5, 66, 1.3) if large else (_INDEX_X, 42.5, 0.85))
    )
    if top_trump:
        return printed(width, _court("#9A1C18", "#38080C", _crowned_gem(colour)), banner)
    if large:
        plain = f'<rect width="100" height="140" fill="{IVORY}"/>'
        style = f'fill="{FILL[colour]}" stroke="{LINE[colour]}" stroke-width=".4"'
        return printed(width, plain + placed(ornaments.shape(colour, style), 60, 50, 1.9), banner)
    return printed(width, _engraved(colour), banner)


def _banner(fill: str, large: bool) -> str:
    """The swallow-tailed ribbon in the corner, with a brass edge and a little shadow."""
    left, right, tail = (0, 38, 94) if large else (5.5, 36.5, 62)
    middle = (left + right) / 2
    outline = f"M{left} .4H{right}V{tail}L{middle} {tail - 7.5}L{left} {tail}Z"
    stops = (0, mix(fill, "#000000", 0.22)), (0.06, fill), (0.6, fill), (1, mix(fill, "#000000", 0.12))
    shade = f'<path d="{outline}" {paint("fill", "#2A1A0018")}/>'
    hem = f"M{left} {tail - 3}L{middle} {tail - 10.5}L{right} {tail - 3}"
    return (
        linear("ribbon", (0, 0), (0, tail), *stops)
        + placed(shade, 0.7, 0.9)
        + placed(shade, 1.3, 1.8)
        + f'<path d="{outline}" fill="url(#ribbon)"/>'
        + f'<path d="{hem}" fill="none" stroke="{BRASS_LIGHT}" stroke-opacity=".8" stroke-width=".5"/>'
        + f'<path d="{outline}" fill="none" stroke="#C2953A" stroke-width=".8" stroke-linejoin="round"/>'
    )


def _engraved(colour: Colour) -> str:
    """The ivory ground of a numbered card: a frame, a rosette and the colour's shape."""
    line = LINE[colour]
    wash = mix(IVORY, FILL[colour], 0.26 if colour is Colour.YELLOW else 0.09)
    rosette = (
        f'<circle r="38.5" fill="{wash}" fill-opacity=".7"/>'
        + ornaments.rosette(22, 38, 36, f'stroke-width=".28" {paint("stroke", line + "70")}')
        + f'<circle r="38.5" fill="none" stroke="{BRASS_DARK}" stroke-opacity=".7" stroke-width=".45"/>'
    )
    return (
        linear("paper", (30, 0), (70, 140), (0, "#FFFDF6"), (1, "#F3EBD4"))
        + '<rect width="100" height="140" fill="url(#paper)"/>'
        + frame(5.5, f'stroke="{mix(FILL[colour], line, 0.3)}" stroke-width=".7"')
        + frame(7.2, f'stroke="{BRASS_DARK}" stroke-opacity=".55" stroke-width=".3"')
        + placed(rosette + _gem(colour), *_HEART)
        + placed(ornaments.shape(colour, f'fill="{FILL[colour]}" stroke="{line}"'), 85.5, 125.5, 0.42)
    )


def _gem(colour: Colour) -> str:
    """The colour's shape in enamel, set in brass."""
    fill = FILL[colour]
    scale, drop = _GEMS[colour]
    stops = (0, mix(fill, "#FFFFFF", 0.2)), (0.32, fill), (0.6, fill), (1, mix(fill, "#000000", 0.2))

    def layer(share: float, style: str, lower: float = 0) -> str:
        return placed(ornaments.shape(colour, style), 0, lower - drop * scale * share, scale * share)

    return (
        ornaments.polished("setting", 9)
        + linear("enamel", (-4, -9), (4, 9), *stops)
        + layer(1.09, paint("fill", "#2A1A0030"), lower=1)
        + layer(1.07, f'fill="url(#setting)" stroke="{BRASS_DARK}" stroke-width=".14"')
        + layer(0.98, f'fill="url(#enamel)" stroke="{BRASS_DARK}" stroke-width=".12"')
    )


def _crowned_gem(colour: Colour) -> str:
    facets = (
        f'<path d="M0-31L-25.5 0H-12L0-15Z" {paint("fill", "#FFFFFF48")}/>'
        f'<path d="M0 31L25.5 0H12L0 15Z" {paint("fill", "#00000048")}/>'
        f'<path d="M0-15L12 0L0 15L-12 0Z" {paint("fill", "#FF705060")}/>'
        '<path d="M0-31V-15L12 0H25.5M0 31V15L-12 0H-25.5M0-15L-12 0M0 15L12 0" fill="none" '
        f'stroke-width=".4" {paint("stroke", BRASS_LIGHT + "B0")}/>'
    )
    crown = ornaments.polished("crown", 8) + ornaments.crown('fill="url(#crown)"')
    return placed(_gem(colour) + facets, 0, 9, 0.82) + placed(crown, 0, -24, 1.25)


def _court(light: str, dark: str, picture: str) -> str:
    """The ground of the two cards above all others: their picture in a burst of light."""
    x, y = 59, 86
    stars = ((48, 20, 2.6), (66, 15, 1.5), (60, 33, 1.8), (73, 39, 1.2), (45, 41, 1.1), (85, 125, 2.4))
    star = ornaments.star(f'fill="{BRASS_LIGHT}"')
    burst = (
        radial("rays", (0, 0), 75, (0.1, BRASS + "70"), (1, BRASS + "00"))
        + ornaments.rays(28, 75, 'fill="url(#rays)"')
        + picture
    )
    return (
        radial("night", (x, y), 85, (0, light), (1, dark))
        + '<rect width="100" height="140" fill="url(#night)"/>'
        + "".join(placed(star, *place) for place in stars)
        + placed(burst, x, y)
        + frame(7, f'stroke="{BRASS}" stroke-width=".6"')
    )
