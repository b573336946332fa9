"""The paper of a score sheet: a column for each side, a page of lines, and totals to read from afar."""

from pygame import FRect

from game.core.names import signed
from game.keepscore import words
from game.keepscore.lines import Misdeal, Penalty, sides
from game.keepscore.sheet import Tally
from game.language import _
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.theme import BODY, CLARET, INK, IVORY, RED_INK, RULED, SMALL

_MARGIN, _LEAST_LINE, _LARGEST_TOTAL = 26, 70, 92
# By the number of columns: the type of the names, lines and totals, and the margin's share of the width.
_SIZES = {2: (BODY, 44, 72, 0.31), 3: (BODY, 40, 54, 0.28), 4: (SMALL, 34, 42, 0.26)}
_CROWDED = (SMALL - 3, 27, 30, 0.18)


class Paper:
    def __init__(self, canvas: Canvas, box: FRect, tally: Tally) -> None:
        self.box, self.tally, self.sides = box, tally, sides(tally.rules)
        self.name_size, self.line_size, self.total_size, self.margin = _SIZES.get(len(self.sides), _CROWDED)
        if len(self.sides) == 2 and all(-100 < total < 1000 for total in tally.totals):
            self.total_size = _LARGEST_TOTAL
        stacked = min(len(self.sides[0]), 3) if canvas.theme.large else 1 + (len(self.sides[0]) > 1)
        self.head = box.move_to(height=max(100, stacked * canvas.line(self.name_size) + 12))
        inner = box.inflate(-2 * _MARGIN, 0)
        height = max(canvas.line(self.total_size), 90) + canvas.line(SMALL - 3) + 12
        self.foot = inner.move_to(height=height).move_to(bottom=box.bottom - 8)
        room = FRect(inner.x, self.head.bottom + 4, inner.width, self.foot.top - self.head.bottom - 4)
        self.lines = rows(room, int(room.height // max(_LEAST_LINE, canvas.line(self.line_size) - 6)))

    def cells(self, row: FRect) -> tuple[FRect, list[FRect]]:
        """The margin of a row, and its columns."""
        inner = row.move_to(x=self.box.x + _MARGIN, width=self.box.width - 2 * _MARGIN)
        margin = inner.move_to(width=inner.width * self.margin)
        rest = FRect(margin.right, row.y, inner.width - margin.width, row.height)
        return margin, columns(rest, len(self.sides), 8)

    def draw(self, canvas: Canvas, first: int) -> None:
        """`first` is the number of the line at the top."""
        tally = self.tally
        canvas.paper(self.box)
        canvas.panel(self.head, CLARET, radius=18)
        for side, cell in zip(self.sides, self.cells(self.head)[1], strict=True):
            self._draw_names(canvas, side, cell)
        for number, row in enumerate(self.lines, first):
            canvas.rule(FRect(row.x, row.bottom - 1, row.width, 2), RULED)
            if number < len(tally.rows):
                self._draw_line(canvas, number, row)
        canvas.rule(self.foot.move_to(y=self.foot.y - 2, height=4), INK)
        self._draw_totals(canvas)

    def _draw_totals(self, canvas: Canvas) -> None:
        tally, size, pencil = self.tally, SMALL - 3, canvas.theme.pencil
        below = self.foot.move_to(height=canvas.line(size)).move_to(bottom=self.foot.bottom - 4)
        margin, cells = self.cells(self.foot.move_to(height=below.top - self.foot.top))
        if not tally.winners:
            canvas.text(words.dealer(tally), margin, self.name_size - 2, pencil, wrap=True, elide=True)
        for side, cell in zip(self.sides, cells, strict=True):
            total = tally.totals[side[0]]
            canvas.text(
                signed(total), cell, self.total_size, RED_INK if total < 0 else INK, "display", "centre"
            )
        (margin, cells), needs = self.cells(below), [words.need(tally, side[0]) for side in self.sides]
        if not tally.winners and any(canvas.width(need, size) > cells[0].width for need in needs):
            canvas.text(_("To go"), margin, size, pencil)
            needs = [str(max(tally.rules.target - tally.totals[side[0]], 0)) for side in self.sides]
        for need, cell in zip(needs, cells, strict=True):
            canvas.text(need, cell, size, pencil, align="centre")

    def _draw_names(self, canvas: Canvas, side: tuple[int, ...], cell: FRect) -> None:
        """Partners stand on one line if every side's fit, and else one above another."""
        sheet, size = self.tally.sheet, self.name_size
        names = [words.named(sheet, side)]
        widest = max(canvas.width(words.named(sheet, each), size, "bold") for each in self.sides)
        if len(side) > 1 and widest > cell.width:
            names = [sheet.people[seat].name for seat in side]
            if len(names) * canvas.line(size) > cell.height:
                names = [", ".join(names[:-1]), names[-1]]
        room = cell.inflate(0, len(names) * canvas.line(size) - cell.height)
        for name, box in zip(names, rows(room, len(names)), strict=True):
            canvas.text(name, box, size, IVORY, "bold", "centre", elide=True)

    def _draw_line(self, canvas: Canvas, number: int, row: FRect) -> None:
        (line, scored, __), (margin, cells) = self.tally.rows[number], self.cells(row)
        (name, bid), pencil, size = words.label(self.tally.sheet, line), canvas.theme.pencil, self.name_size
        if isinstance(line, Misdeal):
            margin = row
        room = margin.move_to(width=margin.width - (canvas.width(bid, size) + 10) * bool(bid))
        after = canvas.text(name, room, size, pencil, elide=True).right + 10
        canvas.text(bid, FRect(after, row.y, canvas.width(bid, size) + 4, row.height), size, pencil)
        for side, cell in zip(self.sides, cells, strict=True):
            points = scored[side[0]]
            if points or not isinstance(line, Misdeal | Penalty):
                ink = RED_INK if points < 0 else INK
                canvas.text(signed(points), cell.inflate(0, 10), self.line_size, ink, "bold", "centre")
        if number >= self.tally.counted:  # the game had ended before it
            canvas.rule(FRect(row.x, row.centery, row.width, 3), pencil)
