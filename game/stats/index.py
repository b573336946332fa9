"""A cache of every stored game in brief. It lives in the worker, and is rebuilt from the records at need."""

import os
import time
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.cancel import Stop
from game.core.rules import Rules
from game.errors import BadInput
from game.formats.reading import cause_of
from game.formats.record import open_record
from game.formats.rulefile import rules_from, table_of
from game.home import import_export
from game.home.import_export import Skipped
from game.home.shelves import DAYS, SUFFIX
from game.language import _, set_language
from game.stats.cache_file import CacheFile
from game.stats.digest import Game, summarise

FILE = "games.index"
VERSION = 4  # raise it when `Game` changes: an index of another version is dropped
SHELVES = ("games", "unfinished", DAYS)
BATCH = 0.3  # seconds of work before the window hears of the progress
SAVE_EVERY = 5.0

Stamp = tuple[int, int, int]


class _Stored(Struct):
    games: dict[str, tuple[Stamp, Game]] = {}
    rules: dict[int, dict[str, Any]] = {}


class Index:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.unread = 0  # files still to be read
        self._damaged: dict[str, tuple[Stamp, Skipped]] = {}
        self._closed: list[Skipped] = []
        self._changed, self._saved_at = False, time.monotonic()
        self._file = CacheFile(home / FILE, VERSION, _Stored)
        self._stored = self._file.read() or _Stored()
        try:
            self.rules: dict[int, Rules] = {
                key: rules_from(table) for key, table in self._stored.rules.items()
            }
        except ValueError:
            self._stored, self.rules = _Stored(), {}

    @property
    def games(self) -> list[Game]:
        """Newest first."""
        games = (game for __, game in self._stored.games.values())
        return sorted(games, key=lambda game: (game.when, game.file), reverse=True)

    @property
    def skipped(self) -> list[Skipped]:
        return self._closed + sorted(skipped for __, skipped in self._damaged.values())

    def refresh(self, stop: Stop) -> None:
        """Forget the files that have gone or changed, and read one batch of the new ones, newest first."""
        found, known = self._scan(), self._stored.games
        self._stored.games = {file: entry for file, entry in known.items() if found.get(file) == entry[0]}
        self._damaged = {file: entry for file, entry in self._damaged.items() if found.get(file) == entry[0]}
        self._changed |= len(self._stored.games) != len(known)
        waiting = sorted(
            found.keys() - self._stored.games.keys() - self._damaged.keys(), key=found.__getitem__
        )
        until = time.monotonic() + BATCH
        while waiting:
            file = waiting.pop()
            self._read(file, found[file])
            if stop() or time.monotonic() > until:
                break
        self.unread = len(waiting)
        self._save(now=not waiting)

    def _scan(self) -> dict[str, Stamp]:
        found, self._closed = {}, []
        for shelf in SHELVES:
            try:
                with os.scandir(self.home / shelf) as entries:
                    for entry in entries:
                        if entry.name.lower().endswith(SUFFIX) and not entry.name.startswith("."):
                            found[f"{shelf}/{entry.name}"] = _stamp(entry)
            except FileNotFoundError:
                pass
            except OSError as error:
                cause = _("This folder cannot be opened ({cause}).").format(cause=cause_of(error))
                self._closed.append(Skipped(self.home / shelf, cause))
        return found

    def _read(self, file: str, stamp: Stamp) -> None:
        path = self.home / file
        try:
            if not file.isprintable() and file != file.encode(errors="replace").decode():
                raise BadInput(_("The file’s name is in an old encoding. Please rename it."))
            record, state = open_record(path)
        except BadInput as error:
            self._damaged[file] = (stamp, import_export.skipped(path, error))
            return
        if record.sitting.day and path.parent.name != DAYS:  # a second try, from another open copy
            record = record.as_practice()
        game = summarise(file, record, state, stamp[0] / 1e9)
        self._stored.games[file], self._changed = (stamp, game), True
        self.rules[game.rules] = record.rules

    def forget(self, file: str) -> None:
        """The next refresh reads it again."""
        self._stored.games.pop(file, None)

    def _save(self, now: bool) -> None:
        if not self._changed or not (now or time.monotonic() - self._saved_at > SAVE_EVERY):
            return
        stored, games = self._stored, [game for __, game in self._stored.games.values()]
        stored.rules = {key: table_of(self.rules[key]) for key in {game.rules for game in games}}
        self._file.write(stored)
        self._changed, self._saved_at = False, time.monotonic()


@lru_cache(maxsize=1)
def index_of(home: Path, language: str) -> Index:
    """Kept between questions. The language is that of the reasons why files were skipped."""
    set_language(language)
    return Index(home)


def _stamp(entry: os.DirEntry[str]) -> Stamp:
    try:
        status = entry.stat()
    except OSError:
        return (0, 0, 0)
    return status.st_mtime_ns, status.st_size, status.st_mode
