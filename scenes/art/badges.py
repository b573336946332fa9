"""A feat's badge: a brass medal on a ribbon, with a picture of its own in enamel."""

from collections.abc import Callable
from functools import cache, partial

import pygame
from pygame import Surface

from scenes.art import ornaments
from scenes.art.flat import box, dot, group, line, oval, path, ring
from scenes.art.svg import draw, placed

_CREAM, _GOLD, _RED, _DARK = "#FBF1D4", "#F2C452", "#E2523A", "#1C1830"
_CLARET, _NAVY, _GREEN, _PLUM = "#7A2438", "#26427E", "#17665A", "#58307A"


def _card(x: float, y: float, turn: float, mark: str = "") -> str:
    return placed(box(-11, -16, 22, 32, _DARK, 4) + box(-10, -15, 20, 30, _CREAM, 3) + mark, x, y, 1, turn)


def _coin(x: float, y: float) -> str:
    return dot(x, y, 7, "#A87420") + dot(x, y, 5.6, _GOLD)


def _star(x: float, y: float, size: float) -> str:
    return placed(ornaments.star(f'fill="{_CREAM}"'), x, y, size)


_FIVE = "M6-11H-5L-6-1C8-5 11 12-1 12Q-5 12-7 9"
# Each feat's enamel and picture, which lies within 30 of the origin.
_DESIGNS: dict[str, tuple[str, str]] = {
    "first-win": (
        _NAVY,
        group(
            line("M-13-15H-22Q-22-1-10 0M13-15H22Q22-1 10 0", _GOLD, 3.5),
            path("M-15-21H15Q15 4 3 8V16H12V23H-12V16H-3V8Q-15 4-15-21Z", _GOLD),
            _star(0, -9, 7),
        ),
    ),
    "every-point": (
        _GREEN,
        placed(
            group(
                line("M0-28V2", "#C88A4A", 4),
                path("M-7 0H7L15 25H-15Z", _GOLD),
                box(-8, 2, 16, 4, _RED),
                line("M-7 24L-4 12M0 24V12M7 24L4 12", "#A87420", 1.5),
            ),
            0,
            0,
            1,
            32,
        )
        + _star(16, 15, 6)
        + _star(-13, -14, 5),
    ),
    "every-trick": (
        _CLARET,
        group(
            (_card(x, 2 + x * x / 50, 2.2 * x) for x in (-14, -7, 0, 7)),
            _card(14, 6, 31, dot(0, 0, 5, _RED)),
        ),
    ),
    "top-bid": (
        _GREEN,
        group(
            (_coin(*at) for at in ((-11, -9), (11, -9), (-5, -13), (6, -14), (0, -20))),
            path("M-17-5H17Q30 22 0 24Q-30 22-17-5Z", _DARK),
            box(-21, -8, 42, 6, "#5A5470", 3),
        ),
    ),
    "to-the-point": (
        _NAVY,
        group(
            (dot(0, 0, size, color) for size, color in ((23, _CREAM), (17, _RED), (11, _CREAM), (5, _RED))),
            line("M0 0L19-19", _DARK, 3),
            path("M13-13L15-23L21-28L21-21L28-21L23-15Z", _GOLD),
        ),
    ),
    "last-gasp": (
        _PLUM,
        group(
            path("M-13-20H13Q13-6 3 0Q13 6 13 20H-13Q-13 6-3 0Q-13-6-13-20Z", "#FFFFFF58"),
            path("M-4-5H4L0 0ZM-12 20Q-10 10 0 7Q10 10 12 20Z", _GOLD),
            line("M-16-22H16M-16 22H16", _CREAM, 4.5),
        ),
    ),
    "without-the-rook": (
        _NAVY,
        placed(ornaments.castle(), 0, 0, 0.44) + ring(0, 0, 27, _RED, 4) + line("M-19 19L19-19", _RED, 4),
    ),
    "short-trumps": (
        _GREEN,
        group(
            path("M-17-22H2Q2-2 14 2Q25 5 24 16H-19Z", "#C88A4A"),
            box(-20, 14, 45, 6, _CREAM, 3),
            line("M-4-14H3M-3-8H4M0-2L6-4M2-18C14-30 20-16 2-17L15-9", _CREAM, 2),
        ),
    ),
    "buried-treasure": (
        _NAVY,
        group(
            path("M-21 20V-6Q-21-18-9-18H9Q21-18 21-6V20Z", "#A8642E"),
            line("M-12-17V19M12-17V19M-20-2H20", _GOLD, 3.5),
            box(-5, -6, 10, 13, _CREAM, 2),
            dot(0, 0, 2, _DARK),
        ),
    ),
    "fine-partner": (
        _CLARET,
        group(
            dot(10, -13, 8, _GOLD),
            path("M-5 16Q-5-3 10-3Q25-3 25 16Z", _GOLD),
            dot(-8, -7, 9, _CREAM),
            path("M-24 22Q-24 4-8 4Q8 4 8 22Z", _CREAM),
        ),
    ),
    "last-trick-set": (
        _GREEN,
        group(
            oval(-4, -14, 6, 11, "#DDF0FF"),
            oval(6, -13, 5, 9, "#B8D8F0"),
            path("M14 0L29 6L14 11Z", _CREAM),
            oval(0, 5, 18, 12, _GOLD),
            line("M-3-5V15M7-4V14", _DARK, 4.5),
            dot(-18, 3, 8, _DARK),
            dot(-20, 1, 2, _CREAM),
        ),
    ),
    "narrow-set": (_CLARET, line("M-21 0H-11", _GOLD, 5) + placed(line(_FIVE, _CREAM, 3.6), 7, 0, 1.6)),
    "tables-turned": (
        _PLUM,
        group(
            placed(
                line("M-19-5A20 20 0 0 1 13-15", color, 6) + path("M22-4L5-8L20-23Z", color), 0, 0, 1, turn
            )
            for turn, color in ((0, _CREAM), (180, _GOLD))
        ),
    ),
    "discard-robbed": (
        "#D8923A",
        group(
            path("M-27-4Q-16-17 0-8Q16-17 27-4Q24 14 9 12Q3 11 0 6Q-3 11-9 12Q-24 14-27-4Z", _DARK),
            (oval(x, 0, 7, 5, _CREAM) + dot(x + 2, 0, 3, _DARK) for x in (-12, 12)),
        ),
    ),
    "smallest-card": (
        _GREEN,
        placed(_card(0, 0, 0, placed(line(_FIVE, _RED, 4), 0, 0, 0.75)), 0, 9)
        + placed(ornaments.crown(f'fill="{_GOLD}"'), 0, -17, 1.2),
    ),
    "comeback": (
        _CLARET,
        line("M-22-6L-11 16L-2 5L4 11L16-12", _CREAM, 5) + path("M22-23L24-4L6-13Z", _GOLD),
    ),
    "whisker": (
        _PLUM,
        group(
            path("M-15-21L-4-12H4L15-21L17 2Q17 17 0 17Q-17 17-17 2Z", _GOLD),
            dot(-7, -1, 2.4, _DARK),
            dot(7, -1, 2.4, _DARK),
            path("M-3 5H3L0 9Z", _RED),
            line("M-9 7L-28 3M-9 10L-27 13M9 7L28 3M9 10L27 13", _CREAM, 1.6),
        ),
    ),
    "in-the-hole": (
        _GREEN,
        group(
            oval(0, 14, 24, 10, "#A8642E"),
            oval(0, 15, 19, 7, _DARK),
            oval(-6, -2, 5, 18, _CREAM),
            oval(7, -1, 5, 17, _CREAM),
            oval(-6, -2, 2, 12, "#F0A0A0"),
            oval(7, -1, 2, 11, "#F0A0A0"),
        ),
    ),
    "three-hands": (
        _NAVY,
        group(
            box(9, -22, 7, 16, _RED),
            path("M-17 21V-3L0-17L17-3V21Z", _CREAM),
            line("M-23-1L0-20L23-1", _RED, 5),
            box(-11, 5, 9, 16, _CLARET),
            box(3, 3, 9, 9, "#F0A030"),
        ),
    ),
    "three-sets": (
        _PLUM,
        group(
            path("M-21 21V-3A21 21 0 0 1 21-3V21Z", _CREAM),
            path("M-14 21V-3A14 14 0 0 1 14-3V21Z", _DARK),
            line("M-8-13V18M0-16V18M8-13V18M-13-2H13M-13 9H13", _GOLD, 2.4),
        ),
    ),
    "no-bid": (
        _NAVY,
        group(
            line("M16 11Q30 6 22-6T20-18", "#F0A0A0", 2),
            path("M-26 13Q-12-10 5-8Q21-5 19 13Z", _CREAM),
            dot(-7, -7, 8, _CREAM),
            dot(-7, -7, 5, "#F0A0A0"),
            dot(-15, 5, 1.8, _DARK),
            dot(-25, 12, 2.4, _RED),
        ),
    ),
    "masters": (
        _CLARET,
        group(
            path("M-14 0H14V13Q0 21-14 13Z", "#D8C8A0"),
            path("M0-18L27-6L0 6L-27-6Z", _CREAM),
            line("M0-6L20-1V12", _GOLD, 2.2),
            oval(20, 15, 3, 5, _GOLD),
        ),
    ),
}


@cache
def badge_of(feat: str, won: bool = True) -> Callable[[int], Surface]:
    """Always the same function, since the canvas keeps a picture by what made it."""
    return partial(_badge, feat, won)


def _badge(feat: str, won: bool, size: int) -> Surface:
    """One that is still to be won is a gray shadow of itself."""
    enamel, picture = _DESIGNS[feat]
    medal = group(
        path("M-30 20L-42 52L-27 48L-19 60L-4 30ZM30 20L42 52L27 48L19 60L4 30Z", enamel),
        ornaments.polished("brass", 46),
        ornaments.beads(20, 42, 7, 'fill="url(#brass)"'),
        '<circle r="44" fill="url(#brass)"/>',
        dot(0, 0, 38, ornaments.BRASS_SHADE) + dot(0, 0, 36.5, enamel),
        path("M-36.5 0A36.5 36.5 0 0 1 36.5 0Q0-14-36.5 0Z", "#FFFFFF14"),
        picture,
    )
    surface = draw(placed(medal, 55, 49.5), (size, size), (110, 110))
    if not won:
        surface = pygame.transform.grayscale(surface)
        surface.fill("#B8C4E8D0", special_flags=pygame.BLEND_RGBA_MULT)
    return surface
