"""The score pad, opened to the whole game."""

from collections.abc import Hashable

from pygame import FRect

from game.core.names import capital, signed
from game.core.state import Result
from game.language import _
from game.words.narration import contract_story, verdict
from game.words.readout import game_length, read_score, why_not_over
from scenes.art import shapes
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.page import Page
from scenes.kit.theme import BRASS, INK, RED_INK, RULED
from scenes.stage import Stage
from scenes.table.furniture.score_pad import bid_figure, draw_paper, pad_columns, write_points
from scenes.table.furniture.seats import draw_still_face
from scenes.table.table import Table

_SIZE, _TOTAL = 26, 32


class PadScene(Page):
    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table, self.view = table, table.view
        self.kept = pad_columns(table.view, table.names, not table.has_human)
        self.pager.page = len(table.view.results)

    @property
    def title(self) -> str:
        return _("Score pad")

    @property
    def spoken(self) -> str:
        me, names = self.table.me, self.table.names
        hands = (
            _("Hand {number}").format(number=number)
            + f". {contract_story(result, me, names)} {verdict(result, me)}"
            for number, result in self.shown
        )
        return " ".join((f"{self.title}.", read_score(self.view, names), *hands))

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "back"

    def build_page(self) -> None:
        canvas, results = self.stage.canvas, self.view.results
        self.line = canvas.line(_SIZE) + 12
        self.paper = self.body.inflate(-self.body.width * 0.16 * (len(self.kept) == 2), 0)
        if why_not_over(self.view):
            self.paper.height -= canvas.line(24) + 12
        count = int((self.paper.height - canvas.line(22) - canvas.line(_TOTAL) - 40) // self.line) - 1
        first = self.pager.build(self.dial, -(-len(results) // count)) * count
        self.count, before = count, self.view.hands_played - len(results)
        self.shown = list(enumerate(results[first : first + count], before + first + 1))

    def draw_page(self, canvas: Canvas) -> None:
        view = self.view
        sheet = draw_paper(canvas, self.paper, capital(game_length(view))).inflate(-36, 0)
        below = FRect(self.body.x, self.paper.bottom + 16, self.body.width, canvas.line(24))
        canvas.text(why_not_over(view), below, 24, BRASS, align="centre")
        totals = self.shown[-1][1].totals if self.shown else view.scores
        width = max(canvas.width(signed(total), _TOTAL, "display") for total in totals) + 14
        width = max(width, canvas.grown(170 if len(self.kept) == 2 else 92))
        head = FRect(sheet.topleft, (sheet.width, self.line))
        foot = FRect(sheet.x, 0, sheet.width, canvas.line(_TOTAL) + 14).move_to(bottom=sheet.bottom)
        lines = [head.move(0, self.line * (index + 1)) for index in range(self.count)]
        for y in (head.bottom, *(line.bottom for line in lines[:-1]), foot.top):
            canvas.rule(FRect(sheet.x, y, sheet.width, 2 if y in (head.bottom, foot.top) else 1), RULED)
        left = sheet.right - width * len(self.kept)
        canvas.text(_("Total"), foot, _TOTAL, INK, "display")
        for index, (name, seat) in enumerate(self.kept):
            column = FRect(left + index * width, sheet.y, width, sheet.height)
            if len(self.kept) == 2:
                canvas.text(name, head.clip(column), _SIZE, INK, "display", "right", elide=True)
            else:
                draw_still_face(
                    canvas,
                    self.table.regulars[seat],
                    (column.right - self.line / 2, head.centery),
                    self.line - 4,
                )
            canvas.text(signed(totals[seat]), foot.clip(column), _TOTAL, INK, "display", "right")
            for line, (__, result) in zip(lines, self.shown, strict=False):
                write_points(canvas, line.clip(column), result.scored[seat], _SIZE)
        for line, (number, result) in zip(lines, self.shown, strict=False):
            self._draw_contract(canvas, FRect(line.topleft, (left - line.x, line.height)), number, result)
        if not self.shown:
            canvas.text(_("No hand has been scored yet."), lines[0], _SIZE, canvas.theme.pencil)

    def _draw_contract(self, canvas: Canvas, line: FRect, number: int, result: Result) -> None:
        """The number, the bidder, the bid and its trump, and how it went."""
        size, pencil = line.height - 8, canvas.theme.pencil
        canvas.text(str(number), line, 22, pencil)
        x = line.x + canvas.width(str(max(self.view.hands_played, 10)), 22) + 14
        draw_still_face(canvas, self.table.regulars[result.bidder], (x + size / 2, line.centery), size)
        x += size + 12
        if line.width > canvas.grown(560):
            room = FRect(x, line.y, canvas.grown(150), line.height)
            canvas.text(self.table.names[result.bidder], room, _SIZE, INK, "bold", elide=True)
            x = room.right + 6
        bid = FRect(x, line.y, canvas.width(_("Moon"), _SIZE) + 4, line.height)
        canvas.text(bid_figure(result.bid), bid, _SIZE, INK, align="right")
        canvas.put(
            canvas.picture(shapes.badge, result.trump, canvas.px(size * 0.85)),
            (bid.right + 12 + size / 2, line.centery),
        )
        rest = FRect(bid.right + size + 30, line.y, line.right - bid.right - size - 30, line.height)
        long, short = (
            (_("made, with {points}"), _("made")) if result.made else (_("set, with {points}"), _("set"))
        )
        words = canvas.wording(
            rest.width, 22, "regular", long.format(points=result.bidders.points), short, ""
        )
        canvas.text(words, rest, 22, pencil if result.made else RED_INK)
