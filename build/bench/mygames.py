"""Time My games and Statistics in the real window, over a folder of thousands of stored games."""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.ai.levels import LEVELS, RULE_BASED, decide
from game.core.actions import Action
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.view import view_of
from game.formats.record import Record, record_to_json
from game.formats.rulefile import presets
from game.home.folder import Home
from game.home.settings import Settings
from game.live.session import new_record, seating
from game.stats import index as game_index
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


def fill(home: Home, count: int, distinct: int) -> None:
    """`count` games, nine hours apart. Playing them is slow, so `distinct` of them go round."""
    rng = random.Random(1)
    games = [
        played(presets()[rng.choice(RULE_SETS)], number, rng.choice(LEVELS)) for number in range(distinct)
    ]
    home.games.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        game, when = games[index % distinct], datetime(2026, 12, 1, 19, 30) - timedelta(hours=9 * index)
        game = replace(game, sitting=replace(game.sitting, started=when.isoformat()))
        (home.games / f"{when:%Y-%m-%d-%H%M%S}.rook").write_text(record_to_json(game), encoding="utf-8")


def visit(home: Home, route: Callable[[Any], None], ready: Callable[[Any], object]) -> str:
    """Launch, open a scene with no worker running yet, and draw frames until it is ready."""
    from scenes.app import App

    start = time.process_time()
    app = App(home, Settings(sound=False, language="en"), (1920, 1080))
    app.step(app.window.frame_seconds, [])
    launch, start, frames = time.process_time() - start, time.perf_counter(), []
    before = os.times()
    route(app)
    while not ready(app.scene):
        began = time.thread_time()
        app.step(app.window.frame_seconds, [])
        frames.append(1000 * (time.thread_time() - began))
        time.sleep(app.window.frame_seconds)
    seconds = time.perf_counter() - start
    app.shut()
    worker = sum(os.times()[2:4]) - sum(before[2:4])
    frames.sort()
    median, p99 = frames[len(frames) // 2], frames[len(frames) * 99 // 100]
    return (
        f"{seconds:.2f} s ({worker:.2f} s of the worker's CPU); CPU to the menu {1000 * launch:.0f} ms; "
        f"CPU in a frame: median {median:.1f} ms, p99 {p99:.1f} ms, most {frames[-1]:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--distinct", type=int, default=100)
    parser.add_argument("--folder", type=Path, help="keep the games here, and use any that are there already")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

    def indexed(scene: Any) -> bool:
        return bool(scene.answer and not scene.answer.progress.unread)

    with tempfile.TemporaryDirectory() as scratch:
        home, empty = Home(args.folder or Path(scratch, "full")), Home(Path(scratch, "empty"))
        if not home.games.exists():
            fill(home, args.games, args.distinct)
        (home.folder / game_index.FILE).unlink(missing_ok=True)
        visit(empty, routes.my_games, indexed)  # fills the caches that only a first window would pay for
        print("No games:           ", visit(empty, routes.my_games, indexed))
        print("First visit:        ", visit(home, routes.my_games, indexed))
        print("My games, indexed:  ", visit(home, routes.my_games, indexed))
        print("Statistics, indexed:", visit(home, routes.statistics, indexed))


if __name__ == "__main__":
    main()
