"""A full-window scene with a title and a way back."""

from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas, columns
from scenes.kit.scene import Scene
from scenes.kit.theme import IVORY, LARGE, TITLE

WIDTH = 1600


class Page(Scene):
    """Fill in `title`, `build_page` and `draw_page`, and keep within `body` and `footer`."""

    tab = ""

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def header(self) -> FRect:
        return FRect(self.area.centerx - WIDTH / 2, self.area.centery - 510, WIDTH, 110)

    @property
    def body(self) -> FRect:
        return FRect(self.header.x, self.header.bottom + 20, WIDTH, 760)

    @property
    def footer(self) -> FRect:
        """The room to the right of the Back button."""
        return FRect(self.body.x + 324, self.body.bottom + 30, WIDTH - 324, 80)

    def tabs(self, labels: dict[str, str]) -> None:
        """Add a button beside the title for each tab. `tab` names the one that is open."""
        row = FRect(self.header.x + 500, self.header.y + 16, self.header.width - 500, 80)
        for (tab, label), box in zip(labels.items(), columns(row, len(labels), 18), strict=True):
            style = "chosen" if tab == self.tab else "plain"
            self.button(box, label, partial(self._turn_to, tab), name=tab, style=style, size=LARGE)

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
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
