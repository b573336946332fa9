"""The chance of making the contract, card by card."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface

from game.coach.grades import Grade
from scenes.art import svg
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.theme import BRASS, INK, IVORY
from scenes.table.notes.grade_marks import draw_mark

Chances = Sequence[tuple[int, float]]  # after so many actions, this chance
_INSET = 18
_PEN = 'stroke-width="4" stroke-linejoin="round"'


def action_under(box: FRect, chances: Chances, cards: int, point: Point) -> int:
    """The number of the action whose place on the graph is nearest."""
    index = round((point[0] - box.left - _INSET) / (box.width - 2 * _INSET) * cards)
    return chances[max(0, min(index, len(chances) - 1))][0]


def draw_graph(
    canvas: Canvas, box: FRect, chances: Chances, cards: int, taken: int, errors: Mapping[int, Grade]
) -> None:
    """`cards` is how many a whole hand has, and `errors` are by the number of their action."""
    plot = box.inflate(-2 * _INSET, -2 * _INSET)
    spots = {
        number: (plot.left + plot.width * index / cards, plot.bottom - plot.height * chance)
        for index, (number, chance) in enumerate(chances)
    }
    line = tuple((x - box.x, y - box.y) for x, y in spots.values())
    canvas.put(canvas.picture(_curve, canvas.pixels(box).size, box.size, line), box.center)
    if here := spots.get(taken):
        canvas.rule(FRect(here[0] - 1, box.top + 4, 2, box.height - 8), IVORY)
    for number, grade in errors.items():
        if number in spots:
            draw_mark(canvas, grade, spots[number], 30)
    if here and taken not in errors:
        canvas.panel(box_at(here, 18, 18), IVORY, INK, 9, 2)


def _curve(size: tuple[int, int], units: Point, line: tuple[Point, ...]) -> Surface:
    points, (across, down) = " ".join(f"{x:.1f},{y:.1f}" for x, y in line), units
    foot = down - _INSET
    return svg.draw(
        f'<path d="M4 {down / 2}H{across - 4}" stroke="#8E9AB8" stroke-width="1.5" stroke-dasharray="6 7"/>'
        f'<polygon points="{_INSET},{foot} {points} {line[-1][0]:.1f},{foot}" fill="{BRASS}" opacity="0.2"/>'
        f'<polyline points="{points}" fill="none" stroke="{BRASS}" {_PEN}/>',
        size,
        units,
    )
