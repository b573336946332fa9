"""Keeping the game in progress on disk, and filing it away when it ends or another begins."""

import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from game.language import _
from game.record import Record, read_record, record_to_json
from game.storage import Home, unused


class Autosave:
    """One game in progress, such as `current.rook`."""

    def __init__(self, home: Home, name: str = "current") -> None:
        self._home = home
        self._usual = self._path = home.folder / f"{name}.rook"
        self._writer: Thread | None = None
        self.record = home.load(self._path, read_record)  # stays here even if the disk refuses it
        self._stamp = _stamp(self._path)

    def begin(self, record: Record) -> bool:
        """Make way for another game. Returns whether an unfinished one was put away for it."""
        self.wait()
        old, self.record = self.record, record
        if old == record:
            return False
        if self._path == self._usual and _stamp(self._path):
            shelf = self._new_path(self._home.unfinished)
            try:
                shelf.parent.mkdir(exist_ok=True)
                self._path.rename(shelf)
            except OSError as error:
                self._home.report_failure(self._usual, error)
        self._path, self._stamp = self._usual, None
        return old is not None

    def save(self, record: Record, finished: bool = False) -> None:
        """Write in the background, so that a slow disk costs no frame. At most one action is unwritten."""
        self.wait()
        self.record = None if finished else record
        self._writer = Thread(target=self._write, args=(record, finished))
        self._writer.start()

    def wait(self) -> None:
        if self._writer:
            self._writer.join()

    def _write(self, record: Record, finished: bool) -> None:
        if _stamp(self._path) not in (self._stamp, None):
            self._path = self._new_path(self._home.unfinished)
            notice = _("Another game is being kept in {usual}, so this one is saved as {path}")
            self._home.notices.append(notice.format(usual=self._usual.name, path=self._path))
        if not self._home.save(self._path, record_to_json(record)):
            self.record = record
            return
        self._stamp = _stamp(self._path)
        if finished:
            filed = self._new_path(self._home.games)
            try:
                filed.parent.mkdir(exist_ok=True)
                self._path.rename(filed)
            except OSError as error:
                self.record = record
                self._home.report_failure(filed, error)

    def _new_path(self, folder: Path) -> Path:
        return unused(folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}.rook")


def _stamp(path: Path) -> tuple[int, ...] | None:
    """Enough to tell whether somebody else has written the file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
