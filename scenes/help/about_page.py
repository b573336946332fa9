"""What this game is, and whose work it rests on."""

from pygame import FRect

from game.about import TITLE, TRADEMARK, VERSION
from game.core.cards import ROOK
from game.core.rules import Rules
from game.language import _
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas
from scenes.kit.page import Page
from scenes.stage import Stage


class AboutScene(Page):
    stage: Stage

    @property
    def title(self) -> str:
        return f"{TITLE} {VERSION}"

    @property
    def panel(self) -> FRect:
        return self.body.move_to(width=self.body.width - 470)

    def build_page(self) -> None:
        paragraphs = (
            _("The computer never cheats. It is given only what a person in its seat could see."),
            _("The game never uses the internet. Your games and settings are kept in {folder}").format(
                folder=self.stage.home.folder
            ),
            _("It is free software under the MIT license, made with Python, pygame-ce and pygame_gui."),
            _("The typefaces are Lexend and Fraunces, under the SIL Open Font License."),
            _(TRADEMARK),
        )
        pages = self.stage.canvas.pages("\n\n".join(paragraphs), *self.panel.inflate(-90, -60).size)
        self.shown = pages[self.pager.build(self.dial, len(pages))]

    def draw_page(self, canvas: Canvas) -> None:
        canvas.panel(self.panel, radius=22)
        canvas.text(self.shown, self.panel.inflate(-90, -60), wrap=True)
        Deck(Rules(), self.stage.settings).draw(
            canvas, ROOK, (self.body.right - 200, self.body.centery), 320, 6
        )
