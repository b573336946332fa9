"""A question or a notice, on paper over the darkened scene."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas, box_at, columns
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, HEADING, IVORY

Answer = tuple[str, Callable[[], object] | None]


class Dialog(Scene):
    """The first answer has the focus, so make it the safe one. Any answer, and Esc, closes the dialog."""

    covers = False

    def __init__(self, stage: Stage, title: str, message: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(stage)
        self.title, self.message = title, message
        self.answers = answers or [(_("OK"), None)]

    def build(self) -> None:
        canvas = self.stage.canvas
        width = min(max(960 * canvas.theme.text_scale, 360 * len(self.answers)), self.area.width - 48)
        height = min(canvas.measure(self.message, width - 100)[1], self.area.height - 400)
        self.box = self.place(box_at(self.area.center, width, height + 300))
        self.message_box = FRect(self.box.x + 50, self.box.y + 122, width - 100, height)
        row = box_at((self.box.centerx, self.box.bottom - 88), min(width - 100, 440 * len(self.answers)), 84)
        for index, box in enumerate(columns(row, len(self.answers), 24)):
            label, action = self.answers[index]
            self.button(box, label, partial(self._answer, action), style="plain" if index else "primary")

    def place(self, centred: FRect) -> FRect:
        return centred

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.stage.close()
        if action:
            action()

    def draw(self, canvas: Canvas) -> None:
        canvas.sheet(self.box)
        title = FRect(self.box.x + 50, self.box.y + 30, self.box.width - 100, 80)
        canvas.text(self.title, title, HEADING, IVORY, "display")
        canvas.text(self.message, self.message_box, BODY, IVORY, wrap=True, valign="top")


class Aside(Dialog):
    """A question about what lies on the table, so it keeps to the foot and hardly darkens the rest."""

    shade = 0.3

    def place(self, centred: FRect) -> FRect:
        return centred.move_to(right=self.area.right - 16, bottom=self.area.bottom - 16)
