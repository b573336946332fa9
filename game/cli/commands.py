"""Running a command: the list of those that need no window, and how every command reports a refusal."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NoReturn

from game.errors import BadInput
from game.formats.reading import cause_of

# Each is a module NAME_command of this package, with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "rules": "describe a rule set in plain words",
    "replay": "check game records and print their score pads",
    "bot": "play over the bot protocol, one JSON line in and one out",
    "arena": "play a duplicate match between two players",
    "solve": "value each legal card of a position, with all cards open",
    "review": "grade one seat's decisions in a record",
    "rating": "say how well one seat plays, from novice to master",
    "players": "list the players of the house",
    "export": "write one player's games as .rook files",
    "backup": "write every player's games, progress and settings to one file",
    "restore": "add what a backup holds, without overwriting newer play",
}
_FOLDERS = {"arena": "arena."}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def run_command(name: str, arguments: list[str]) -> int:
    command = import_module(f"game.cli.{_FOLDERS.get(name, '')}{name}_command")
    parser = Parser(prog=f"rook {name}", description=COMMANDS[name].capitalize() + ".")
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(arguments)))


def refuse(error: BadInput) -> int:
    """One line on standard error, and the exit status for bad input."""
    print("rook:", " ".join(str(error).split("\n")), file=sys.stderr)
    return 2


def guarded(command: Callable[[], int]) -> int:
    """Run a command so that no bad input, Ctrl-C, closed pipe or full disk shows a traceback."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed program has none
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif name != "stdin" and isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its old code page, which has no minus sign.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        status = command()
        sys.stdout.flush()
        return status
    except BadInput as error:
        return refuse(error)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            refuse(BadInput(f"The command could not finish ({cause_of(error)})."))
        # Python flushes the output again as it exits, and that must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
