"""Time the launch, and each page that reads the stored games, with 50,000 of them and with none."""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from msgspec.structs import replace

from game.ai.levels import LEVELS, RULE_BASED, decide
from game.core.actions import Action
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.view import view_of
from game.formats.record import Record
from game.formats.rulefile import presets, table_of
from game.live.session import new_record, seating
from game.stats import digest
from game.stats.derived import opened
from game.storage.games import StoredGame, outcome
from game.storage.home import Home
from game.storage.players import new_id
from game.storage.settings import Settings
from scenes import routes

RULE_SETS = ("kentucky", "kentucky", "kentucky", "tournament", "one-high", "call-partner")


def played(rules: Rules, number: int, level: str = "club") -> Record:
    """A whole game in which Club sits in the player's seat."""
    record = new_record(rules, seating(rules, "club", level), number)
    state, deals = new_game(rules, record.dealer), 0
    actions: list[Action] = []
    while not state.winners:
        if state.to_act is None:
            actions.append(numbered_deal(rules, number, deals))
            deals += 1
        else:
            own = level if state.to_act % 2 and level in RULE_BASED else "club"
            actions.append(decide(view_of(state, state.to_act), own))
        state, __ = apply(state, actions[-1])
    return replace(record, actions=tuple(actions))


def _started(index: int, count: int) -> datetime:
    return datetime(2026, 12, 1) - timedelta(hours=3 * (count - index))


def fill(home: Home, count: int, distinct: int) -> None:
    """`count` games, three hours apart. Playing them is slow, so `distinct` of them go round."""
    rng = random.Random(1)
    games = [
        played(presets()[rng.choice(RULE_SETS)], number, rng.choice(LEVELS)) for number in range(distinct)
    ]
    summaries = [digest.summarise("", game, game.replay(), 0) for game in games]
    outcomes = [outcome(game, "") for game in games]
    home.update_player(home.player)
    with home.changing() as db:
        for index in range(count):
            game, when = games[index % distinct], _started(index, count)
            sitting = replace(game.sitting, started=when.isoformat(), deal_number=index)
            record = replace(game, sitting=sitting)
            StoredGame(home.player.id, new_id(), "", home.stamp(), outcomes[index % distinct], record).write(
                db
            )
    with opened(home.whose) as derived:  # as the first visit would leave them, only sooner
        for index, row in enumerate(derived.rows("TRUE ORDER BY played")):
            minute = _started(index, count).isoformat(timespec="minutes")
            summary = replace(summaries[index % distinct], cards=index, when=minute)
            derived.put("summary", row.number, f"{digest.VERSION}/{row.played}", summary)
        for game, summary in zip(games, summaries, strict=True):
            derived.put("rules", summary.rules, "", table_of(game.rules))


def launch(folder: Path) -> Any:
    from scenes.app import App

    app = App(Home(folder), Settings(sound=False, language="en"), (1920, 1080))
    app.step(app.window.frame_seconds, [])
    return app


def launch_seconds(folder: Path) -> float:
    start = time.process_time()
    app = launch(folder)
    seconds = time.process_time() - start
    app.shut()
    return seconds


def open_page(app: Any, route: Callable[[Any], None]) -> tuple[float, float]:
    """The seconds until a page has all that it shows: on the clock, and of both processes' processor time."""

    def used() -> float:
        return time.process_time() + sum(sum(it.cpu_times()[:2]) for it in psutil.Process().children())

    app.close_all()
    start, before = time.perf_counter(), used()
    route(app)
    while any((app.step(app.window.frame_seconds, []), app.grade(), app.worker.busy, app.grader.working)):
        if getattr(app.scene, "standing", None):  # it is shown at once, and grading goes on behind it
            break
        time.sleep(app.window.frame_seconds)
    return time.perf_counter() - start, used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--distinct", type=int, default=100)
    parser.add_argument("--folder", type=Path, help="keep the games here, and use any that are there already")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as scratch:
        full, empty = args.folder or Path(scratch, "full"), Path(scratch, "empty")
        for folder, count in (full, args.games), (empty, 0):
            if not Home(folder).last_played:
                fill(Home(folder), count, args.distinct if count else 0)
        times = [[launch_seconds(folder) for folder in (empty, full)] for __ in range(15)]
        none, many = (1000 * median(column) for column in zip(*times, strict=True))
        print(
            f"Opening the store and drawing the menu: {none:.1f} ms of CPU with no games, {many:.1f} with all"
        )
        app = launch(full)
        app.grader.able = False  # grading would use the worker's spare time, and be counted
        print(
            "Adding up every game, once: {:.1f} s, {:.1f} s of CPU".format(*open_page(app, routes.statistics))
        )
        for name in "my_games", "statistics", "feats", "rating", "new_game", "same_deal":
            visits = [open_page(app, getattr(routes, name)) for __ in range(5)]
            print("{:11} {:.2f} s, {:.2f} s of CPU".format(name, *map(median, zip(*visits, strict=True))))
        app.shut()


if __name__ == "__main__":
    main()
