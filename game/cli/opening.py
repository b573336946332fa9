"""Opening the store for a command, which may run beside the window."""

import sys
from typing import Any

from game.error_log import log_to
from game.storage.database import FILE
from game.storage.folder import home_folder, repair
from game.storage.home import Home
from game.storage.merge import OnProgress
from game.storage.players import stored_players


def open_home() -> Home:
    log_to(home_folder() / "error.log")
    home = Home(progress=progress_bar("Bringing in your earlier games"), saves=False)
    if (home.folder / FILE).exists() and repair(home.folder, home.notices.append, stored_players):
        notices, home = home.notices, Home(saves=False)
        home.notices += notices
    for notice in home.notices:
        print("rook:", notice.replace("\n", " "), file=sys.stderr)
    return home


def progress_bar(label: str) -> OnProgress:
    """It shows only on a terminal, and only if the work takes a while."""
    bars: list[Any] = []

    def show(done: int, total: int) -> None:
        if not bars:
            from tqdm import tqdm

            bars.append(tqdm(desc=label, delay=1, leave=False, disable=None))
        bars[0].total = total or None
        bars[0].update(done - bars[0].n)

    return show
