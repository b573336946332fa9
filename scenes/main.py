"""The `rook` command. Only the window's commands load pygame."""

import argparse
import gc
import os
import sys
from typing import get_args

from game.about import TITLE, VERSION
from game.ai.levels import PLAYERS
from game.cli.commands import COMMANDS, Parser, guarded, run_command
from game.language import languages
from game.storage.settings import Speed

WATCH = "let the computer play every seat through the real scenes, then exit"
DAILY = "open a day's four deals, which are the same for everyone"
SMALLEST_SIZE, LARGEST_SIDE = (960, 480), 8192  # the first is what a 1024x600 screen may leave


def main() -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # a worker of a frozen build goes no further than this
    return guarded(lambda: run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    if command in COMMANDS:
        return run_command(command, arguments[1:])
    if command in ("watch", "daily"):
        args = (_watch_parser if command == "watch" else _daily_parser)().parse_args(arguments[1:])
    else:
        args = _play_parser().parse_args(arguments)
    if command == "daily":
        from game.cli import daily_command

        args.day = daily_command.day_of(args.date)
        if args.json:
            return daily_command.print_day(args.day, args.rules, args.player)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # pygame loads numpy if it happens to be installed, which would double the time to the menu.
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
    gc.disable()  # loading makes many objects and no rubbish; the loop switches it on again
    try:
        from scenes import launch

        return {"watch": launch.watch, "daily": launch.daily}.get(command, launch.play)(args)
    finally:
        gc.enable()


def _play_parser() -> Parser:
    commands = "\n".join(
        f"  rook {name:8}{summary}" for name, summary in ({"watch": WATCH, "daily": DAILY} | COMMANDS).items()
    )
    parser = Parser(
        prog="rook",
        description="Open the game's window, at the menu or on a record.",
        epilog=f"other commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a game record to open")
    parser.add_argument("--trace", metavar="FILE", help="log what can be clicked, as JSON, for testing")
    _add_player_flag(parser)
    _add_window_flags(parser)
    return parser


def _watch_parser() -> Parser:
    parser = Parser(prog="rook watch", description=WATCH.capitalize() + ".")
    parser.add_argument(
        "--hands", type=_count, default=1, metavar="N", help="how many hands to score (default 1)"
    )
    parser.add_argument("--screenshots", metavar="DIR", help="save one picture of each scene here")
    parser.add_argument(
        "--json", action="store_true", help="print the hands, frames and work in a frame as JSON"
    )
    _add_window_flags(parser)
    return parser


def _daily_parser() -> Parser:
    parser = Parser(prog="rook daily", description=DAILY.capitalize() + ".")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="the day (default: today)")
    parser.add_argument(
        "--json", action="store_true", help="open no window, and print the deals and each regular's margin"
    )
    parser.add_argument("--rules", metavar="PRESET_OR_FILE", help="the rules of the day's deals")
    parser.set_defaults(level=None)
    _add_player_flag(parser)
    _add_display_flags(parser)
    return parser


def _add_player_flag(parser: Parser) -> None:
    parser.add_argument("--player", metavar="NAME", help="who is playing (default: whoever played last)")


def _add_window_flags(parser: Parser) -> None:
    """They hold for this run, and leave the saved settings alone."""
    parser.add_argument("--new", action="store_true", help="go straight to the table, with a new game")
    parser.add_argument("--rules", metavar="PRESET_OR_FILE", help="the rules of new games")
    parser.add_argument(
        "--level", type=str.lower, choices=PLAYERS, help="the level, or the regular, of every computer player"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the deal number of the first new game")
    _add_display_flags(parser)


def _add_display_flags(parser: Parser) -> None:
    parser.add_argument("--speed", type=str.lower, choices=get_args(Speed), help="how fast the cards move")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, for this run alone")
    parser.add_argument("--lang", type=str.lower, choices=languages(), help="the language")
    parser.add_argument("--version", action="version", version=f"{TITLE} {VERSION}")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    width, __, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    if not all(
        least <= int(side) <= LARGEST_SIDE for side, least in zip((width, height), SMALLEST_SIZE, strict=True)
    ):
        limits = "{}x{} and {side}x{side}".format(*SMALLEST_SIZE, side=LARGEST_SIDE)
        raise argparse.ArgumentTypeError(f"{text} is not between {limits}")
    return int(width), int(height)


if __name__ == "__main__":
    sys.exit(main())
