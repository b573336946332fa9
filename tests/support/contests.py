"""Quick roads and days for the tests."""

from datetime import date

from msgspec.structs import replace

from game.ai.levels import decide
from game.contests import daily
from game.contests.days import save_name
from game.contests.road import TABLES
from game.storage.autosave import Autosave
from game.storage.honors import ROAD_GAMES, RoadGame
from tests.support.shelves import answer_here

DAY = date(2026, 9, 30)


def without_compiled_players(monkeypatch):
    monkeypatch.setattr("game.live.lineup.available_levels", lambda: ("beginner", "club"))


def walk(home, matches, *games):
    """So many matches won with Owl, and then these games of the next."""
    results = [(match, True) for match in range(matches) for __ in range(2)]
    for key in home.all(ROAD_GAMES):
        home.delete(ROAD_GAMES, key)
    for number, (match, won) in enumerate(results + [(matches, won) for won in games]):
        home.put(
            ROAD_GAMES, str(number), RoadGame(match // len(TABLES) + 1, match % len(TABLES) + 1, won, "owl")
        )


def store_day(home, day, hands=daily.HANDS, rules=daily.RULES, like="cardinal"):
    """The player's first hands, played as a regular would."""
    day = daily.Day(day, rules)
    for hand in range(hands):
        record = replace(daily.dealt(day, hand), actions=daily.play_for(day, hand, like).actions)
        Autosave(home, save_name(day, hand)).save(record)


def play_until(me, *scenes, moves=None):
    """Club takes the player's turns, and Enter does the rest. Little is painted."""
    answer_here(me.app.worker)
    for __ in range(20_000):
        if me.at in scenes or moves == 0:
            me.step()
            return
        if me.table.my_turn:
            me.table.act(decide(me.table.session.view_to_act(), "club"))
            moves = moves and moves - 1
        elif me.at == "score" and me.scene.settled:
            me.hurry_on()
        me.app.advance(0.5, [])
    raise AssertionError(f"stuck at {me.at}")
