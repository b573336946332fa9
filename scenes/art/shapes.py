"""The four colours and their shapes, the brass pieces, and the plain shapes that panels are made of."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.core.cards import Colour, NoTrump, Suit
from scenes.art import ornaments
from scenes.art.ornaments import BRASS, BRASS_DARK, BRASS_LIGHT
from scenes.art.rounded import rounded
from scenes.art.svg import SANS, bleed, draw, lettering, linear, mix, paint, placed, radial, stamp

FILL = {Colour.RED: "#C8281A", Colour.YELLOW: "#FFC82E", Colour.GREEN: "#00836F", Colour.BLACK: "#15161B"}
INK = {Colour.RED: "#FFFFFF", Colour.YELLOW: "#15161B", Colour.GREEN: "#FFFFFF", Colour.BLACK: "#FFFFFF"}
PLUM = "#64265E"
COIN_INK = "#2A1C05"
CORNER = 0.07  # a card's corner radius, as a share of its width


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
