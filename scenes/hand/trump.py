"""Naming trump as a question by itself. A game settles it together with the discard."""

from pygame import FRect

from game.core.actions import Trump
from game.language import _
from scenes.kit.canvas import Canvas
from scenes.kit.theme import IVORY
from scenes.table.furniture.trump_buttons import add_trump_buttons
from scenes.table.geometry import BidderSheet
from scenes.table.table_scene import TableScene


class TrumpScene(TableScene):
    name = "trump"

    @property
    def prompt(self) -> str:
        return _("Name trump")

    @property
    def sheet(self) -> FRect | None:
        if not self.table.my_turn:
            return None
        sheet = self._parts
        return FRect(sheet.box.topleft, (sheet.box.width, sheet.suits.bottom + 22 - sheet.box.top))

    @property
    def _parts(self) -> BidderSheet:
        sheet = self.table.geometry.bidder_sheet(self.view.rules.no_trump != "none")
        return BidderSheet(*(part.move(0, 130) for part in sheet))

    def build_decision(self) -> None:
        choices = self.view.rules.trump_choices
        add_trump_buttons(
            self, self._parts.suits, choices, None, lambda suit: self.table.propose(Trump(suit))
        )

    def draw_under(self, canvas: Canvas) -> None:
        if self.sheet:
            canvas.sheet(self.sheet, canvas.theme.edge)
            canvas.text(self.prompt, self._parts.prompt, 31, IVORY, "display", "centre")
