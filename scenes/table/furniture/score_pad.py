"""The paper score pad in the corner of the table."""

from typing import NamedTuple

from pygame import FRect

from game.core.actions import MOON
from game.core.cards import Suit
from game.core.names import signed
from game.core.state import Phase
from game.core.view import View
from game.language import _, pgettext
from game.words.readout import game_length
from scenes.art import shapes
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.theme import CLARET, INK, IVORY, RED_INK, RULED
from scenes.table.furniture.seats import draw_still_face

Regulars = tuple[str, ...]  # whose face each seat has
_FAINT_LINE = "#E2DAC2"
_HEAD, _FIGURE, _TOTAL = 24, 24, 32


class PadLine(NamedTuple):
    """A hand on the pad. One still in play has no scores, and a line that sums older ones no bidder."""

    scored: tuple[int, ...]
    bidder: int | None = None
    bid: int = 0
    trump: Suit | None = None


def pad_columns(view: View, names: tuple[str, ...], watching: bool = False) -> list[tuple[str, int]]:
    """A heading and a seat for each score that is kept."""
    seats = (*view.rules.seats[view.seat :], *view.rules.seats[: view.seat])
    if view.rules.teams != "fixed":
        return [(names[seat], seat) for seat in seats]
    sides = (
        (names[seats[0]], names[seats[1]]) if watching else (pgettext("side", "We"), pgettext("side", "They"))
    )
    return list(zip(sides, seats, strict=False))


def bid_figure(bid: int) -> str:
    return _("Moon") if bid == MOON else str(bid)


def draw_paper(canvas: Canvas, box: FRect, heading: str) -> FRect:
    """A few sheets under a binding. Returns the room left to write in."""
    canvas.panel(box.move(4, 10).inflate(6, 4), "#03050C66", radius=12)
    canvas.panel(box.move(0, 7).inflate(-6, 0), "#B9AF92", radius=8)
    canvas.panel(box.move(0, 4).inflate(-2, 0), "#DDD4BB", radius=8)
    canvas.paper(box, radius=8)
    binding = FRect(box.topleft, (box.width, canvas.line(22) + 8))
    canvas.panel(binding, "#6E2A41", radius=6, to=CLARET)
    canvas.text(heading, binding.inflate(-12, 0), 22, IVORY, align="centre")
    return FRect(box.x + 14, binding.bottom + 2, box.width - 28, box.bottom - binding.bottom - 6)


def write_points(canvas: Canvas, cell: FRect, points: int, size: float = _FIGURE) -> None:
    canvas.text(signed(points), cell, size, RED_INK if points < 0 else INK, align="right")


