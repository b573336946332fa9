"""The pieces that marks are drawn with. Each takes `t`, which runs from 0 to 1 as it draws itself."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.coach.grades import Grade
from game.core.cards import Card, Suit
from scenes.art import shapes, svg
from scenes.art.rounded import rounded
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, Point, box_at, columns
from scenes.kit.motion import OUT_CUBIC
from scenes.kit.theme import CLEAR, COACH, INK, WARNING
from scenes.table.notes.grade_marks import draw_mark

LABEL = 25
DOTS_WIDTH = 360
_HEAD, _PEN = 30, 9

Bow = tuple[Point, Point, Point]  # a curve's start, the point that it bends toward, and its end


def label_size(canvas: Canvas, words: str) -> Point:
    return canvas.width(words, LABEL, "bold") + 36, canvas.line(LABEL) + 12


def label(canvas: Canvas, t: float, box: FRect, words: str, colour: str = COACH) -> None:
    canvas.opacity = min(1, 2 * t)
    box = box.move(0, 14 * (1 - OUT_CUBIC(t)))
    canvas.panel(box, colour, INK, 99, 2)
    canvas.text(words, box, LABEL, INK, "bold", "centre")


def ring(canvas: Canvas, t: float, box: FRect) -> None:
    canvas.opacity = t
    canvas.panel(box.inflate(8, 8), CLEAR, COACH, 20, 6)


def star(canvas: Canvas, t: float, centre: Point) -> None:
    canvas.opacity = t
    draw_mark(canvas, Grade.BEST, centre, 58)


def ghost(canvas: Canvas, t: float, deck: Deck, card: Card, box: FRect, start: Point) -> None:
    """See-through and wearing a question mark, so that it is never taken for a real card."""
    x, y = Vector2(start).lerp(box.center, OUT_CUBIC(t))
    canvas.opacity = min(t, 0.85 if deck.settings.high_contrast else 0.66)
    deck.draw(canvas, card, (x, y), box.width, -7, COACH)
    canvas.opacity = t
    canvas.put(canvas.picture(_query, canvas.px(54)), (x + box.width * 0.38, y - box.height * 0.5))


def _query(size: int) -> Surface:
    disc = f'<circle cx="50" cy="50" r="47" fill="{COACH}" stroke="{INK}" stroke-width="4"/>'
    picture = svg.draw(disc, (size, size), (100, 100))
    svg.stamp(picture, svg.lettering("?", svg.SANS, size * 0.7, INK, size * 0.7), size / 2, size / 2)
    return picture


def coins(canvas: Canvas, t: float, starts: Sequence[Point], end: Point, points: int) -> None:
    """A coin from each card; they come to rest as one."""
    for start in starts if t < 1 else [end]:
        x, y = Vector2(start).lerp(end, OUT_CUBIC(t))
        canvas.put(
            canvas.picture(shapes.coin, canvas.px(66), f"+{points}" * (t == 1)), (x, y - 240 * t * (1 - t))
        )


def out_of(canvas: Canvas, t: float, colour: Suit, centre: Point, size: float) -> None:
    """A color's badge, struck out."""
    canvas.opacity = t
    canvas.put(canvas.picture(shapes.badge, colour, canvas.px(size)), centre)
    canvas.put(canvas.picture(_slash, canvas.px(size)), centre)


def _slash(size: int) -> Surface:
    bar = rounded((round(size * 1.45), max(5, size // 5)), size / 10, WARNING, INK, max(1, size // 24))
    return pygame.transform.rotozoom(bar, 45, 1)


def draw_dots(canvas: Canvas, box: FRect, tenths: int, colour: str = COACH, t: float = 1) -> None:
    for index, cell in enumerate(columns(box, 10)):
        dot, full = box_at(cell.center, 28, 28), index < round(tenths * t)
        canvas.panel(dot, colour if full else CLEAR, colour, 14, 2.5)


def bowed(start: Point, end: Point, bow: float) -> Bow:
    """Upward, by a share of its length."""
    across = (Vector2(end) - start).rotate(90) * abs(bow)
    x, y = Vector2(start).lerp(end, 0.5) + (across if (across.y <= 0) == (bow > 0) else -across)
    return start, (x, y), end


def along(path: Bow, t: float) -> Point:
    x, y = Vector2(path[0]).lerp(path[1], t).lerp(Vector2(path[1]).lerp(path[2], t), t)
    return x, y


def arrow(canvas: Canvas, t: float, path: Bow, colour: str, dashed: bool = False) -> None:
    """The picture is made once, and uncovered from its tail to its head."""
    a, b = Vector2(path[0]), Vector2(path[2])
    box = box_at(path[0], 0, 0).unionall(
        [box_at(along(path, step / 4), 2 * _HEAD, 2 * _HEAD) for step in range(5)]
    )
    inside = tuple((round(x - box.x), round(y - box.y)) for x, y in path)
    rect = canvas.pixels(box)
    image = canvas.picture(_arrow, rect.size, box.size, inside, colour, dashed)
    if t < 1:
        wide = abs(b.x - a.x) > abs(b.y - a.y)
        part = Rect(0, 0, max(1, rect.w * t), rect.h) if wide else Rect(0, 0, rect.w, max(1, rect.h * t))
        if (b.x < a.x) if wide else (b.y < a.y):
            part.bottomright = rect.size
        image, rect = image.subsurface(part), part.move(rect.topleft)
    canvas.put_pixels(image, rect.topleft)


def _arrow(
    size: tuple[int, int], units: Point, path: tuple[Point, ...], colour: str, dashed: bool
) -> Surface:
    a, middle, tip = map(Vector2, path)
    way = Vector2(1, 0).rotate((tip - middle).as_polar()[1])
    neck, wing = tip - way * _HEAD, way.rotate(90) * _HEAD * 0.55
    line = f'd="M{a.x} {a.y}Q{middle.x} {middle.y} {neck.x:f} {neck.y:f}" fill="none" stroke-linecap="round"'
    line += ' stroke-dasharray="14 20"' * dashed
    head = " ".join(f"{x:f},{y:f}" for x, y in (tip, neck + wing, neck - wing))
    return svg.draw(
        f'<path {line} stroke="{INK}" stroke-width="{_PEN + 5}"/>'
        f'<polygon points="{head}" fill="{colour}" stroke="{INK}" stroke-width="2.5"/>'
        f'<path {line} stroke="{colour}" stroke-width="{_PEN}"/>',
        size,
        units,
    )
