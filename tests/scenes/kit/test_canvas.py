import pygame
from pygame import FRect, Surface

from game.home.settings import Settings
from scenes.kit.canvas import Canvas
from scenes.kit.theme import theme_for


def test_a_part_is_worked_out_again_only_when_its_arguments_change_and_always_shown():
    pygame.font.init()
    canvas, drawn = Canvas(Surface((1024, 640)), theme_for(Settings())), []

    def label(canvas, words):
        drawn.append(words)
        canvas.text(words, FRect(0, 0, 400, 60))

    def frame(words):
        canvas.begin()
        canvas.part("label", label, words)
        return canvas.finish(), [each.text for each in canvas.words]

    assert [frame("Pass"), frame("Pass"), frame("85")] == [
        (True, ["Pass"]),
        (False, ["Pass"]),
        (True, ["85"]),
    ]
    assert drawn == ["Pass", "85"]
