"""The process that kill_game.py kills. It plays in the real scenes, and prints what must not be lost."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from datetime import date
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from game.ai.levels import decide
from game.formats.rulefile import rules_from
from game.storage import household
from game.storage.backup import Backup
from game.storage.home import Home
from game.storage.rulebook import Rulebook, renamed
from game.storage.settings import Settings
from scenes import routes
from scenes.app import App
from scenes.table.sitdown.start import next_game, sit_down
from scenes.table.table_scene import TableScene

DAY = date(2027, 1, 31)
FAMILY = "Mamá ♥"
KILLED = 9  # the exit status
ENTER = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def die_before_step(number: int) -> None:
    """End with no tidying, just before some SQL statement is run, or some file is renamed or removed."""
    steps, connect = count(), sqlite3.connect

    def step(*__: object) -> None:
        if next(steps) == number:
            os._exit(KILLED)

    def watched(*args: Any, **options: Any) -> sqlite3.Connection:
        db: sqlite3.Connection = connect(*args, **options)
        db.execute("PRAGMA cache_spill = 1")  # so that a transaction is half in the file when it is cut off
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(step)
        return db

    patch("sqlite3.connect", watched).start()
    sys.addaudithook(lambda event, __: step() if event in ("os.rename", "os.remove") else None)


def play(app: App) -> Iterator[int]:
    """Club takes the player's turns, and Enter does the rest. Gives the cards left to play in each frame."""
    told = None
    while True:
        scene = app.scene
        if not isinstance(scene, TableScene):
            app.advance(0.8, ENTER)
            continue
        session = scene.table.session
        record, view = session.record, session.shown_view.view
        if record is not told:
            told = record
            game = f"{record.sitting.day}/{record.actions[0]}" if record.sitting.day else ""
            print("game", len(record.actions), game or record.sitting.deal_number, flush=True)
        yield len(view.hand) if view.trump else sys.maxsize
        if scene.table.my_turn:
            scene.table.act(decide(session.view_to_act(), "club"))
        app.advance(0.8, ENTER if scene.name in ("score", "result") else [])


def at_the_table(app: App, where: str, arm: Callable[[], None]) -> None:
    if where == "match":
        routes.road(app, play=True)
    elif where == "day":
        routes.daily(app, DAY)
    else:
        sit_down(app, app.autosave.record or next_game(app))
    frames = play(app)
    next(left for left in frames if where in ("game", "day") or left == 0)
    arm()
    for __ in frames:
        pass


def in_the_editor(app: App, arm: Callable[[], None]) -> None:
    """Raise the target, and choose Save and use, again and again."""

    def press(name: str) -> None:
        next(control for control in app.scene.controls if control.name == name).action()

    book = Rulebook(app.home)
    saved = book.named(FAMILY) or book.save(renamed(rules_from({}), FAMILY))
    arm()
    while True:
        routes.house_rules(app, saved)
        for name in "edit", "target", "use":
            press(name)
        app.close_all()
        saved = Rulebook(app.home).sets[0]
        app.home.flush()
        print("rules", saved.rules.target, "saved", flush=True)


def main() -> None:
    where, folder, step = sys.argv[1:]

    def arm() -> None:
        die_before_step(int(step))
        print("armed", flush=True)

    if where in ("upgrade", "restore"):
        (
            import_module("game.storage.old_folder"),
            import_module("filelock"),
        )  # no kill is spent on loading these
        arm()
        home = Home(Path(folder), saves=False)
        if where == "restore":
            household.restore(home, Backup(home.folder.parent / "backup"))
        print("done", flush=True)
        return
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    rules = rules_from({"target": 100_000} if where == "game" else {"hands": 1})
    settings = Settings(rules, partner="club", speed="instant", language="en", sound=False)
    app = App(Home(Path(folder)), settings, (960, 600))
    in_the_editor(app, arm) if where == "editor" else at_the_table(app, where, arm)


if __name__ == "__main__":
    main()
