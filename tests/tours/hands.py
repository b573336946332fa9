"""A hand from its auction to the game's end, at three to six seats and under the rules that show."""

import pygame

from game.core.actions import MOON, Bid, Discard
from game.core.cards import NoTrump
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

LONG_NAMES = ("Maximiliana Wo", "Wilhelmina Mae", "Bartholomew Jr", "Guadalupe Marí")
SWITCHES = {"hold": True, "no_trump": "high-or-low", "discarded_counters_shown": True, "sweep_bonus": 50}


def tour(player):
    bonuses = {"last_trick_bonus": 10, "trick_points": 2, "most_tricks_bonus": 20}
    for name, game in (
        ("four", rules()),
        ("five", rules(preset="five-player", call_own=False)),
        ("six", rules(players=6, moon=400, no_counter_redeal=True, **bonuses)),
        ("three", rules(preset="three-player")),
        ("switches", rules(**SWITCHES, hands=1)),
    ):
        player.app.change(names=LONG_NAMES if name in ("six", "switches") else ("",) * 4)
        for stop in _hand(player, game):
            yield f"{name}-{stop}"
    player.app.change(names=("",) * 4)
    player.sit(
        record_of(rules(hold=True, going_out="must-bid"), "bid 70", "pass", dealer=1, scores=(310,) * 4)
    )
    player.key(pygame.K_1, unicode="1")
    yield "hold"
    game = rules(first_lead="bidder")
    deal = deal_with(game, "ROOK G14 G13 G12 G11 G10 R14 R13 B14", widow="Y5 Y6 Y7 Y8 Y9")
    player.sit(record_of(game, "bid 120", "trump G", Discard(deal.widow), deal=deal))
    yield "claim"


def _readout(player, stop):
    """The longest notice that a player can ask for."""
    player.key(pygame.K_1, unicode="1")
    assert player.table.notice
    yield f"{stop}-readout"
    player.table.notice = ""


def _hand(player, game):
    scores = tuple(
        game.target + 999 * (seat == 0 or (game.teams == "fixed" and seat % 2 == 0)) for seat in game.seats
    )
    others = ["pass"] * (game.players - 2)
    player.sit(record_of(game, f"bid {game.min_bid}", *others, dealer=0, scores=scores))
    yield "bid"
    yield from _readout(player, "bid")
    player.table.propose(Bid(MOON if game.moon else game.max_bid))
    if game.no_trump != "none":
        player.settle().click(NoTrump.LOW)
        for card in [card for card in player.table.hand if game.points[card]][:3]:
            player.click_card(card)
    seen = set()
    while player.at != "result":
        if player.table.my_turn or player.at == "score":
            view, aside = player.table.view, player.table.overrides.aside
            stop = player.at + ("-aside" if len(aside) == game.widow else "")
            late = len(view.tricks) > 2 and (view.trick.cards or len(view.hand) < 3)
            if stop not in seen and (player.at != "play" or late):
                seen.add(stop)
                player.settle()
                yield stop
                if stop in ("widow", "play") and game.players in (3, 6):
                    yield from _readout(player, stop)
                for key in {"play": "l", "score": "asl"}.get(stop, ""):
                    player.key(ord(key))
                    yield f"{stop}-{key}"
                    player.key(pygame.K_ESCAPE)
        player.hurry_on()
    player.settle()
    yield "result"
