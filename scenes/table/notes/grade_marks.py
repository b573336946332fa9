"""The mark that goes with each grade, so that none is told by colour alone."""

from pygame import Surface

from game.coach.grades import Grade
from scenes.art import svg
from scenes.kit.canvas import Canvas, Point
from scenes.kit.theme import BRASS, COACH, INK, IVORY, WARNING

COLOURS = {
    Grade.FORCED: "#C3CEE6",
    Grade.BEST: COACH,
    Grade.GOOD: IVORY,
    Grade.INACCURACY: BRASS,
    Grade.MISTAKE: "#FFBE85",
    Grade.BLUNDER: WARNING,
}
_SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
_PEN = f'fill="none" stroke="{INK}" stroke-width="11" stroke-linecap="round" stroke-linejoin="round"'
_DRAWINGS = {
    Grade.FORCED: f'<path d="M32 50H68" {_PEN}/>',
    Grade.GOOD: f'<path d="M29 52L44 67L71 36" {_PEN}/>',
    Grade.BEST: f'<path d="M50 17L59 39L83 41L65 57L70 80L50 67L30 80L35 57L17 41L41 39Z" fill="{INK}"/>',
}


def draw_mark(canvas: Canvas, grade: Grade, centre: Point, size: float = 38) -> None:
    canvas.put(canvas.picture(_mark, grade, canvas.px(size)), centre)


def _mark(grade: Grade, size: int) -> Surface:
    disc = f'<circle cx="50" cy="50" r="47" fill="{COLOURS[grade]}" stroke="{INK}" stroke-width="5"/>'
    mark = svg.draw(disc + _DRAWINGS.get(grade, ""), (size, size), (100, 100))
    if grade in _SIGNS:
        sign = svg.lettering(_SIGNS[grade], svg.SANS, size * 0.66, INK, size * 0.72)
        svg.stamp(mark, sign, size / 2, size / 2)
    return mark
