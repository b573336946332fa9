"""Opening the window for `rook`, `rook daily` and `rook watch`, and closing it tidily whatever happens."""

import json
import os
import sys
import traceback
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, Literal

import pygame
from msgspec.structs import replace

from game.about import TITLE
from game.ai.levels import require_level
from game.cli.commands import refuse
from game.error_log import log_error, log_to, logged
from game.errors import BadInput
from game.formats.record import read_record
from game.formats.rulefile import find_rules
from game.language import _
from game.live.lineup import settings_for_all
from game.storage.folder import home_folder
from game.storage.home import Home
from game.storage.one_window import OneWindow, Request
from scenes import routes
from scenes.app import App
from scenes.stage import use_language
from scenes.table.sitdown.start import next_game, sit_down
from scenes.waiting import WaitingWindow


def play(args: Namespace) -> int:
    status = 0

    def session(app: App) -> None:
        nonlocal status
        app.speech.look_for_reader()
        app.deal_number = args.seed
        if args.file:
            try:
                app.play(read_record(args.file), ask=False)
            except BadInput as error:
                # One line for a terminal, and a dialog for a double click, if there is a screen to show it.
                status = refuse(error)
                app.refuse_file(error)
                app.running = pygame.display.get_driver() not in ("dummy", "offscreen")
        elif args.new:
            sit_down(app, next_game(app))
        elif len(app.home.players) > 1 and args.player is None:
            routes.who_is_playing(app)
        else:
            routes.greet(app)
        if args.trace:
            from scenes.trace import Trace  # which loads the table

            app.run(Trace(app, Path(args.trace)).after_frame)
        else:
            app.run()

    file = os.fsencode(Path(args.file).absolute()) if args.file else b""
    return _in_window(args, session, Request(file)) or status


def daily(args: Namespace) -> int:
    from scenes.daily.day_page import DayScene

    def session(app: App) -> None:
        app.speech.look_for_reader()
        app.push(DayScene(app, args.day, app.home.flags.get("rules")))
        app.run()

    return _in_window(args, session, Request(day=args.day))


def watch(args: Namespace) -> int:
    from scenes.watch_command import Watcher

    def session(app: App) -> None:
        app.home.notices.clear()  # nobody is there to answer a dialog
        app.deal_number = args.seed
        watcher = Watcher(app, args.hands, Path(args.screenshots) if args.screenshots else None)
        app.run(watcher.after_frame)
        figures = watcher.figures()
        words = "Hands: {hands}. Frames: {frames}. Work in a frame: {frame_ms_p50} ms, p99 {frame_ms_p99} ms."
        print(json.dumps(figures) if args.json else words.format(**figures))

    return _in_window(args, session, None)


def _in_window(args: Namespace, session: Callable[[App], None], request: Request | None) -> int:
    """`request` is for a window that is open already. With none, this opens beside it, and saves nothing."""
    if args.level:
        require_level(args.level)
    flags = {
        "rules": args.rules and find_rules(args.rules),
        "speed": args.speed,
        "language": args.lang,
        "full_screen": False if args.size else None,
    }
    use_language(args.lang or "system")  # for what must be said if the store cannot be opened
    log_to(log := home_folder() / "error.log")
    window = OneWindow(home_folder())
    if request and not window.claim_or_ask(request):
        return _already_open(request, window.answered)
    try:
        return _run(
            args, _open_home(args, watching=not request), flags, session, window if request else None, log
        )
    finally:
        window.release()


def _already_open(request: Request, came_forward: bool) -> int:
    if request.file:
        read_record(os.fsdecode(request.file))  # a bad one is refused here too
    message = _("The game is already open in another window.")
    print("rook:", message, file=sys.stderr)
    if not came_forward:
        _show(message, "info")
    return 0


def _open_home(args: Namespace, watching: bool) -> Home:
    with closing(WaitingWindow()) as waiting:
        try:
            home = Home(progress=waiting.show, saves=not watching)
        except BadInput as error:
            if not watching:
                _show(f"{error}\n{home_folder()}", "error")
            raise
    if (name := getattr(args, "player", None)) is not None:
        home.choose(home.named(name))
    return home


def _run(
    args: Namespace,
    home: Home,
    flags: dict[str, Any],
    session: Callable[[App], None],
    window: OneWindow | None,
    log: Path,
) -> int:
    home.flags = {key: value for key, value in flags.items() if value is not None}
    settings = home.load_settings()
    if args.level:
        seats = settings_for_all(settings, args.level)
        home.flags, settings = home.flags | seats, replace(settings, **seats)
    try:
        app = App(home, settings, args.size)
        try:
            if window:
                window.listen(app.requests.append)
            session(app)
        finally:
            app.shut()
    except (BadInput, BrokenPipeError):
        raise
    except Exception:
        _report_crash(log, saved=not home.unsaved, show=window is not None)
        return 1
    return 0


def _report_crash(log: Path, saved: bool, show: bool) -> None:
    log_error("The game had to close", traceback.format_exc())
    message = _("Something went wrong, and the game must close.")
    if saved:
        message += " " + _("Your game is saved: choose Continue next time.")
    message += "\n" + _("The details are in {log}").format(log=log)
    print("rook:", message.replace("\n", " "), file=sys.stderr)
    if show:
        _show(message, "error")


def _show(message: str, kind: Literal["info", "error"]) -> None:
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen") or pygame.display.get_init():
        with logged("The message could not be shown", pygame.error):
            pygame.display.message_box(TITLE, message, kind)
