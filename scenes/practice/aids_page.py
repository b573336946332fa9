"""The aids' switches, over the table."""

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.scene import Scene
from scenes.kit.theme import HEADING, IVORY
from scenes.practice.aids import add_switches, draw_about
from scenes.stage import Stage


class AidsScene(Scene):
    stage: Stage
    covers = False

    @property
    def box(self) -> FRect:
        return box_at(self.area.center, 1200, 960)

    @property
    def switches(self) -> FRect:
        return FRect(self.box.x + 50, self.box.y + 124, self.box.width - 100, 700)

    def build(self) -> None:
        add_switches(self.stage, self, self.switches)
        box = box_at((self.box.centerx, self.box.bottom - 82), 440, 84)
        self.button(box, _("Back"), self.back, name="back", hint=_("Esc"), style="primary")

    def draw(self, canvas: Canvas) -> None:
        canvas.sheet(self.box)
        title = FRect(self.box.x + 50, self.box.y + 26, self.box.width - 100, 80)
        canvas.text(_("Aids"), title, HEADING, IVORY, "display")
        draw_about(self, canvas, self.switches)
