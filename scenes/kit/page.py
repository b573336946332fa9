"""A full-window scene with a title and a way back."""

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene
from scenes.kit.theme import IVORY, TITLE

WIDTH = 1600


class Page(Scene):
    """Fill in `title`, `build_page` and `draw_page`, and keep within `body` and `footer`."""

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

    def build_page(self) -> None:
        pass

    def draw_page(self, canvas: Canvas) -> None:
        pass

    def build(self) -> None:
        self.build_page()
        box = FRect(self.body.x, self.footer.y, 300, self.footer.height)
        self.button(box, _("Back"), self.back, name="back", hint=_("Esc"))

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.header, TITLE, IVORY, "display")
        self.draw_page(canvas)
