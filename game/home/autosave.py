"""Keeping the game in progress on disk, and filing it away when it ends or another begins."""

import time
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.formats.record import Record, open_record, record_to_json
from game.home.atomic import clear_drafts
from game.home.folder import Home, unused
from game.language import _


class _Save(NamedTuple):
    record: Record
    finished: bool


class Autosave:
    """One game in progress, such as `current.rook`."""

    def __init__(self, home: Home, name: str = "current") -> None:
        self._home = home
        self._usual = self._path = home.folder / f"{name}.rook"
        self._stamp = _stamp(self._path)
        self._writer: Thread | None = None
        self._refused: _Save | None = None  # the last save of this game, if it failed
        self._written = False  # a finished game may be written and still not filed
        self._left: list[_Save] = []  # earlier games that the disk has yet to take
        self._filed: Record | None = None
        self.record: Record | None = None  # stays here even if the disk refuses it
        clear_drafts(home.folder)
        if opened := home.load(self._path, open_record):
            self.record, state = opened
            if state.winners:  # the program ended between saving it and filing it
                self.save(self.record, finished=True)
                self.wait()

    def begin(self, record: Record) -> bool:
        """Make way for another game. Returns whether an unfinished one was put away for it."""
        self.wait()
        old, self.record = self.record, record
        if old == record:
            return False
        refused, self._refused, self._filed = self._refused, None, None
        if refused and not self._written:
            self._left.append(refused)
        if self._path == self._usual and _stamp(self._path):
            self._move_to(self._home.unfinished)
        self._path, self._stamp = self._usual, None
        return old is not None and not refused

    def take_up(self, path: Path, record: Record) -> None:
        """Make a put-away game the one in progress. Its old file goes once the new one is on disk."""
        self.begin(record)
        self.save(record)
        self.wait()
        if not self._refused and path != self._path:
            with suppress(OSError):
                path.unlink()

    def save(self, record: Record, finished: bool = False) -> None:
        """Write in the background, so that a slow disk costs no frame. At most one action is unwritten."""
        self._join()
        self.record = None if finished else record
        self._writer = Thread(target=self._write, args=(_Save(record, finished),))
        self._writer.start()

    def wait(self) -> None:
        """Finish writing, and offer the disk again whatever it has refused."""
        self._join()
        if self._refused:
            self._write(self._refused)
        else:
            self._write_left()

    def _join(self) -> None:
        if self._writer:
            self._writer.join()

    def _write(self, save: _Save) -> None:
        if _stamp(self._path) not in (self._stamp, None):
            self._path = _new_path(self._home.unfinished)
            notice = _("Another game is being kept in {usual}, so this one is saved as {path}")
            self._home.notices.append(notice.format(usual=self._usual.name, path=self._path))
        done = self._written = self._home.save(self._path, record_to_json(save.record))
        if done:
            self._stamp = _stamp(self._path)
            done = not save.finished or self._file(save.record)
            self._write_left()
        self._refused = None if done else save
        self.record = None if done and save.finished else save.record

    def _file(self, record: Record) -> bool:
        if record == self._filed:  # its end was undone and redone, and it must count once
            with suppress(OSError):
                self._path.unlink()
        elif not self._move_to(self._home.games):
            return False
        self._filed = record
        return True

    def _write_left(self) -> None:
        while self._left:
            record, finished = self._left[0]
            shelf = self._home.games if finished else self._home.unfinished
            if not self._home.save(_new_path(shelf), record_to_json(record), reported_as=shelf):
                return
            del self._left[0]

    def _move_to(self, shelf: Path) -> bool:
        try:
            shelf.mkdir(exist_ok=True)
            self._path.rename(_new_path(shelf))
        except OSError as error:
            self._home.report_failure(shelf, error)
            return False
        return True


def _new_path(shelf: Path) -> Path:
    return unused(shelf / f"{time.strftime('%Y-%m-%d-%H%M%S')}.rook")


def _stamp(path: Path) -> tuple[int, ...] | None:
    """Enough to tell whether somebody else has written the file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
