"""Five kinds of chart. Each writes its figures out, so that none is told by length or colour alone."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.stats.fairness import Share
from scenes.art import svg
from scenes.kit.canvas import Canvas, box_at, columns, rows
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, BRASS_LIGHT, COACH, INK, IVORY, RULED, SMALL, WARNING

_GRID = "#2A3A62"
_BAND = "#5677B8"
_MARGIN = 16  # above and below a curve, for its dots


class Bar(NamedTuple):
    label: str
    value: float | None
    figure: str  # the value, written out
    note: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.figure}, {self.note}"


def framed(canvas: Canvas, box: FRect, heading: str) -> FRect:
    """A panel with a heading. Returns the room under it."""
    canvas.panel(box)
    line = FRect(box.x + 28, box.y + 16, box.width - 56, canvas.line())
    canvas.text(heading, line, BODY, IVORY, "display", elide=True)
    return under_heading(canvas, box)


def under_heading(canvas: Canvas, box: FRect) -> FRect:
    top = canvas.line() + 28
    return FRect(box.x + 28, box.y + top, box.width - 56, box.height - top - 14)


def bar_height(canvas: Canvas) -> float:
    return canvas.line() + 26


def bars(canvas: Canvas, box: FRect, entries: Sequence[Bar], top: float, slots: int) -> None:
    """Level bars from zero, on a scale that reaches `top`. One below zero runs to the left."""
    values = [entry.value or 0 for entry in entries]
    low, high = min([0, *values]), max([top, *values])
    for entry, value, row in zip(entries, values, rows(box, slots), strict=False):
        line = row.move_to(height=row.height - 26)
        canvas.text(entry.figure, line, BODY, BRASS, "bold", "right")
        line.width -= canvas.grown(96)
        line.width -= canvas.text(entry.note, line, SMALL - 2, canvas.theme.muted, align="right").width + 12
        canvas.text(entry.label, line, SMALL + 2, IVORY, elide=True)
        track = FRect(row.x, line.bottom, row.width, 16)
        canvas.panel(track, _GRID, radius=8)
        if value:
            unit = track.width / (high - low)
            bar = FRect(
                track.x + (min(value, 0) - low) * unit, track.y, max(abs(value) * unit, 8), track.height
            )
            canvas.panel(bar, BRASS if value > 0 else WARNING, radius=8)


def pillar_width(canvas: Canvas, entries: Sequence[Bar]) -> float:
    """The least in which each one's words fit."""
    labels = (canvas.width(words, BODY, "bold") for each in entries for words in (each.label, each.figure))
    return max([1, *labels, *(canvas.width(each.note, SMALL - 2) for each in entries)]) + 20


def pillars(canvas: Canvas, box: FRect, entries: Sequence[Bar]) -> None:
    """Upright bars for shares from 0 to 1."""
    width, line = min(box.width, canvas.grown(190) * len(entries)), canvas.line()
    plot = FRect(box.centerx - width / 2, box.y + line, width, box.height - 3 * line - 8)
    for share in (0, 0.5, 1):
        canvas.rule(FRect(box.x, plot.bottom - share * plot.height, box.width, 2), _GRID)
    for entry, column in zip(entries, columns(plot, len(entries), 10), strict=True):
        height = max(6, (entry.value or 0) * plot.height)
        bar = FRect(column.x + column.width * 0.16, plot.bottom - height, column.width * 0.68, height)
        if entry.value is not None:
            canvas.panel(bar, BRASS_LIGHT, radius=8, to=BRASS_DARK)
        canvas.text(
            entry.figure,
            FRect(column.x, bar.y - line - 2, column.width, line),
            BODY - 2,
            IVORY,
            "bold",
            "centre",
        )
        canvas.text(
            entry.label, FRect(column.x, plot.bottom + 8, column.width, line), BODY, BRASS, "bold", "centre"
        )
        note = FRect(column.x, plot.bottom + 8 + line, column.width, line)
        canvas.text(entry.note, note, SMALL - 2, canvas.theme.muted, align="centre")


def ladder_height(canvas: Canvas) -> float:
    return 52 + canvas.line(SMALL + 2)


def ladder(canvas: Canvas, box: FRect, rungs: Sequence[str], at: float, low: float, high: float) -> None:
    """On paper: a dot among the rungs, on the band where the truth may lie. Places run from 0 to 1."""
    track = FRect(box.x, box.y + 18, box.width, 12)
    for index, (name, rung) in enumerate(zip(rungs, columns(track, len(rungs), 6), strict=True)):
        canvas.panel(rung, RULED, radius=6)
        here = index == min(int(at * len(rungs)), len(rungs) - 1)
        label = FRect(rung.x, box.y + 52, rung.width, canvas.line(SMALL + 2))
        ink = INK if here else canvas.theme.pencil
        canvas.text(name, label, SMALL + 2, ink, "bold" if here else "regular", "centre")
    band = FRect(track.x + low * track.width, track.y - 7, max(26, (high - low) * track.width), 26)
    canvas.panel(band.clamp(box), _BAND, radius=13)
    dot = box_at((track.x + at * track.width, track.centery), 44, 44)
    canvas.panel(dot.clamp(box), BRASS, INK, radius=22, width=4)


