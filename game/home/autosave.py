"""Keeping the game in progress on disk, and filing it away when it ends or another begins."""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.formats.record import VERSION, Record, record_to_json, salvage_record
from game.home import honours
from game.home.atomic import clear_drafts
from game.home.folder import Home
from game.home.shelves import SUFFIX, copies_in, leads_to, new_path
from game.language import _


class _Save(NamedTuple):
    record: Record
    finished: bool


class Autosave:
    """One game in progress, such as `current.rook`."""

    def __init__(self, home: Home, name: str = "current") -> None:
        self._home = home
        self._writer: Thread | None = None
        self._refused: _Save | None = None  # the last save of this game, if it failed
        self._written = False  # a finished game may be written and still not filed
        self._left: list[_Save] = []  # earlier games that the disk has yet to take
        self._filed: Path | None = None  # where this game went when it ended, if it has
        self.record: Record | None = None  # stays here even if the disk refuses it
        clear_drafts(home.folder)
        # A newer release's game stays where it is, and this release plays beside it.
        usual, beside = (home.folder / f"{name}{mark}{SUFFIX}" for mark in ("", f"-v{VERSION}"))
        self._usual = beside if beside.exists() else usual
        opened = home.load(self._usual, salvage_record)
        if self._usual in home.newer:
            self._usual = beside
        if opened and opened.slips:
            home.mend(self._usual, opened.slips, record_to_json(opened.record))
        self._path, self._stamp = self._usual, _stamp(self._usual)
        if opened:
            self.record = opened.record
            if opened.state.winners:  # the program ended between saving it and filing it
                if self.record.sitting.road_table:
                    honours.add_road_game(home, self.record, self.record.seat in opened.state.winners)
                self.save(self.record, finished=True)
                self.wait()

    @property
    def path(self) -> Path:
        return self._path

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
            ours = old if self._stamp == _stamp(self._path) and not refused else None
            if (path := self._move_to(self._home.unfinished)) and ours:
                self._drop_earlier_copies(ours, but=path)
        self._path, self._stamp = self._usual, None
        return old is not None and not refused

    def take_up(self, path: Path, record: Record) -> None:
        """Make a put-away game the one in progress. Its old file goes once the new one is on disk."""
        self.begin(record)
        self.save(record)
        self.wait()
        if not self._refused and path != self._path:
            _remove(path)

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
            self._path = new_path(self._home.unfinished)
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
        """A game is filed once, however often its file is opened or its end undone."""
        games = self._home.games
        copies = copies_in(games, record)
        if any(copy.record.actions == record.actions for copy in copies):
            _remove(self._path)
        else:
            undone = self._filed if not record.counts and self._filed in [it.path for it in copies] else None
            counted = record.counts and any(copy.record.counts for copy in copies)
            if counted and not self._home.save(self._path, record_to_json(record.as_practice())):
                return False
            self._stamp = _stamp(self._path)
            if not (path := self._move_to(games)):
                return False
            if undone:
                _remove(undone)
            self._filed = path
        self._drop_earlier_copies(record)
        return True

    def _drop_earlier_copies(self, record: Record, but: Path | None = None) -> None:
        for path, copy in copies_in(self._home.unfinished, record):
            if path != but and copy.counts == record.counts and leads_to(copy, record):
                _remove(path)

    def _write_left(self) -> None:
        while self._left:
            record, finished = self._left[0]
            shelf = self._home.games if finished else self._home.unfinished
            if not self._home.save(new_path(shelf), record_to_json(record), reported_as=shelf):
                return
            del self._left[0]

    def _move_to(self, shelf: Path) -> Path | None:
        try:
            shelf.mkdir(exist_ok=True)
            return self._path.rename(new_path(shelf))
        except OSError as error:
            self._home.report_failure(shelf, error)
            return None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _stamp(path: Path) -> tuple[int, ...] | None:
    """Enough to tell whether somebody else has written the file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
