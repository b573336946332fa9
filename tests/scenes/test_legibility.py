"""The tours' checks do find what they look for."""

from pygame import FRect

from game.core.cards import ROOK
from game.core.rules import Rules
from scenes.cardview import Deck
from scenes.kit.scene import Scene
from tests.support import legibility


class Faulty(Scene):
    def build(self):
        self.button(FRect(900, 100, 300, 90), "Pass", self.back)

    def draw(self, canvas):
        canvas.text("Amarillo", FRect(0, 900, 150, 90))
        canvas.text("Stays small", FRect(900, 900, 600, 90), 30 / canvas.theme.text_scale)
        Deck(Rules(), self.stage.settings).draw(canvas, ROOK, (300, 300), 200)

    def draw_over(self, canvas):
        canvas.panel(FRect(250, 150, 800, 200))


def test_shrunken_text_and_covered_things_are_found(player):
    me = player(text_size=150)
    me.app.push(Faulty(me.app))
    me.step()
    assert legibility.shrunk_text(me.app.canvas) == ["shrunk: 'Amarillo'"]
    assert [fault.split(",")[0] for fault in legibility.covered(me.app)] == [
        "a card is covered",
        "'Pass' is covered",
    ]
    assert any("Stays small" in fault for fault in legibility.at_usual_size(me.app))


def test_a_small_target_is_found(player):
    me = player()
    assert legibility.small_targets(me.scene) == []
    me.scene.button(FRect(0, 0, 300, 64), "Thin", print)
    assert legibility.small_targets(me.scene) == ["too small for a finger: 'Thin', 43 pixels"]
