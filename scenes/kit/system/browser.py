"""Showing a file in the player's own web browser."""

import os
import webbrowser
from pathlib import Path

from game.error_log import logged
from game.other_programs import users_environment


def show_in_browser(path: Path) -> bool:
    """Returns whether one was found. `webbrowser` takes no environment, so ours is swapped meanwhile."""
    ours, theirs = dict(os.environ), users_environment()
    for name in ours.keys() - theirs.keys():
        del os.environ[name]
    os.environ.update(theirs)
    try:
        with logged("The browser could not be opened", webbrowser.Error):
            return webbrowser.open(path.absolute().as_uri())
        return False
    finally:
        os.environ.update(ours)
