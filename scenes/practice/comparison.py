"""The player's hands beside Master's, on the same cards. It fills in as Master plays."""

from itertools import accumulate, pairwise

from pygame import FRect

from game.core.names import bid_name, colour_name, level_name, signed, with_sign
from game.core.scoring import scores_in
from game.core.state import Result
from game.language import _, ngettext
from game.live.duplicate import Board, Duplicate
from scenes.kit.canvas import Canvas
from scenes.kit.page import Page
from scenes.kit.theme import BODY, CLARET, HEADING, INK, LARGE, RED_INK, RULED, SMALL
from scenes.stage import Stage
from scenes.table.table import Table

_SHARES = (0.1, 0.36, 0.36, 0.18)  # of the columns


class ComparisonScene(Page):
    def __init__(self, stage: Stage, table: Table, duplicate: Duplicate) -> None:
        super().__init__(stage)
        self.duplicate, self.level = duplicate, level_name(duplicate.level)
        self.seat, self.names = table.view.seat, table.names
        self._latest: int | None = max(0, len(duplicate.boards) - 1)  # it opens at that hand

    @property
    def title(self) -> str:
        return _("Beside {level}").format(level=self.level)

    @property
    def foot(self) -> FRect:
        height = 2 * self.stage.canvas.line(LARGE) + 16
        return FRect(self.body.x + 24, self.body.bottom - height, self.body.width - 48, height)

    def build_page(self) -> None:
        canvas, body = self.stage.canvas, self.body
        room = FRect(body.x, body.y + 76, body.width, self.foot.top - body.y - 76)
        height = canvas.line(BODY + 2) + canvas.line(SMALL) * (1 + canvas.theme.large) + 16
        names = [("hand", index) for index in range(len(self.duplicate.boards))]
        self.lines = self.pager.cells(room, self.dial, names, height, gap=0, tallest=116, show=self._latest)
        self._latest = None

    def update(self, dt: float) -> bool:
        working = self.duplicate.work()
        if working and all(board.done for board in self.duplicate.boards):
            self.stage.say(self._verdict())
        return working

    def draw_page(self, canvas: Canvas) -> None:
        body = self.body
        heads = (
            _("Hand"),
            _("You"),
            _("{level} in your seat").format(level=self.level),
            _("Difference"),
        )
        canvas.paper(body)
        for head, cell in zip(heads, _cells(FRect(body.x, body.y + 8, body.width, 64)), strict=True):
            canvas.text(head, cell, BODY, CLARET, "display")
        for y in (body.y + 76, *(line.bottom for __, line in self.lines)):
            canvas.rule(FRect(body.x + 24, y, body.width - 48, 2), RULED)
        for index, line in self.lines:
            self._draw_board(canvas, index + 1, self.duplicate.boards[index], line)
        canvas.text(self._verdict(), self.foot, LARGE, INK, "display", "centre", wrap=True)
        about = _("The difference compares margins: your score less your opponents’.")
        canvas.text(about, self.beside_dial.inflate(0, 24), SMALL - 1, canvas.theme.muted, wrap=True)

    def _draw_board(self, canvas: Canvas, number: int, board: Board, line: FRect) -> None:
        hand, mine, theirs, lead = _cells(line)
        canvas.text(str(number), hand, HEADING, INK, "display")
        self._draw_result(canvas, mine, board.mine, self.names[self.seat], by_me=True)
        if board.done:
            self._draw_result(canvas, theirs, board.theirs, self.level, by_me=False)
            canvas.text(with_sign(board.lead), lead, HEADING, RED_INK if board.lead < 0 else INK, "display")
        else:
            canvas.bar(FRect(theirs.x, theirs.centery - 8, theirs.width - 60, 16), board.progress)

    def _draw_result(
        self, canvas: Canvas, cell: FRect, result: Result | None, name: str, by_me: bool
    ) -> None:
        if result is None:
            canvas.text(_("Thrown in"), cell, BODY, canvas.theme.pencil)
            return
        above = FRect(cell.x, cell.y + 8, cell.width, canvas.line(BODY + 2))
        below = FRect(above.bottomleft, (cell.width, cell.bottom - above.bottom))
        ours, theirs = map(signed, scores_in(result, self.seat))
        canvas.text(_("We {ours}, they {theirs}").format(ours=ours, theirs=theirs), above, BODY, INK, "bold")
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
        canvas.text(story, below, SMALL, canvas.theme.pencil, wrap=True, valign="top", elide=True)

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
    edges = [line.x + share * line.width for share in (0, *accumulate(_SHARES))]
    return [FRect(left + 24, line.y, right - left - 30, line.height) for left, right in pairwise(edges)]