def curve(
    canvas: Canvas,
    box: FRect,
    rungs: Sequence[str],
    points: Sequence[tuple[float, str]],
    first: str,
    last: str,
) -> None:
    """A line across the rungs, with the labels of its two ends. A point has a height from 0 to 1."""
    margin, line = max(canvas.width(name, SMALL) for name in rungs), canvas.line(SMALL)
    plot = FRect(box.x + margin + 14, box.y + line, box.width - margin - 24, box.height - 2 * line - 24)
    for name, rung in zip(reversed(rungs), rows(plot, len(rungs)), strict=True):
        canvas.rule(FRect(plot.x, rung.y - 1, plot.width, 2), _GRID)
        canvas.text(name, rung.move_to(x=box.x, width=margin), SMALL, canvas.theme.muted, align="right")
    canvas.rule(FRect(plot.x, plot.bottom - 1, plot.width, 2), _GRID)
    heights = tuple(round(height, 3) for height, __ in points)
    rect = canvas.pixels(plot.inflate(0, 2 * _MARGIN))
    canvas.put_pixels(canvas.picture(_line, rect.size, canvas.scale, heights), rect.topleft)
    for (height, figure), column in zip(points, columns(plot, len(points)), strict=True):
        above = FRect(column.x, plot.bottom - height * plot.height - line - 8, column.width, line)
        canvas.text(figure, above, SMALL - 2, IVORY, "bold", "centre")
    left, right = columns(FRect(plot.x, plot.bottom + 20, plot.width, line), 2)
    if first == last:
        canvas.text(first, left.union(right), SMALL, canvas.theme.muted, align="centre")
    else:
        canvas.text(first, left, SMALL, canvas.theme.muted)
        canvas.text(last, right, SMALL, canvas.theme.muted, align="right")


def _line(size: tuple[int, int], scale: float, heights: tuple[float, ...]) -> Surface:
    width, height = size[0] / scale, size[1] / scale
    base, gap = height - _MARGIN, width / len(heights)
    points = [((index + 0.5) * gap, base - share * (base - _MARGIN)) for index, share in enumerate(heights)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    markup = (
        f'<path d="{path}V{base}H{points[0][0]:.1f}z" fill="{COACH}" fill-opacity="0.13"/>'
        f'<path d="{path}" fill="none" stroke="{COACH}" stroke-width="5" stroke-linejoin="round"/>'
    )
    dot = f'r="9" fill="{COACH}" stroke="{INK}" stroke-width="3"'
    markup += "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" {dot}/>' for x, y in points)
    return svg.draw(markup, size, (width, height))


def ranges(canvas: Canvas, box: FRect, entries: Sequence[tuple[str, Share, str, str]]) -> None:
    """For each name, a dot on the band that chance allows, with its figure and the band's."""
    large = canvas.theme.large  # then it has a whole page, and what chance allows goes on one line
    names, figures, notes = canvas.grown(180), canvas.grown(106), canvas.grown(400 if large else 200)
    for (name, share, figure, allowed), row in zip(entries, rows(box, len(entries), 2), strict=True):
        canvas.text(name, row.move_to(width=names), SMALL + 2, IVORY, elide=True)
        track = FRect(row.x + names + 10, row.centery - 11, row.width - names - figures - notes - 24, 22)
        band = track.inflate(-track.width * 0.3, 0)
        span = max(share.high - share.low, 1)
        expected, got = (
            band.x + (number - share.low) / span * band.width for number in (share.expected, share.got)
        )
        canvas.panel(track.inflate(0, -14), _GRID, radius=4)
        canvas.panel(band, _BAND, radius=11)
        canvas.rule(box_at((expected, row.centery), 4, 38), IVORY)
        colour = BRASS if share.usual else WARNING
        dot = box_at((min(max(got, track.left + 14), track.right - 14), row.centery), 28, 28)
        canvas.panel(dot, colour, INK, radius=14, width=3)
        canvas.text(figure, FRect(track.right + 4, row.y, figures, row.height), BODY, colour, "bold", "right")
        allowed = allowed.replace("\n", " · ") if large else allowed
        note = row.move_to(x=row.right - notes, width=notes)
        canvas.text(allowed, note, SMALL - 2, canvas.theme.muted, align="right", wrap=True)
