"""The menu's pages, and a hand under three rule sets."""

import pygame

from game.core.actions import MOON, Bid, Discard
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

TO_MEND = {
    "four-bid", "four-widow", "four-widow-aside", "four-play", "four-play-g", "four-score",
    "four-result", "five-bid", "five-widow", "five-widow-aside", "five-call", "five-play",
    "five-play-l", "five-score", "five-result", "six-bid", "six-widow", "six-widow-aside",
    "six-play", "six-play-l", "six-score", "six-result", "three-bid", "three-widow",
    "three-widow-aside", "three-play", "three-score", "three-result", "claim", "menu-continue",
    "four-play-l",
}  # fmt: skip


def tour(player):
    player.settle()
    yield "menu"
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
        player.click(scene)
        yield scene
    six = rules(players=6, moon=400, no_counter_redeal=True, last_trick_bonus=10)
    for name, game in (
        ("four", rules()),
        ("five", rules(preset="five-player")),
        ("six", six),
        ("three", rules(preset="three-player")),
    ):
        for stop in _hand(player, game):
            yield f"{name}-{stop}"
    yield from _claim_and_leave(player)


def _hand(player, game):
    scores = tuple(
        game.target + 999 * (seat == 0 or (game.teams == "fixed" and seat % 2 == 0)) for seat in game.seats
    )
    others = ["pass"] * (game.players - 2)
    player.sit(record_of(game, f"bid {game.min_bid}", *others, dealer=0, scores=scores))
    yield "bid"
    player.click("bid")
    if player.settle().at == "bid":
        player.table.propose(Bid(MOON if game.moon else game.max_bid))
    seen = set()
    while player.at != "result":
        if player.table.my_turn or player.at == "score":
            view, aside = player.table.view, player.table.overrides.aside
            stop = player.at + ("-aside" if len(aside) == game.widow else "")
            if stop not in seen and (player.at != "play" or (view.tricks and view.trick.cards)):
                seen.add(stop)
                player.settle()
                yield stop
                for key in {"play": "lwg", "score": "a"}.get(stop, ""):
                    player.key(ord(key))
                    yield f"{stop}-{key}"
                    player.key(pygame.K_ESCAPE)
        player.hurry_on()
    player.settle()
    yield "result"


def _claim_and_leave(player):
    game = rules(first_lead="bidder")
    deal = deal_with(game, "ROOK G14 G13 G12 G11 G10 R14 R13 B14", widow="Y5 Y6 Y7 Y8 Y9")
    player.sit(record_of(game, "bid 120", "trump G", Discard(deal.widow), deal=deal))
    yield "claim"
    player.leave_table()
    yield "menu-continue"
    player.click("new")
    player.click("play")
    yield "leave-your-game"
