"""The first launch, New game, the pause menu, and what spares a click."""

import pygame

from game.core.actions import Discard
from scenes.menu.welcome import offer_first_lesson
from scenes.table.sitdown.start import sit_down
from tests.support.shelves import answer_here, short_game
from tests.support.store import shelve
from tests.support.tables import deal_with, rules
from tests.support.window import record_of


def tour(player):
    player.settle()
    yield "menu"
    offer_first_lesson(player.app)
    player.settle()
    yield "welcome"
    player.key(pygame.K_ESCAPE)
    answer_here(player.app.worker)
    shelve(player.app.home, short_game(), regulars=("", "jay", "owl", "rabbit"))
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
    player.app.change(speed="normal")
    for name, game in ("many", rules(preset="full-deck", moon=500)), ("few", rules(min_bid=105)):
        player.sit(record_of(game))
        yield f"{name}-bids"
    player.click("pass")
    player.app.change(speed="instant")
    player.settle()
    yield "take-back"
    player.app.change(speed="normal", always_play_out=True)
    game = rules(first_lead="bidder")
    deal = deal_with(game, "", "ROOK G14 G13 G12 G11 G10 G9 G8 G7", widow="Y5 Y6 Y7 Y8 Y9")
    table = sit_down(player.app, record_of(game, "pass", "bid 120", "trump G", deal=deal))
    table.act(Discard(deal.widow))
    while not table.banner:
        player.app.advance(0.1, [])
    for __ in range(8):
        player.wait(0.1)
    yield "hands-shown"
