"""The first launch, New game and the pause menu."""

import pygame

from scenes.learning.welcome import offer_first_lesson
from tests.support.shelves import answer_here, short_game, store
from tests.support.tables import rules


def tour(player):
    player.settle()
    yield "menu"
    offer_first_lesson(player.app)
    player.settle()
    yield "welcome"
    player.key(pygame.K_ESCAPE)
    answer_here(player.app.worker)
    store(player.app.home.games, "won", short_game(), regulars=("", "jay", "owl", "rabbit"))
    player.click("new")
    player.settle()
    yield "new-game"
    player.click(2)
    yield "partner"
    player.click("wren")
    player.click(1)
    player.click("level")
    yield "opponent"
    player.click("rabbit")
    for name, game in ("three", rules(preset="three-player")), ("six", rules(players=6, hands=8)):
        player.app.change(rules=game)
        player.scene.rebuild()
        player.step()
        yield f"new-game-{name}"
    player.app.change(rules=rules())
    player.click("play")
    player.settle().key(pygame.K_ESCAPE)
    yield "pause"
