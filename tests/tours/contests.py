"""The menu of somebody who plays most evenings, the road, a day's deals and the feats."""

from datetime import timedelta

import pygame
import pytest

from game.contests.road import TABLES
from game.stats.feat_words import news_of
from scenes import routes
from scenes.road.keepsake import KeepsakeScene
from scenes.table.sitdown.start import sit_down
from tests.support.contests import DAY, play_until, store_day, walk, without_compiled_players
from tests.support.shelves import answer_here, short_game
from tests.support.store import shelve
from tests.support.tables import rules


def tour(player):
    with pytest.MonkeyPatch.context() as patch:
        without_compiled_players(patch)
        patch.setattr("game.live.session.fresh_number", lambda: 7)
        answer_here(player.app.worker)
        yield from _road(player)
        yield from _day(player)
        yield from _feats(player)


def _road(player):
    app = player.app
    for name, matches, games in ("won", 6, ()), ("lost", 2, (False, False)), ("leading", 4, (True,)):
        walk(app.home, matches, *games)
        app.close_all()
        player.settle()
        yield f"menu-{name}"
        routes.road(app)
        player.settle()
        yield f"road-{name}"
    app.change(rules=rules(hands=1))
    for place in TABLES:
        player.click(place)
        player.settle()
        yield f"place-{place}"
        if place == "fair":
            player.click("play")
            yield "give-up"
            app.close()
        app.close()
    player.click("play")
    player.click("play")
    play_until(player, "play", moves=3)
    player.settle()
    yield "match-table"
    play_until(player, "result")
    player.settle()
    yield "match-result"
    for place in TABLES[1], TABLES[-1]:
        app.close_all()
        app.push(KeepsakeScene(app, place, "owl"))
        player.settle()
        yield f"keepsake-{place}"
    player.click("go on")
    for turn in range(len(player.scene.script)):
        if turn in (0, 3, 7, 8):
            player.step()
            yield f"ending-{turn}"
        player.click("go on")
    app.close_all()
    app.change(rules=rules())
    player.click("more")
    yield "more"
    app.close_all()
    player.key(pygame.K_ESCAPE)
    yield "quit"
    app.close_all()


def _day(player):
    app = player.app
    routes.daily(app, DAY)
    player.step()
    yield "day-fresh"
    player.click("play")
    play_until(player, "score")
    player.settle()
    yield "day-score"
    play_until(player, "day")
    player.settle()
    yield "day-begun"
    app.close_all()
    store_day(app.home, DAY)
    store_day(app.home, DAY - timedelta(2), hands=2)
    routes.daily(app, DAY)
    player.settle().click("copy")
    yield "day-done"
    player.click(("jay", 1))
    player.settle()
    yield "day-replay"
    app.close()
    player.click("calendar")
    yield "calendar"
    app.close_all()


def _feats(player):
    game = next(game for game in map(short_game, range(4, 12)) if 0 in game.replay().winners)
    sit_down(player.app, game.until(len(game.actions) - 1))
    play_until(player, "result")
    player.table.tell(news_of(["last-trick-set"]))
    player.step()
    yield "new-feat"
    player.app.close_all()
    for number in 1, 2, 3:
        shelve(player.app.home, short_game(number), regulars=("", "jay", "owl", "rabbit"))
    routes.feats(player.app)
    for tab in "feats", "bests", "regulars":
        player.settle().click(tab)
        yield tab
