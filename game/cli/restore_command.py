"""`rook restore FILE`: add what a backup holds."""

import argparse
from pathlib import Path

from game.cli.opening import open_home, progress_bar
from game.errors import BadInput
from game.storage.backup import Backup
from game.storage.folder import home_folder
from game.storage.household import restore
from game.storage.one_window import OneWindow


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, or one of the daily snapshots")


def run(args: argparse.Namespace) -> int:
    source, window = Backup(args.file), OneWindow(home_folder())
    if not window.claim():
        raise BadInput("The game is open. Choose Restore in its window, or close it and try again.")
    try:
        restore(open_home(), source, progress_bar("Restoring"))
    finally:
        window.release()
    return 0
