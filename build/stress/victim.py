"""The process that kill_game.py kills. It plays in the real scenes, and prints what must not be lost."""

import os
import sys
from collections.abc import Callable, Iterator
from datetime import date
from itertools import count
from pathlib import Path

import pygame

from game.ai.levels import decide
from game.formats.rulefile import rules_from
from game.home.folder import Home
from game.home.rulebook import Rulebook, renamed
from game.home.settings import Settings
from scenes import routes
from scenes.app import App
from scenes.table.start import next_game, sit_down
from scenes.table.table_scene import TableScene

DAY = date(2027, 1, 31)
FAMILY = "Mamá ♥"
KILLED = 9  # the exit status
ENTER = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def die_before_write(number: int) -> None:
    """End with no tidying, just before some file is next opened to write, renamed or removed."""
    writes = count()

    def watch(event: str, args: tuple[object, ...]) -> None:
        writing = event in ("os.rename", "os.remove") or (event == "open" and "w" in str(args[1]))
        if writing and "__pycache__" not in str(args[0]) and next(writes) == number:
            os._exit(KILLED)

    sys.addaudithook(watch)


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

    book = Rulebook(app.home.rules)
    saved = book.named(FAMILY) or book.save(renamed(rules_from({}), FAMILY))
    arm()
    while True:
        routes.house_rules(app, saved)
        for name in "edit", "target", "use":
            press(name)
        app.close_all()
        saved = Rulebook(app.home.rules).sets[0]
        print("rules", saved.rules.target, "saved", flush=True)


def main() -> None:
    where, folder, write = sys.argv[1:]
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    rules = rules_from({"target": 100_000} if where == "game" else {"hands": 1})
    settings = Settings(rules, partner="club", speed="instant", language="en", sound=False)
    app = App(Home(Path(folder)), settings, (960, 600))

    def arm() -> None:
        die_before_write(int(write))
        print("armed", flush=True)

    in_the_editor(app, arm) if where == "editor" else at_the_table(app, where, arm)


if __name__ == "__main__":
    main()
