"""One chapter of the path: a winding trail, with a stone and three stars for each stop."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Surface

from game.course.path import MOST_STARS
from game.language import _, ngettext
from scenes.art import shapes, svg
from scenes.kit.canvas import Canvas, Point, columns, rows
from scenes.kit.controls import Button, draw_ring
from scenes.kit.theme import BRASS, BRASS_DARK, COACH, INK, IVORY, SMALL, TRACK

ACROSS = 4
_STAR = 38
_ICONS = {  # on a square of 24
    "lesson": '<path d="M12 7Q8 4 3 5V18Q8 17 12 20Q16 17 21 18V5Q16 4 12 7V20"/>',
    "puzzles": '<path d="M8 9Q8 4 12 4Q16.5 4 16.5 8Q16.5 10.5 14 12Q12 13 12 15.5M12 19.5V20"/>',
    "hand": '<path d="M9 6L3.5 7.5L6.5 20L12 18.5"/><rect x="10" y="4" width="10" height="14.5" rx="1.5"/>',
    "game": '<path d="M6 4V9L8 11L7 20H17L16 11L18 9V4H15.5V6H13.2V4H10.8V6H8.5V4Z"/>',
}


@dataclass
class Stone(Button):
    """Its hint is only spoken. The next stop's style is "primary"."""

    kind: str = "lesson"
    stars: float = 0  # a fraction, while a new one grows
    width: float = 104  # of the stone itself

    @property
    def centre(self) -> Point:
        return self.box.centerx, self.box.top + 12 + self.width / 2

    @property
    def spoken(self) -> str:
        stars = math.ceil(self.stars)
        won = ngettext("{n} star", "{n} stars", stars).format(n=stars) if stars else _("Not done yet")
        return f"{self.label}. {self.hint}. {won}"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        (x, y), theme, coming = self.centre, canvas.theme, self.style == "primary"
        if focused:
            draw_ring(canvas, self.box.inflate(-12, -8))
        if coming:
            canvas.put(canvas.picture(shapes.halo, canvas.px(self.width * 1.42)), (x, y))
        fill = BRASS if coming else IVORY if self.stars else theme.hover if self.lit else theme.panel
        ink, rim = (INK, BRASS_DARK) if coming or self.stars else (COACH, theme.edge)
        icon = _ICONS.get(self.kind, _ICONS["hand"])
        canvas.put(
            canvas.picture(_stone, canvas.px(self.width), icon, fill, BRASS if self.lit else rim, ink), (x, y)
        )
        for index in range(MOST_STARS):
            spot = x + (index - 1) * (_STAR + 2), y + self.width / 2 + 12 + 5 * (index == 1)
            draw_star(canvas, spot, _STAR, min(1, max(0, self.stars - index)))
        top = y + self.width / 2 + 38
        label = FRect(self.box.x + 8, top, self.box.width - 16, self.box.bottom - top)
        ink = BRASS if coming else IVORY
        canvas.text(
            self.label,
            label,
            SMALL + 1,
            ink,
            "bold",
            "centre",
            wrap=True,
            valign="top",
        )


def places(box: FRect, count: int) -> list[FRect]:
    """From left to right, and back again on a second row."""
    across = count if count <= ACROSS else math.ceil(count / 2)
    upper, lower = rows(box, 2)
    if count == across:
        upper.centery = box.centery
    upper, lower = upper.inflate(-60, 0), lower.inflate(-60, 0)
    return [*columns(upper, across), *reversed(columns(lower, across))][:count]


def draw_trail(canvas: Canvas, stones: Sequence[Stone]) -> None:
    """Footsteps from stone to stone, in brass as far as the player has come."""
    for stone, following in pairwise(stones):
        colour = BRASS if stone.stars else canvas.theme.edge
        for spot in _steps(stone, following):
            canvas.put(canvas.picture(_dot, canvas.px(13), colour), spot)


def _steps(stone: Stone, following: Stone) -> list[Point]:
    (x, y), (to_x, to_y) = stone.centre, following.centre
    if to_y > y:  # around the end of the row, clear of the name
        turns = [math.pi * step / 20 for step in range(2, 19)]
        reach = stone.box.width / 2 + 6
        return [(x + reach * math.sin(at) ** 0.45, y + (to_y - y) * (1 - math.cos(at)) / 2) for at in turns]
    count = round(abs(to_x - x) / 28)
    shares = (step / count for step in range(count) if min(step, count - step) * 28 > stone.width / 2 + 14)
    return [(x + (to_x - x) * share, y + 13 * math.sin(2 * math.pi * share)) for share in shares]


def draw_star(canvas: Canvas, spot: Point, size: float, won: float = 1) -> None:
    canvas.put(canvas.picture(_star, canvas.px(size), INK, TRACK if won else canvas.theme.faint), spot)
    if won:
        swell = won + 0.6 * math.sin(math.pi * won)
        canvas.put(canvas.picture(_star, max(2, canvas.px(size * round(swell, 1))), BRASS, INK), spot)


def _stone(size: int, icon: str, fill: str, rim: str, ink: str) -> Surface:
    markup = (
        f'<circle cx="20" cy="20" r="18.8" fill="{fill}" stroke="{rim}" stroke-width="1.6"/>'
        f'<g transform="translate(8 7.5)" fill="none" stroke="{ink}" stroke-width="1.9" '
        f'stroke-linejoin="round" stroke-linecap="round">{icon}</g>'
    )
    return svg.draw(markup, (size, size), (40, 40))


def _star(size: int, fill: str, rim: str) -> Surface:
    corners = ((5.2 if step % 2 else 10.8, math.pi * step / 5) for step in range(10))
    outline = "L".join(f"{12 + out * math.sin(at):.2f} {13 - out * math.cos(at):.2f}" for out, at in corners)
    markup = (
        f'<path d="M{outline}Z" fill="{fill}" stroke="{rim}" stroke-width="1.3" stroke-linejoin="round"/>'
    )
    return svg.draw(markup, (size, size), (24, 24))


def _dot(size: int, colour: str) -> Surface:
    return svg.draw(f'<circle cx="5" cy="5" r="4.8" fill="{colour}"/>', (size, size), (10, 10))
