"""The review's summary: the points lost, the chance of making the bid card by card, and every grade."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface

from game.coach.grades import Grade
from game.language import _
from scenes.art import svg
from scenes.kit.canvas import Canvas, Point, box_at, columns
from scenes.kit.theme import BRASS, COACH, INK, IVORY, SMALL
from scenes.review.analysis import Findings
from scenes.review.review_state import ReviewState
from scenes.table.notes.grade_marks import draw_mark

Chances = Sequence[tuple[int, float]]  # after so many actions, this chance
_INSET = 18
_PEN = 'stroke-width="4" stroke-linejoin="round"'


def graph_box(summary: FRect) -> FRect:
    return FRect(summary.x + 10, summary.bottom - 140, summary.width - 20, 96)


def draw_summary(canvas: Canvas, box: FRect, review: ReviewState, analysis: Findings) -> None:
    canvas.panel(box)
    inner, graph, muted = box.inflate(-36, -8), graph_box(box), canvas.theme.muted
    top = inner.move_to(height=canvas.line(SMALL + 1))
    title = FRect(inner.x, top.bottom - 4, inner.width, graph.top - top.bottom + 6)
    figure = "–" if analysis.loss is None else f"{analysis.loss:.0f}"
    canvas.text(_("Points lost"), top, SMALL - 1, IVORY, "display")
    canvas.text(figure, top, SMALL - 1, muted if analysis.moments is None else BRASS, "display", "right")
    canvas.panel(graph, INK, canvas.theme.edge, 12)
    grades = {each.number: judgement.grade for each, judgement in analysis.graded}
    taken, rules, chances = review.real.moment.taken, review.record.rules, analysis.chances or ()
    if chances:
        errors = {each.number: judgement.grade for each, judgement in analysis.graded if judgement.flagged}
        draw_graph(canvas, graph, chances, rules.players * rules.hand_size, taken, errors)
        chance = f"{100 * dict(chances)[taken]:.0f}%" if taken in dict(chances) else ""
        room = title.width - canvas.text(chance, title, SMALL - 3, BRASS, "bold", "right").width - 8
        words = canvas.wording(room, SMALL - 3, "regular", _("Chance to make the bid"), _("Chance"))
        canvas.text(words, title, SMALL - 3, muted)
    elif analysis.share_done < 1:
        canvas.bar(box_at(graph.center, graph.width - 60, 10), analysis.share_done, COACH)
    row = FRect(graph.x, graph.bottom + 2, graph.width, 38)
    for (number, grade), cell in zip(grades.items(), columns(row, len(grades)), strict=True):
        if number == taken + 1:
            canvas.panel(box_at(cell.center, 38, 38), IVORY, radius=19)
        draw_mark(canvas, grade, cell.center, min(30, cell.width))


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
