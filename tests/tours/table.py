"""The menu's pages."""

import pygame

from tests.support.tables import rules
from tests.support.window import record_of


def tour(player):
    player.settle()
    yield "menu"
    player.click("more")
    player.click("settings")
    for tab in ("game", "table", "seeing", "names"):
        player.click(tab)
        yield f"settings-{tab}"
    player.key(pygame.K_F1)
    for tab in ("Everywhere", "At the table", "With the coach"):
        player.click(tab)
        yield f"keys-{tab}"
    for scene in ("about", "howto"):
        player.app.close_all()
        player.click("more")
        player.click(scene)
        yield scene
    player.sit(record_of(rules()))
    player.leave_table()
    yield "menu-continue"
    player.click("new")
    player.click("play")
    yield "leave-your-game"
