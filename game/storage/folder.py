"""Making the player's folder ready: a store that is there, sound, and has taken in any old files."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from game.error_log import log_error, logged
from game.language import _
from game.storage import database, snapshots
from game.storage.database import FILE, Damaged, Database, Unavailable, failures
from game.storage.merge import OnProgress, unwatched
from game.storage.players import stored_players

T = TypeVar("T")
WAIT = 6.0  # seconds for which a busy or unreadable store is tried again
# What releases 1.0.0 and 1.1.0 wrote, with the copies that they or a sync tool made.
_OLD_NAME = re.compile(
    r"games|unfinished|days|rules|(current|practice|match).*\.rook|(settings|honours|window).*\.toml"
    r"|(progress|talk).*\.json|.*\.index|rook.+\.sqlite"
)


def home_folder() -> Path:
    if chosen := os.environ.get("ROOK_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("Rook", appauthor=False)


def old_files(folder: Path) -> list[Path]:
    with failures():
        names = os.listdir(folder) if os.path.isdir(folder) else []  # noqa: PTH112, PTH208
    return [folder / name for name in sorted(names) if _OLD_NAME.fullmatch(name.lower())]


def is_new(folder: Path) -> bool:
    with failures():
        return not ((folder / FILE).exists() or snapshots.listed(folder) or old_files(folder))


def open_store(
    folder: Path,
    read: Callable[[Database], T],
    tell: Callable[[str], object],
    progress: OnProgress = unwatched,
) -> T:
    """What `read` finds in the store. One that stays busy raises `Unavailable`, and is left as it is."""
    until = time.monotonic() + WAIT
    while True:
        try:
            return _open(folder, read, tell, progress)
        except Unavailable as error:
            if isinstance(error, Damaged) or time.monotonic() > until:
                raise
            log_error("Waiting for the store", error.cause)
            progress(0, 0)
            time.sleep(0.2)


def _open(
    folder: Path, read: Callable[[Database], T], tell: Callable[[str], object], progress: OnProgress
) -> T:
    def attempt() -> T:
        if old_files(folder):
            _upgrade(folder, tell, progress)
        with database.connect(folder / FILE, patience=0.3) as db:
            return read(db)

    create(folder, tell)
    try:
        return attempt()
    except Damaged:
        repair(folder, tell, read)
        return attempt()


def _upgrade(folder: Path, tell: Callable[[str], object], progress: OnProgress) -> None:
    """Once there are players, an old file that cannot come in does not keep them from their games."""
    from game.storage.old_folder import bring_in

    try:
        with _alone(folder, progress):
            bring_in(folder, old_files(folder), tell, progress)
    except Unavailable as error:
        with database.connect(folder / FILE) as db:
            if isinstance(error, Damaged) or not stored_players(db):
                raise
        notice = _("{name} cannot be read now ({cause}), and will be tried again next time.")
        tell(notice.format(name=", ".join(path.name for path in old_files(folder)), cause=error.cause))
    with logged("No snapshot could be taken", Unavailable):
        if snapshots.is_due(folder):
            snapshots.take(folder)


def create(folder: Path, tell: Callable[[str], object]) -> None:
    """If there is no store: an empty one, or else the one that the snapshots show there was."""
    with failures():
        if (folder / FILE).exists():
            return
    with _alone(folder):
        if (folder / FILE).exists():
            return
        if snapshots.listed(folder) or any(folder.glob(f"damaged-*/{FILE}")):
            tell(snapshots.recover(folder))
            return
        with closing(database.empty()) as db:
            database.write_copy(db, folder / FILE)


def repair(folder: Path, tell: Callable[[str], object], read: Callable[[Database], object]) -> bool:
    """Look again, and set the store aside only if it is damaged for certain. Returns whether it was."""
    if not _is_damaged(folder, read):
        return False
    with _alone(folder):
        if _is_damaged(folder, read):  # another launch may have been first
            tell(snapshots.recover(folder))
    return True


def _is_damaged(folder: Path, read: Callable[[Database], object]) -> bool:
    try:
        with closing(database.in_memory(folder / FILE)) as copy, failures():
            database.check(copy)
            read(copy)
            snapshots.mend_games(folder, copy)
    except Damaged as error:
        log_error("The store is damaged", error.cause)
        return True
    return False


@contextmanager
def _alone(folder: Path, progress: OnProgress = unwatched) -> Iterator[None]:
    """SQLite's own locks cannot cover making, moving or replacing its file."""
    from filelock import FileLock, Timeout

    with failures():
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "store.lock")
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.2)
            except Timeout:
                progress(0, 0)
        try:
            yield
        finally:
            lock.release()
