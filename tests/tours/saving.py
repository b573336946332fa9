"""Quitting while the disk refuses a game and a setting."""

import pygame

from tests.support.shelves import short_game
from tests.support.store import refusing_writes


def tour(player):
    player.app.change(volume=50)
    with refusing_writes(player.app.home):
        player.app.autosave.save(short_game().until(9))
        player.app.change(volume=60)
        player.step(pygame.Event(pygame.QUIT))
        yield "unsaved"
