"""A question or a notice, on paper over the darkened scene."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.base_stage import BaseStage
from scenes.kit.canvas import Canvas, box_at, spread
from scenes.kit.controls import TARGET, button_width
from scenes.kit.pager import Pager
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, HEADING, IVORY

Answer = tuple[str, Callable[[], object] | None]
_BUTTON, _GAP = 84, 20


class Dialog(Scene):
    """The first answer has the focus, so make it the safe one. Any answer, and Esc, closes the dialog."""

    covers = False

    def __init__(self, stage: BaseStage, title: str, message: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(stage)
        self.title, self.message = title, message
        self.answers = answers or [(_("OK"), None)]
        self.pager = Pager(self)

    def build(self) -> None:
        canvas = self.stage.canvas
        width = min(max(960 * canvas.theme.text_scale, 360 * len(self.answers)), self.area.width - 48)
        inner = width - 100
        lines = self._answer_lines(inner)
        head = canvas.measure(self.title, inner, HEADING, "display")[1] + 68
        foot = len(lines) * (_BUTTON + _GAP) + 70
        room = self.area.height - 48 - head - foot
        if len(pages := canvas.pages(self.message, inner, room)) > 1:
            pages, foot = canvas.pages(self.message, inner, room - _BUTTON), foot + _BUTTON
        height = max(canvas.measure(page, inner)[1] for page in pages)
        self.box = box_at(self.area.center, width, head + height + foot)
        self.title_box = FRect(self.box.x + 50, self.box.y + 42, inner, head - 68)
        self.message_box = FRect(self.title_box.x, self.box.y + head, inner, height)
        top = self.box.bottom - 26 - len(lines) * (_BUTTON + _GAP)
        for number, line in enumerate(lines):
            widths = [button_width(canvas, label) for label, __ in line]
            row = FRect(0, top + number * (_BUTTON + _GAP), 0, _BUTTON)
            row.width = min(inner, (max(420, *widths) + _GAP) * len(line))
            for answer, box in zip(
                line, spread(row.move_to(centerx=self.box.centerx), widths, _GAP), strict=True
            ):
                style = "primary" if answer is self.answers[0] else "plain"
                self.button(box, answer[0], partial(self._answer, answer[1]), style=style)
        dial = box_at((self.box.centerx, top - _GAP - 32), self.pager.width, TARGET)
        self.shown = pages[self.pager.build(dial, len(pages))]

    def _answer_lines(self, width: float) -> list[list[Answer]]:
        """As many answers on each line as fit."""
        lines: list[list[Answer]] = []
        used = width
        for answer in self.answers:
            needed = button_width(self.stage.canvas, answer[0]) + _GAP
            if used + needed > width + _GAP:
                lines.append([])
                used = 0
            lines[-1].append(answer)
            used += needed
        return lines

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.stage.close()
        if action:
            action()

    def draw(self, canvas: Canvas) -> None:
        canvas.sheet(self.box)
        canvas.text(self.title, self.title_box, HEADING, IVORY, "display", wrap=True)
        canvas.text(self.shown, self.message_box, BODY, IVORY, wrap=True, valign="top")
