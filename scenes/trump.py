"""Naming trump as a question by itself. A game settles it together with the discard."""

from pygame import FRect

from game.core.actions import Trump
from game.language import _
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.theme import IVORY, LARGE
from scenes.table.colour_buttons import add_colour_buttons
from scenes.table.table_scene import TableScene


class TrumpScene(TableScene):
    name = "trump"

    @property
    def prompt(self) -> str:
        return _("Name trump")

    @property
    def box(self) -> FRect:
        return box_at(self.table.geometry.centre, 840, 220)

    def build_decision(self) -> None:
        row = FRect(self.box.x + 24, self.box.y + 96, self.box.width - 48, 96)
        add_colour_buttons(self, row, None, lambda colour: self.table.propose(Trump(colour)))

    def draw_under(self, canvas: Canvas) -> None:
        if self.table.my_turn:
            canvas.sheet(self.box, canvas.theme.edge)
            title = FRect(self.box.x + 24, self.box.y + 16, self.box.width - 48, 66)
            canvas.text(self.prompt, title, LARGE, IVORY, "display", "centre")
