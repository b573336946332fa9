"""A full-window scene with a title and a way back."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.base_stage import BaseStage
from scenes.kit.canvas import Canvas, spread
from scenes.kit.controls import button_width
from scenes.kit.pager import Pager
from scenes.kit.scene import Scene
from scenes.kit.theme import IVORY, LARGE, TITLE

WIDTH = 1600


class Page(Scene):
    """Fill in `title`, `build_page` and `draw_page`, and keep within `body` and `footer`."""

    tab = ""

    def __init__(self, stage: BaseStage) -> None:
        super().__init__(stage)
        self.pager = Pager(self)
        self._toolbar_below = False

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def header(self) -> FRect:
        width = min(self.stage.canvas.grown(WIDTH), self.area.width - 56)
        return FRect(self.area.centerx - width / 2, self.area.centery - 510, width, 110)

    @property
    def body(self) -> FRect:
        header, below = self.header, 84 * self._toolbar_below
        return FRect(header.x, header.bottom + 20 + below, header.width, 760 - below)

    @property
    def footer(self) -> FRect:
        """The room to the right of the Back button."""
        return FRect(self.body.x + 324, self.body.bottom + 30, self.body.width - 324, 80)

    @property
    def dial(self) -> FRect:
        """The right end of the footer, for the pager."""
        return self.footer.move_to(width=self.pager.width).move_to(right=self.footer.right)

    @property
    def beside_dial(self) -> FRect:
        """The part of the footer that the pager leaves free."""
        return self.footer.move_to(width=self.footer.width - (self.pager.width + 24) * (self.pager.pages > 1))

    def toolbar(self, widths: Sequence[float]) -> list[FRect]:
        """Boxes of at least these widths, beside the title or else under it. Ask before using `body`."""
        canvas, header = self.stage.canvas, self.header
        left = max(500, canvas.width(self.title, TITLE, "display") + 30)
        row = FRect(header.x + left, header.y + 16, header.width - left, 80)
        self._toolbar_below = sum(widths) + 18 * (len(widths) - 1) > row.width
        if self._toolbar_below:
            row = FRect(header.x, header.bottom + 8, header.width, 76)
        return spread(row, widths, 18)

    def tabs(self, labels: dict[str, str]) -> None:
        """Add a button to the toolbar for each tab. `tab` names the one that is open."""
        boxes = self.toolbar([button_width(self.stage.canvas, label, LARGE - 3) for label in labels.values()])
        for (tab, label), box in zip(labels.items(), boxes, strict=True):
            style = "chosen" if tab == self.tab else "plain"
            self.button(box, label, partial(self._turn_to, tab), name=tab, style=style, size=LARGE - 3)

    def _turn_to(self, tab: str) -> None:
        self.tab, self.pager.page = tab, 0
        self.rebuild()
        self.stage.announced = None  # so that the new tab is read out

    def build_page(self) -> None:
        pass

    def draw_page(self, canvas: Canvas) -> None:
        pass

    def build(self) -> None:
        self.build_page()
        box = FRect(self.body.x, self.footer.y, 300, self.footer.height)
        self.button(box, _("Back"), self.back, name="back", hint=_("Esc"))

    def draw(self, canvas: Canvas) -> None:
        room = self.header
        beside = [control.box.left - 20 for control in self.controls if control.box.colliderect(room)]
        room.width = min([room.right, *beside]) - room.left
        canvas.text(self.title, room, TITLE, IVORY, "display")
        self.draw_page(canvas)
