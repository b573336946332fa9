"""A cache of every stored game in brief. It lives in the worker, and is rebuilt from the records at need."""

import os
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.rules import Rules
from game.errors import BadInput
from game.formats.reading import cause_of
from game.formats.record import open_record, read_record
from game.formats.rulefile import rules_from, table_of
from game.home import import_export
from game.home.atomic import write_text
from game.home.import_export import Skipped
from game.home.shelves import SUFFIX
from game.language import _
from game.stats.digest import Game, summarise

FILE = "games.index"
VERSION = 2  # raise it when `Game` or the coach's grades change: an index of another version is dropped
SHELVES = ("games", "unfinished")
BATCH = 0.3  # seconds of work before the window hears of the progress
SAVE_EVERY = 5.0

Stop = Callable[[], bool]
Stamp = tuple[int, int, int]


class Marks(Struct, array_like=True, gc=False):
    """How far the coach has come through the player's decisions in a game."""

    judged: int = 0
    real: int = 0  # of those, the ones with a choice
    score: float = 0.0  # their accuracies, added up
    done: bool = False


class _Stored(Struct):
    games: dict[str, tuple[Stamp, Game]] = {}
    rules: dict[int, dict[str, Any]] = {}
    marks: dict[int, Marks] = {}  # by `Game.play`, so that they survive a copy of the folder


class Index:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.unread = 0  # files still to be read
        self._damaged: dict[str, tuple[Stamp, Skipped]] = {}
        self._closed: list[Skipped] = []
        self._changed, self._saved_at = False, time.monotonic()
        try:
            head, __, body = (home / FILE).read_bytes().partition(b"\n")
            self._stored = msgspec.json.decode(body, type=_Stored) if head == _head(body) else _Stored()
            self.rules: dict[int, Rules] = {
                key: rules_from(table) for key, table in self._stored.rules.items()
            }
        except (OSError, ValueError):
            self._stored, self.rules = _Stored(), {}

    @property
    def games(self) -> list[Game]:
        """Newest first."""
        games = (game for __, game in self._stored.games.values())
        return sorted(games, key=lambda game: (game.when, game.file), reverse=True)

    @property
    def skipped(self) -> list[Skipped]:
        return self._closed + sorted(skipped for __, skipped in self._damaged.values())

    @property
    def marks(self) -> dict[int, Marks]:
        return self._stored.marks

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
        game = summarise(file, record, state, stamp[0] / 1e9)
        self._stored.games[file], self._changed = (stamp, game), True
        self.rules[game.rules] = record.rules

    def judge(self, games: Iterable[Game], stop: Stop) -> None:
        """Have the coach grade one batch of decisions, in the first of these games that needs it."""
        from game.coach import judging, review

        game = next((game for game in games if not self.marks.get(game.play, Marks()).done), None)
        if game is None:
            return
        try:
            record = read_record(self.home / game.file)
        except BadInput:
            self._stored.games.pop(game.file)  # the next refresh names it
            return
        marks, until = self.marks.setdefault(game.play, Marks()), time.monotonic() + BATCH
        decisions = [
            decision
            for decision in review.decisions(record, record.seat)
            if not record.played_for_me(decision.number)
        ]
        self._changed = True
        for decision in decisions[marks.judged :]:
            accuracy = judging.accuracy([judging.judge(decision.view, (decision.action,), stop)])
            marks.judged += 1
            marks.real += accuracy is not None
            marks.score += accuracy or 0
            if time.monotonic() > until:
                break
        marks.done = marks.judged >= len(decisions)
        self._save(now=marks.done)

    def _save(self, now: bool) -> None:
        if not self._changed or not (now or time.monotonic() - self._saved_at > SAVE_EVERY):
            return
        stored, games = self._stored, [game for __, game in self._stored.games.values()]
        stored.rules = {key: table_of(self.rules[key]) for key in {game.rules for game in games}}
        if not self.unread:
            stored.marks = {game.play: stored.marks[game.play] for game in games if game.play in stored.marks}
        body = msgspec.json.encode(stored)
        with suppress(OSError):  # without it, the games are only read again next time
            write_text(self.home / FILE, (_head(body) + b"\n" + body).decode())
        self._changed, self._saved_at = False, time.monotonic()


def _head(body: bytes) -> bytes:
    return f"rook-index {VERSION} {zlib.crc32(body)}".encode()


def _stamp(entry: os.DirEntry[str]) -> Stamp:
    try:
        status = entry.stat()
    except OSError:
        return (0, 0, 0)
    return status.st_mtime_ns, status.st_size, status.st_mode
