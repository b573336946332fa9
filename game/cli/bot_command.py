"""`rook bot`: one JSON line in, one out."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import IO

from game.ai.levels import PLAYERS, decide, require_level
from game.error_log import log_error
from game.errors import BadInput
from game.formats.protocol import LONGEST_LINE, view_from
from game.formats.reading import parse_json
from game.language import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", type=str.lower, default="club", help=f"{', '.join(PLAYERS)} (default: club)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for the bot's random choices (default: 0)"
    )


def run(args: argparse.Namespace) -> int:
    require_level(args.level)
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(reply_to(line, args.level, args.seed)), flush=True)
    return 0


def reply_to(line: bytes, level: str, seed: int) -> dict[str, str]:
    try:
        return {"action": str(decide(view_from(parse_json(_text(line))), level, seed))}
    except BadInput as error:
        return {"error": str(error)}
    except Exception as error:  # one process serves many games, so no request may end it
        log_error("A request failed", error)
        return {"error": _("The request could not be answered ({cause}).").format(cause=type(error).__name__)}


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut just past the limit so that a huge one costs no memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line


def _text(line: bytes) -> str:
    if len(line) > LONGEST_LINE:
        raise BadInput(_("The line is over the limit of {size:g} MB.").format(size=LONGEST_LINE / 1e6))
    if b"\0" in line:
        raise BadInput(_("The line is binary, not UTF-8 text."))
    text = line.decode("utf-8-sig", errors="replace")
    if not text.strip():
        raise BadInput(_("The line is empty."))
    return text
