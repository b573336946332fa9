"""Passing words: a notice to the player, and a regular's remark. Each finds room where it covers nothing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from scenes.art import svg
from scenes.art.badges import badge_of
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.theme import BRASS_DARK, INK, IVORY
from scenes.table.geometry import Geometry

_SIZE, _PAD, _STEP = 26, (44, 22), 20
BADGE = 76
_EARSHOT = 190  # from the middle of a face; a bubble further off says whose it is

Boxes = tuple[tuple[float, ...], ...]


class Obstacles(NamedTuple):
    cards_and_choices: Boxes  # never covered
    furniture: Boxes  # covered only if there is no other room


def boxes_of(boxes: Sequence[FRect]) -> Boxes:
    return tuple(tuple(box) for box in boxes)


@lru_cache(maxsize=16)
def _nearest_clear(
    sizes: tuple[Point, ...], to: Point, area: Point, taken: Boxes
) -> tuple[float, ...] | None:
    """The box of one of these sizes that is nearest to a point and clear of all that is taken."""
    obstacles, best, least = [FRect(box).inflate(12, 12) for box in taken], None, 1e9
    for rank, (width, height) in enumerate(sizes):
        # The nearest rows come first, so that most of the others need no look.
        for __, top in sorted(
            (abs(y + height / 2 - to[1]), y) for y in range(12, int(area[1] - height - 12), _STEP)
        ):
            down = max(top - to[1], to[1] - top - height, 0)
            for left in range(12, int(area[0] - width - 12), _STEP) if down < least else ():
                gap = (max(left - to[0], to[0] - left - width, 0) ** 2 + down**2) ** 0.5
                cost = (
                    gap + 0.15 * (abs(left + width / 2 - to[0]) + abs(top + height / 2 - to[1])) + 30 * rank
                )
                if cost < least and FRect(left, top, width, height).collidelist(obstacles) < 0:
                    best, least = (left, top, width, height), cost
    return best


def clear_room(size: Point, at: Point, area: FRect, taken: Sequence[FRect]) -> FRect | None:
    """A box of this size in the area, as near as it can be to a point and clear of all that is taken."""
    box = box_at(at, *size).clamp(area.inflate(-24, -24))
    if box.collidelist(taken) < 0:
        return box
    moved = boxes_of([each.move(-area.x, -area.y) for each in taken])
    found = _nearest_clear((size,), (at[0] - area.x, at[1] - area.y), area.size, moved)
    return FRect(found).move(area.topleft) if found else None


def _room(
    canvas: Canvas, words: str, widths: Sequence[float], to: Point, taken: Boxes, badge: float = 0
) -> FRect | None:
    measured = (canvas.measure(words, width - badge, _SIZE) for width in widths)
    sizes = tuple(
        dict.fromkeys((width + badge + _PAD[0], max(height, badge) + _PAD[1]) for width, height in measured)
    )
    found = _nearest_clear(sizes, to, canvas.area.size, taken)
    return FRect(found) if found else None


def notice_room(
    canvas: Canvas, table: Geometry, words: str, obstacles: Obstacles, feat: str = ""
) -> tuple[FRect, list[str]]:
    """As near above the hand as it can be. Where nothing is free it takes the contract's place, in pages."""
    widths, to = (canvas.grown(560), 1100, 480, 330), (table.area.centerx, table.hand_top - 60)
    badge = BADGE * bool(feat)
    for taken in (obstacles.cards_and_choices + obstacles.furniture, obstacles.cards_and_choices):
        if box := _room(canvas, words, widths, to, taken, badge):
            return box, [words]
    box = table.contract_box
    return box, canvas.pages(words, box.width - badge - _PAD[0], box.height - _PAD[1], _SIZE)


def draw_notice(canvas: Canvas, box: FRect, words: str, feat: str = "") -> None:
    canvas.panel(box, IVORY, BRASS_DARK, 18, 3)
    if feat:
        canvas.put(canvas.picture(badge_of(feat), canvas.px(BADGE)), (box.x + 12 + BADGE / 2, box.centery))
    _write(canvas, box, words, BADGE * bool(feat))


def remark_room(
    canvas: Canvas, table: Geometry, face: Point, name: str, words: str, obstacles: Obstacles
) -> tuple[FRect, str]:
    """Beside the speaker if it can be, and at worst in the contract's place."""
    widths, taken = (canvas.grown(400), canvas.grown(280), canvas.grown(200)), (*obstacles[0], *obstacles[1])
    box = _room(canvas, words, widths, face, taken)
    if box and _edge_toward(box, face).distance_to(face) <= _EARSHOT:
        return box, words
    words = f"{name}: {words}"
    return _room(canvas, words, widths, face, taken) or table.contract_box, words


def draw_remark(canvas: Canvas, box: FRect, words: str, face: Point) -> None:
    root = _edge_toward(box.inflate(-44, -24), face)
    way = Vector2(face) - root
    length = min(way.length() - 72, 70)
    canvas.panel(box.move(2, 5), "#03050C55", radius=22)
    if 90 < way.length() < _EARSHOT + 30:
        canvas.put(
            canvas.picture(_tail, canvas.px(length), canvas.px(15), round(way.as_polar()[1])),
            (root.x, root.y),
        )
    canvas.panel(box, IVORY, radius=22)
    _write(canvas, box, words)


def _write(canvas: Canvas, box: FRect, words: str, indent: float = 0) -> None:
    canvas.words = [
        each for each in canvas.words if not each.rect.colliderect(canvas.pixels(box))
    ]  # now hidden
    inner = box.inflate(2 - _PAD[0] - indent, 2 - _PAD[1]).move(indent / 2, 0)
    canvas.text(words, inner, _SIZE, INK, align="centre", wrap=True)


def _edge_toward(box: FRect, point: Point) -> Vector2:
    return Vector2(box_at(point, 0, 0).clamp(box).center)


def _tail(length: int, half: int, angle: int) -> Surface:
    side = max(length, half) + 1
    markup = svg.placed(f'<path d="M0 {-half}L{length} 0L0 {half}Z" fill="{IVORY}"/>', side, side, turn=angle)
    return svg.draw(markup, (2 * side, 2 * side))
