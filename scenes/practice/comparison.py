"""The player's hands beside Master's, on the same cards. It fills in as Master plays."""

from functools import partial

from pygame import FRect

from game.core.names import bid_name, colour_name, level_name, signed
from game.core.state import Result
from game.language import _, ngettext
from game.live.duplicate import Board, Duplicate, scored
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, CLARET, HEADING, INK, RED_INK, RULED, SMALL, TRACK
from scenes.table.table import Table

PER_PAGE = 5
_WIDTHS = (130, 600, 600, 250)


class ComparisonScene(Page):
    def __init__(self, stage: Stage, table: Table, duplicate: Duplicate) -> None:
        super().__init__(stage)
        self.duplicate, self.level = duplicate, level_name(duplicate.level)
        self.seat, self.names = table.view.seat, table.names
        self.last_page = max(0, len(duplicate.boards) - 1) // PER_PAGE
        self.page = self.last_page

    @property
    def title(self) -> str:
        return _("Beside {level}").format(level=self.level)

    def build_page(self) -> None:
        if self.last_page:
            boxes = columns(FRect(self.footer.right - 640, self.footer.y, 640, self.footer.height), 2, 24)
            for box, name, label, step in zip(
                boxes, ("earlier", "later"), (_("Earlier"), _("Later")), (-1, 1), strict=True
            ):
                usable = 0 <= self.page + step <= self.last_page
                self.button(box, label, partial(self._turn, step), name=name, enabled=usable, repeats=True)

    def _turn(self, step: int) -> None:
        self.page += step
        self.rebuild()

    def update(self, dt: float) -> bool:
        working = self.duplicate.work()
        if working and all(board.done for board in self.duplicate.boards):
            self.stage.say(self._verdict())
        return working

    def draw_page(self, canvas: Canvas) -> None:
        body, first = self.body, self.page * PER_PAGE
        heads = (
            _("Hand"),
            _("You"),
            _("{level} in your seat").format(level=self.level),
            _("Difference"),
        )
        canvas.paper(body)
        for head, cell in zip(heads, _cells(FRect(body.x, body.y + 8, body.width, 64)), strict=True):
            canvas.text(head, cell, BODY, CLARET, "display")
        lines = rows(FRect(body.x, body.y + 76, body.width, 580), PER_PAGE)
        for y in (lines[0].top, *(line.bottom for line in lines)):
            canvas.rule(FRect(body.x + 24, y, body.width - 48, 2), RULED)
        for index, (board, line) in enumerate(zip(self.duplicate.boards[first:], lines, strict=False)):
            self._draw_board(canvas, first + index + 1, board, line)
        foot = FRect(body.x + 24, body.bottom - 98, body.width - 48, 92)
        canvas.text(self._verdict(), foot, HEADING, INK, "display", "centre", wrap=True)
        about = _("The difference compares margins: your score less your opponents’.")
        room = FRect(self.footer.x + 10, self.footer.y, 600 if self.last_page else 1200, self.footer.height)
        canvas.text(about, room, SMALL, canvas.theme.muted, wrap=True)

    def _draw_board(self, canvas: Canvas, number: int, board: Board, line: FRect) -> None:
        hand, mine, theirs, lead = _cells(line)
        canvas.text(str(number), hand, HEADING, INK, "display")
        self._draw_result(canvas, mine, board.mine, self.names[self.seat], by_me=True)
        if board.done:
            self._draw_result(canvas, theirs, board.theirs, self.level, by_me=False)
            words = f"+{board.lead}" if board.lead > 0 else signed(board.lead)
            canvas.text(words, lead, HEADING, RED_INK if board.lead < 0 else INK, "display")
        else:
            track = FRect(theirs.x, theirs.centery - 8, theirs.width - 60, 16)
            canvas.panel(track, TRACK, radius=8)
            canvas.panel(FRect(track.topleft, (max(16, track.width * board.progress), 16)), BRASS, radius=8)

    def _draw_result(
        self, canvas: Canvas, cell: FRect, result: Result | None, name: str, by_me: bool
    ) -> None:
        if result is None:
            canvas.text(_("Thrown in"), cell, BODY, canvas.theme.pencil)
            return
        above, below = rows(cell.inflate(0, -12), 2)
        ours, theirs = map(signed, scored(result, self.seat))
        canvas.text(
            _("We {ours}, they {theirs}").format(ours=ours, theirs=theirs), above, BODY + 2, INK, "bold"
        )
        if by_me and result.bidder == self.seat:
            story = (
                _("You made {bid} in {colour}.") if result.made else _("You were set at {bid} in {colour}.")
            )
        else:
            story = (
                _("{name} made {bid} in {colour}.")
                if result.made
                else _("{name} was set at {bid} in {colour}.")
            )
        bidder = name if result.bidder == self.seat else self.names[result.bidder]
        story = story.format(name=bidder, bid=bid_name(result.bid), colour=colour_name(result.trump))
        canvas.text(story, below, SMALL, canvas.theme.pencil)

    def _verdict(self) -> str:
        boards = self.duplicate.boards
        if not all(board.done for board in boards):
            return _("{level} is playing your cards…").format(level=self.level)
        lead = sum(board.lead for board in boards)
        if lead > 0:
            words = ngettext(
                "In all, you are {n} point ahead of {level}.",
                "In all, you are {n} points ahead of {level}.",
                lead,
            )
        elif lead < 0:
            words = ngettext(
                "In all, you are {n} point behind {level}.",
                "In all, you are {n} points behind {level}.",
                -lead,
            )
        else:
            words = _("In all, you are level with {level}.")
        words = words.format(n=abs(lead), level=self.level)
        if any(board.computers.stood_in for board in boards):
            words += " " + _("Some thinking was cut short, so a few moves were made at Club level.")
        return words


def _cells(line: FRect) -> list[FRect]:
    lefts = [line.x + sum(_WIDTHS[:index]) for index in range(len(_WIDTHS))]
    return [
        FRect(left + 24, line.y, width - 30, line.height) for left, width in zip(lefts, _WIDTHS, strict=True)
    ]
