import pygame
from pygame import FRect, Surface

from game.storage.settings import Settings
from scenes.kit.canvas import Canvas
from scenes.stage import appearance_for


def test_a_part_is_worked_out_again_only_when_its_arguments_change_and_always_shown():
    pygame.font.init()
    canvas, drawn = Canvas(Surface((1024, 640)), appearance_for(Settings())), []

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


def test_a_part_that_lags_starts_to_change_one_frame_late_and_then_keeps_up():
    pygame.font.init()
    canvas = Canvas(Surface((1024, 640)), appearance_for(Settings()))

    def label(canvas, words):
        canvas.text(words, FRect(0, 0, 400, 60))

    def frame(words):
        canvas.begin()
        canvas.part("label", label, words, lags=True)
        return canvas.words[0].text + "…" * canvas.unfinished

    assert [frame(words) for words in "00112334"] == ["0", "0", "0…", "1", "2", "3", "3", "3…"]


def test_the_areas_handed_to_the_screen_hold_every_pixel_that_changed_and_little_else():
    canvas = Canvas(Surface((1024, 640)), appearance_for(Settings()))

    def frame(*places):
        canvas.begin()
        canvas.rule(FRect(0, 0, 1728, 1080), "#004400")
        for x in places:
            canvas.rule(FRect(x, 100, 50, 50), "#ffffff")
        canvas.finish()

    frame(100)
    canvas.take_painted()
    screen = canvas.surface.copy()
    frame(400, 400)
    frame(400, 430, 800)
    areas = canvas.take_painted()
    for area in areas:
        screen.blit(canvas.surface, area, area)
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(canvas.surface, "RGB")
    assert sum(area.width * area.height for area in areas) < 1024 * 640 / 20
    assert canvas.take_painted() == []
