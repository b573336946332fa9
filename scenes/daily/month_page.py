"""A month's standings, on the hands that the player has finished. Any other score would give cards away."""

from datetime import date

from pygame import FRect

from game.contests.daily import place_of
from game.contests.days import month_margins
from game.core.names import with_sign
from game.core.rules import Rules
from game.language import _
from game.words.dates import month_name
from scenes.daily.entrants import draw_entrant, entrant
from scenes.kit.canvas import Canvas, spread
from scenes.kit.page import Page
from scenes.kit.theme import BODY, INK, LARGE, SMALL
from scenes.stage import Stage


class MonthScene(Page):
    """It goes by the average, since somebody may have missed a day."""

    def __init__(self, stage: Stage, month: date, rules: Rules) -> None:
        super().__init__(stage)
        self._month = month
        found = month_margins(stage.home, month, rules).items()
        rows = (
            (entrant(stage.home, who), len(each), sum(each), round(sum(each) / len(each)))
            for who, each in found
        )
        self.rows = sorted(rows, key=lambda row: -row[-1])

    @property
    def title(self) -> str:
        return month_name(self._month.isoformat()).capitalize()

    @property
    def _about(self) -> str:
        return _("On the hands that you have played.") if self.rows else _("Not played yet.")

    @property
    def spoken(self) -> str:
        lines = (f"{who.name}: {with_sign(average)}." for who, __, __, average in self.rows)
        return " ".join((f"{self.title}.", self._about, _("Points a hand") + ".", *lines))

    def build_page(self) -> None:
        inner, head = self.body.inflate(-32, -20), self.stage.canvas.line(SMALL) + 8
        self._head = inner.move_to(height=head)
        below = inner.move_to(y=self._head.bottom, height=inner.height - head)
        self._lines = self.pager.cells(below, self.dial, range(len(self.rows)), 84, gap=0, tallest=110)

    def _cells(self, line: FRect) -> list[FRect]:
        return spread(line, [line.width * share for share in (0.4, 0.15, 0.15, 0.3)])

    def draw_page(self, canvas: Canvas) -> None:
        canvas.paper(self.body)
        canvas.text(self._about, self.beside_dial.inflate(0, 24), SMALL, canvas.theme.muted, wrap=True)
        titles = _("Hands"), _("Total"), _("Points a hand")
        for title, cell in zip(titles, self._cells(self._head)[1:], strict=True):
            canvas.text(title, cell, SMALL, canvas.theme.pencil, "bold", "centre")
        for index, line in self._lines:
            (who, hands, total, average), cells = self.rows[index], self._cells(line)
            draw_entrant(canvas, who, line, cells[0], place_of(average, (row[-1] for row in self.rows)))
            canvas.text(str(hands), cells[1], BODY, INK, align="centre")
            canvas.text(with_sign(total), cells[2], BODY, INK, align="centre")
            canvas.text(with_sign(average), cells[3], LARGE, INK, "display", "centre")
