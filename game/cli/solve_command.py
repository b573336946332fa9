"""`rook solve`: with all cards open and best play, what each legal card is worth."""

import argparse
import json

from game.ai.search.hindsight import open_values
from game.cli.commands import refuse
from game.core.state import Phase
from game.errors import BadInput
from game.formats.reading import printable
from game.formats.record import open_record
from game.language import _

NODES = 400_000_000  # about a minute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record that stops in the play")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            print(_report(file, args.json), flush=True)
        except BadInput as error:
            status = refuse(error)
    return status


def _report(file: str, as_json: bool) -> str:
    __, state = open_record(file)
    name = printable(file)
    if state.phase is not Phase.PLAY:
        reason = _("{file}: the record is not in the play. It stops in the phase “{phase}”.")
        raise BadInput(reason.format(file=name, phase=state.phase))
    # A small memory stays in the processor's cache, which makes it the faster one for short hands.
    values = open_values(state, NODES, 1 << (17 if max(map(len, state.hands)) < 10 else 22))
    if values is None:
        reason = _("{file}: too many cards are left to solve exactly. Try it a trick or two later.")
        raise BadInput(reason.format(file=name))
    if as_json:
        return json.dumps({str(play): points for play, points in values.items()})
    title = _("{file}: with all cards open and best play, the side of seat {seat} ends the hand with:")
    ranked = sorted(values.items(), key=lambda pair: -pair[1])
    lines = (f"  {play.card!s:<5}{points:>5}" for play, points in ranked)
    return "\n".join([title.format(file=name, seat=state.to_act), *lines])
