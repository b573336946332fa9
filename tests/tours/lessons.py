import pygame

from game.core.actions import Pass
from game.core.cards import Colour
from scenes import routes
from tests.support.learner import make


def tour(player):
    routes.lessons(player.app)
    player.settle()
    yield "lessons"
    player.click("widow")
    player.settle()
    yield "lesson-pointing"
    player.click("next")
    player.settle()
    yield "lesson-trump"
    player.click(Colour.GREEN)
    player.settle().click("next")
    player.settle()
    yield "lesson-discard"
    player.key(pygame.K_ESCAPE)
    player.click("bidding")
    for __ in range(3):
        player.settle().click("next")
    player.settle()
    yield "lesson-bid"
    make(player, Pass())
    yield "lesson-played-out"
    player.key(pygame.K_ESCAPE)
    player.click("hand-count")
    for __ in range(5):
        player.settle().click("next")
    player.settle()
    yield "lesson-drill"
    make(player, Pass())
    yield "lesson-drill-missed"
