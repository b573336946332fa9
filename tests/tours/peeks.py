"""The last trick, the bidder's own discard, and the offer to play a settled hand out, on plain cards."""

import pygame

from game.ai.levels import decide
from game.core.actions import Discard
from tests.support.tables import deal_with, rules
from tests.support.window import record_of


def tour(player):
    player.app.change(plain_faces=True)
    for name, preset in ("four", "kentucky"), ("five", "five-player"):
        game = rules(preset=preset, first_lead="bidder")
        player.sit(record_of(game, f"bid {game.max_bid}", dealer=game.players - 1))
        while not player.table.view.tricks:
            if player.table.view.trump is None or player.table.my_turn:
                player.table.act(decide(player.table.session.view_to_act(), "club"))
            player.settle()
        for key, stop in ("6", "last-trick"), ("7", "discard"):
            player.key(ord(key), unicode=key)
            for __ in range(8):
                player.wait(0.1)
            yield f"{name}-{stop}"
            player.key(pygame.K_SPACE)
    game = rules(first_lead="bidder")
    deal = deal_with(game, "", "ROOK G14 G13 G12 G11 G10 G9 G8 G7", widow="Y5 Y6 Y7 Y8 Y9")
    player.sit(record_of(game, "pass", "bid 120", "trump G", Discard(deal.widow), deal=deal))
    yield "play-it-out"