def draw_pad(
    canvas: Canvas,
    box: FRect,
    view: View,
    names: tuple[str, ...],
    regulars: Regulars,
    written: float = 1,
    title: str = "",
) -> None:
    """The latest hands and the totals. `written` is how far the last hand has been written in."""
    sheet, totals = draw_paper(canvas, box, title or game_length(view)), view.scores
    if written < 1:
        scored = zip(totals, view.results[-1].scored, strict=True)
        totals = tuple(total - round(points * (1 - written)) for total, points in scored)
    kept = pad_columns(view, names)
    if len(kept) > 2:
        _by_player(canvas, sheet, kept, totals, regulars)
        return
    head = FRect(sheet.topleft, (sheet.width, canvas.line(_HEAD) + 4))
    foot = FRect(sheet.x, 0, sheet.width, canvas.line(_TOTAL) + 4).move_to(bottom=sheet.bottom)
    body = FRect(sheet.x, head.bottom + 2, sheet.width, foot.top - head.bottom - 4)
    for y in (head.bottom, foot.top):
        canvas.rule(FRect(sheet.x, y, sheet.width, 1.5), RULED)
    widest = max(canvas.width(signed(total), _TOTAL, "display") for total in view.scores)
    width = max(widest, canvas.width(kept[1][0], _HEAD, "display"), 92) + 16
    rights = sheet.right - 4 - width, sheet.right - 4
    count = max(1, int(body.height // (canvas.line(_FIGURE) + 4)))
    for row in rows(body, count)[:-1]:
        canvas.rule(FRect(row.x, row.bottom, row.width, 1), _FAINT_LINE)
    lines = _lines(view, count, written > 0)
    for (name, seat), right in zip(kept, rights, strict=True):
        canvas.text(name, head.move_to(right=right), _HEAD, INK, "display", "right")
        canvas.text(signed(totals[seat]), foot.move_to(right=right), _TOTAL, INK, "display", "right")
        for row, line in zip(rows(body, count), lines, strict=False):
            if line.scored:
                write_points(canvas, row.move_to(right=right), line.scored[seat])
    for row, line in zip(rows(body, count), lines, strict=False):
        row.width = rights[0] - row.x - canvas.width("−120", _FIGURE) - 6
        _draw_contract(canvas, row, line, regulars)


def _lines(view: View, count: int, last_written: bool) -> list[PadLine]:
    """The older hands are brought forward in one line, so that the columns add up."""
    lines = [PadLine(each.scored, each.bidder, each.bid, each.trump) for each in view.results[-count - 1 :]]
    if not last_written:
        lines[-1] = lines[-1]._replace(scored=())
    if view.phase in (Phase.TRUMP, Phase.DISCARD, Phase.CALL, Phase.PLAY):
        lines.append(PadLine((), view.bidder, view.bid, view.trump))
    if len(lines) <= count or count < 3:
        return lines[-count:]
    shown = lines[1 - count :]
    older = view.results[: len(view.results) - len(shown) + (last_written and not shown[-1].scored)]
    return [PadLine(tuple(sum(each.scored[seat] for each in older) for seat in view.rules.seats)), *shown]


def _draw_contract(canvas: Canvas, row: FRect, line: PadLine, regulars: Regulars) -> None:
    if line.bidder is None:
        canvas.text(_("before"), row, 22, canvas.theme.pencil)
        return
    size = min(row.height - 3, 44)
    draw_still_face(canvas, regulars[line.bidder], (row.x + size / 2, row.centery), size)
    x, figure = row.x + size + 6, bid_figure(line.bid)
    width = max(canvas.width(figure, _FIGURE), canvas.width("100", _FIGURE))
    if x + width + size * 0.8 <= row.right:
        canvas.text(figure, FRect(x, row.y, width, row.height), _FIGURE, INK)
        x += width + 4
    if line.trump:
        canvas.put(
            canvas.picture(shapes.badge, line.trump, canvas.px(size * 0.78)), (x + size * 0.4, row.centery)
        )


def _by_player(
    canvas: Canvas, sheet: FRect, kept: list[tuple[str, int]], totals: tuple[int, ...], regulars: Regulars
) -> None:
    """Each score stands by its face, with the name where there is room."""
    across = 1 + (len(kept) > 3)
    cells = [cell for column in columns(sheet, across, 14) for cell in rows(column, -(-len(kept) // across))]
    for cell, (name, seat) in zip(cells, kept, strict=False):
        if cell.bottom < sheet.bottom - 1:
            canvas.rule(FRect(cell.x, cell.bottom - 1, cell.width, 1.5), RULED)
        size = min(cell.height - 10, 56)
        draw_still_face(canvas, regulars[seat], (cell.x + size / 2, cell.centery), size)
        rest = FRect(cell.x + size + 8, cell.y, cell.width - size - 8, cell.height)
        ink = RED_INK if totals[seat] < 0 else INK
        total = canvas.text(
            signed(totals[seat]), rest, 28, ink, "display", "right" if across == 1 else "left"
        )
        if across == 1:
            canvas.text(name, rest.move_to(width=total.left - rest.x - 10), _HEAD, INK, "bold", elide=True)
