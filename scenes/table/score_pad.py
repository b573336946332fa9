"""The paper score pad."""

from pygame import FRect

from game.core.names import signed
from game.core.state import Result
from game.core.view import View
from game.language import _, pgettext
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.theme import CLARET, INK, RED_INK, RULED


def pad_columns(view: View, names: tuple[str, ...], watching: bool = False) -> list[tuple[str, int]]:
    """A heading and a seat for each score that is kept."""
    if view.rules.teams == "fixed" and watching:
        return [(names[seat], seat) for seat in (view.seat, view.rules.left_of(view.seat))]
    if view.rules.teams == "fixed":
        return [
            (pgettext("side", "We"), view.seat),
            (pgettext("side", "They"), view.rules.left_of(view.seat)),
        ]
    return [(names[seat], seat) for seat in (*view.rules.seats[view.seat :], *view.rules.seats[: view.seat])]


def draw_pad(
    canvas: Canvas, box: FRect, view: View, names: tuple[str, ...], written: float = 1, lines: int = 0
) -> None:
    """The last `lines` hands and the totals. `written` is how far the last hand has been written in."""
    lines = lines or (3 if canvas.theme.text_scale == 1 else 2)
    canvas.panel(box.move(3, 7).inflate(4, 2), "#03050C66", radius=10)
    canvas.panel(box.move(0, 4), "#D9D0B6", radius=8)
    canvas.paper(box, radius=8)
    canvas.panel(FRect(box.topleft, (box.width, 20)), CLARET, radius=5)
    results, totals = view.results, view.scores
    if written < 1:
        scored = zip(totals, results[-1].scored, strict=True)
        totals = tuple(total - round(points * (1 - written)) for total, points in scored)
    results = results[:-1] if written == 0 else results
    footer = FRect(
        box.x + 10,
        box.bottom - 8 - 30 * canvas.theme.text_scale,
        box.width - 20,
        30 * canvas.theme.text_scale,
    )
    sheet = FRect(box.x + 14, box.y + 24, box.width - 28, footer.y - box.y - 24)
    kept = pad_columns(view, names)
    (_by_hand if len(kept) == 2 or lines > 3 else _by_player)(canvas, sheet, kept, results, totals, lines)
    canvas.text(
        _("game is {target}").format(target=view.rules.target),
        footer,
        22,
        canvas.theme.pencil,
        align="centre",
    )


def _by_hand(
    canvas: Canvas,
    sheet: FRect,
    kept: list[tuple[str, int]],
    results: tuple[Result, ...],
    totals: tuple[int, ...],
    lines: int,
) -> None:
    line = sheet.height / (lines + 3.1)
    head = FRect(sheet.x, sheet.y, sheet.width, line * 1.35)
    foot = FRect(sheet.x, sheet.bottom - line * 1.65, sheet.width, line * 1.65)
    for y in (head.bottom, foot.top):
        canvas.rule(FRect(sheet.x, y, sheet.width, 1.5), RULED)
    for column, (name, seat) in zip(columns(sheet, len(kept)), kept, strict=True):
        if column.x > sheet.x:
            canvas.rule(FRect(column.x, sheet.y + 6, 1.5, sheet.height - 10), RULED)
        inner = column.inflate(-12, 0)
        canvas.text(name, inner.clip(head), min(line * 0.95, column.width / 4.5), INK, "display", "centre")
        size = min(line * 0.8, column.width / 4.5)
        for index, result in enumerate(results[-lines:]):
            cell = FRect(inner.x, head.bottom + 2 + index * line, inner.width, line)
            if index == 0 and len(results) > lines:  # the older hands are brought forward, so that it adds up
                forward = sum(old.scored[seat] for old in results[: len(results) - lines + 1])
                canvas.text(f"… {signed(forward)}", cell, size, canvas.theme.pencil, align="centre")
            else:
                _write(canvas, cell, result.scored[seat], size)
        canvas.text(
            signed(totals[seat]),
            inner.clip(foot),
            min(line * 1.35, column.width / 3.2),
            INK,
            "display",
            "centre",
        )


def _by_player(
    canvas: Canvas,
    sheet: FRect,
    kept: list[tuple[str, int]],
    results: tuple[Result, ...],
    totals: tuple[int, ...],
    _lines: int,
) -> None:
    for row, (name, seat) in zip(rows(sheet, len(kept)), kept, strict=True):
        canvas.rule(FRect(row.x, row.bottom - 1, row.width, 1.5), RULED)
        canvas.text(name, FRect(row.x, row.y, row.width * 0.44, row.height), 25, INK, "bold", wrap=True)
        if results:
            _write(
                canvas,
                FRect(row.x + row.width * 0.475, row.y, row.width * 0.22, row.height),
                results[-1].scored[seat],
                22,
            )
        total = FRect(row.x + row.width * 0.73, row.y, row.width * 0.27, row.height)
        canvas.text(signed(totals[seat]), total, 32, INK, "display", "right")


def _write(canvas: Canvas, cell: FRect, points: int, size: float) -> None:
    canvas.text(signed(points), cell, size, RED_INK if points < 0 else INK, align="centre")
