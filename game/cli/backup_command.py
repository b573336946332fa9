"""`rook backup FILE`: every player, in one file."""

import argparse
from pathlib import Path

from game.cli.opening import open_home
from game.storage.household import back_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="the file to write, such as family.rookbackup"
    )


def run(args: argparse.Namespace) -> int:
    back_up(open_home(), args.file)
    return 0
