"""The players that a benchmark can seat by name."""

import atexit
import shlex
import sys
from pathlib import Path

from game.cli.arena.external_bot import PREFIX, ExternalBot
from game.cli.arena.match import Player, built_in

SPARRING = PREFIX + shlex.join([sys.executable, str(Path(__file__).parents[1] / "sparring.py")])


def seated(name: str) -> Player:
    """Any player of the arena, or "sparring"."""
    name = SPARRING if name == "sparring" else name
    if not name.startswith(PREFIX):
        return built_in(name)
    program = ExternalBot(name, 60)
    atexit.register(program.close)
    return program.decide
