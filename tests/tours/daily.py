"""A day's deals in a large family with rules of its own, and the month's standings."""

import pytest

from game.contests import days
from game.core.rules import Rules
from game.storage.rulebook import Rulebook, renamed
from scenes import routes
from tests.support.contests import DAY, store_day, without_compiled_players
from tests.support.shelves import answer_here


def tour(player):
    home = player.app.home
    answer_here(player.app.worker)
    rules = Rulebook(home).save(renamed(Rules(target=500), "Domingo con Mamá en la casa del lago")).rules
    days.choose_rules(home, rules)
    for name, hands, like in ("W" * 40, 2, "wren"), ("José", 1, "cardinal"), ("Ann", 2, "jay"):
        home.choose(home.add_player(name))
        store_day(home, DAY, hands, rules, like)
    with pytest.MonkeyPatch.context() as patch:
        without_compiled_players(patch)
        routes.daily(player.app, DAY)
        player.settle()
    for page, __ in enumerate(player.pages(), 1):
        yield f"house-{page}"
    player.click("calendar")
    player.click("standings")
    yield "month"
