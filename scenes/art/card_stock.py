"""The ivory card that faces and backs are printed on, and the shadow and glow around it.

Cards are designed on a canvas 100 wide and 140 high.
"""

from functools import lru_cache

import pygame
from pygame import Color, Surface

from scenes.art.rounded import rounded
from scenes.art.shapes import CORNER
from scenes.art.svg import draw, linear

ASPECT = 1.4
IVORY = "#FBF6E7"

_HALO_MARGIN = 0.16  # of a card's width, on each side
_HALO_WIDTH = 50  # blurs are made for a card this wide, then scaled


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


def frame(inset: float, style: str) -> str:
    """A line that follows the card's edge."""
    return f'<path d="{_outline(inset)}" fill="none" {style}/>'


def printed(width: int, ground: str, over: str = "", margin: float = 4.5) -> Surface:
    """A card with `ground` printed inside its ivory margin, and `over` on top of both."""
    markup = (
        linear("margin", (30, 0), (70, 140), (0, "#FFFDF6"), (1, "#F1E8CF"))
        + ground
        + f'<path d="M-1-1H101V141H-1Z{_outline(margin)}" fill-rule="evenodd" fill="url(#margin)"/>'
        + frame(0, f'stroke="#A89B78" stroke-opacity=".8" stroke-width="{max(0.8, 150 / width):f}"')
        + over
    )
    size = card_size(width)
    card = draw(markup, size, (100, 140))
    # Cutting the corners last leaves ivory in the clear pixels, so a turned card has no dark fringe.
    card.blit(rounded(size, width * CORNER, "white"), special_flags=pygame.BLEND_RGBA_MIN)
    return card


def shadow(width: int) -> Surface:
    """Larger than the card and centred on it."""
    return _halo(width, "#03050C", _blur(spread=0, radius=4, strength=150))


def glow(width: int, colour: str) -> Surface:
    """A crisp rim in a soft light; larger than the card and centred on it."""
    halo = _halo(width, colour, _blur(spread=2, radius=5, strength=235))
    rim = max(round(width * 0.022), 2)
    across, down = card_size(width)
    edge = rounded((across + 2 * rim, down + 2 * rim), width * CORNER + rim, colour)
    halo.blit(edge, edge.get_rect(center=halo.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return halo


def _halo(width: int, colour: str, blur: Surface) -> Surface:
    margin = max(round(width * _HALO_MARGIN), 3)
    across, down = card_size(width)
    tinted = blur.copy()
    tinted.fill((*Color(colour)[:3], 0), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(tinted, (across + 2 * margin, down + 2 * margin))


@lru_cache(maxsize=2)
def _blur(spread: int, radius: int, strength: int) -> Surface:
    margin = round(_HALO_WIDTH * _HALO_MARGIN)
    across, down = card_size(_HALO_WIDTH)
    surface = Surface((across + 2 * margin, down + 2 * margin), pygame.SRCALPHA)
    body = rounded((across + 2 * spread, down + 2 * spread), 4 + spread, (0, 0, 0, strength))
    surface.blit(body, (margin - spread, margin - spread))
    return pygame.transform.box_blur(pygame.transform.box_blur(surface, radius // 2), radius - radius // 2)


def _outline(inset: float) -> str:
    radius = max(100 * CORNER - inset * 0.7, 1)
    across, down = 100 - 2 * (inset + radius), 140 - 2 * (inset + radius)
    arc = f"a{radius:f} {radius:f} 0 0 1"
    return (
        f"M{inset + radius:f} {inset}h{across:f}{arc} {radius:f} {radius:f}"
        f"v{down:f}{arc} {-radius:f} {radius:f}"
        f"h{-across:f}{arc} {-radius:f} {-radius:f}v{-down:f}{arc} {radius:f} {-radius:f}Z"
    )
