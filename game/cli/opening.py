"""Opening the store for a command, which may run beside the window."""

import sys
from typing import Any

from game.storage.home import Home
from game.storage.merge import Progress


def open_home() -> Home:
    home = Home(progress=progress_bar("Bringing in your earlier games"), saves=False)
    for notice in home.notices:
        print("rook:", notice.replace("\n", " "), file=sys.stderr)
    return home


def progress_bar(label: str) -> Progress:
    """It shows only on a terminal, and only if the work takes a while."""
    bars: list[Any] = []

    def show(done: int, total: int) -> None:
        if not bars:
            from tqdm import tqdm

            bars.append(tqdm(desc=label, delay=1, leave=False, disable=None))
        bars[0].total = total or None
        bars[0].update(done - bars[0].n)

    return show
