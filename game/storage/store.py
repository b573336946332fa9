"""Keeping memory and the disk in step: what the window needs at once is held, and written behind it."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import date
from pathlib import Path
from threading import Thread
from typing import TypeGuard, TypeVar

import msgspec

from game.error_log import log_error
from game.errors import BadInput
from game.language import _
from game.storage import database, games, players, snapshots
from game.storage import folder as folders
from game.storage.database import FILE, Damaged, Database, Unavailable
from game.storage.games import DAYS, SLOTS, Deletion, StoredGame, games_where
from game.storage.items import Item, items_where
from game.storage.merge import OnProgress
from game.storage.writer import Change, Writer

T = TypeVar("T")
PATIENCE = 1.0  # seconds for which the window waits for another program's lock
BRIEFLY = 0.001  # seconds for which a frame may wait for the writer


class Store:
    def __init__(self, folder: Path, progress: OnProgress, saves: bool) -> None:
        """Without `saves`, changes last only for this run, so it can be opened beside the window."""
        self.folder, self._saves = folder, saves
        self.notices: deque[str] = deque()  # what the player must be told; the window shows each once
        self._writer = Writer(self._commit, self._report)
        self._tending: Thread | None = None
        self._tended: date | None = None
        self._reported = self._on_disk = False
        self._clock = 0
        if folders.is_new(self.folder):  # the first write makes it, and play need not wait for that
            with closing(database.empty()) as db:
                self._load(db)
        else:
            folders.open_store(self.folder, self._load, self.notices.append, progress)
            self._on_disk = True

    def _load(self, db: Database) -> None:
        items: dict[tuple[str, str], dict[str, Item]] = defaultdict(dict)
        for item in items_where(db, "on_demand = 0"):
            items[item.owner, item.kind][item.key] = item
        ids, today = [player.id for player in players.stored_players(db)], f"{DAYS}{date.today()}"
        slotted = games_where(db, "slot IN (?, ?, ?) OR slot GLOB ?", *SLOTS, f"{today}*")
        query = "SELECT coalesce(max(played), 0) FROM games WHERE player = ?"
        last_played = {id: msgspec.convert(db.execute(query, (id,)).fetchone()[0], int) for id in ids}
        self._tallies = {id: games.tally(db, id) for id in ids}
        self._items, self._last_played, self._days_read = items, last_played, {today}
        self._slots = {(game.player, game.slot): game for game in slotted}
        changed = (item.changed for kind in items.values() for item in kind.values())
        self._clock = max(self._clock, 0, *last_played.values(), *changed)

    def stamp(self) -> int:
        self._clock = max(self._clock + 1, time.time_ns() // 1000)
        return self._clock

    def together(self) -> AbstractContextManager[object]:
        """The changes made inside are stored in one transaction."""
        return self._writer.lock

    def read(self, query: Callable[[Database], list[T]]) -> list[T]:
        if not self._on_disk:
            return []
        try:
            with database.connect(self.folder / FILE, PATIENCE) as db:
                return query(db)
        except Damaged:
            self.tend(now=True)
            raise

    @property
    def caught_up(self) -> bool:
        """Play waits for this, so a kill loses at most one action. It does not wait for a failing disk."""
        return self._writer.caught_up(BRIEFLY)

    @property
    def unsaved(self) -> list[Change]:
        return self._writer.pending

    @property
    def failure(self) -> str:
        """Why the last write failed, if it did."""
        error = self._writer.failure
        return error.cause if isinstance(error, Unavailable) else str(error or "")

    def flush(self) -> bool:
        """Wait for the disk. Returns whether it has everything."""
        return self._writer.flush()

    def close(self) -> bool:
        """Returns whether everything was saved."""
        if self._tending:
            self._tending.join()
        return self._writer.close()

    def copy(self) -> Database:
        """The whole store in memory, with whatever the disk has refused. It reads the disk."""
        changes = self._writer.pending
        try:
            db = database.in_memory(self.folder / FILE) if self._on_disk else database.empty()
        except Unavailable as error:
            if not changes:
                raise
            log_error("Only what is in memory can be copied", error)
            db, changes = database.empty(), [*self._held(), *changes]
        for change in changes:
            change.write(db)
        return db

    @contextmanager
    def changing(self) -> Iterator[Database]:
        """For a large change, such as a restore: one transaction, waited for, and then read back."""
        if not self.flush():
            raise Unavailable(self.failure)
        folders.create(self.folder, self.notices.append)
        self._on_disk = True
        with database.connect(self.folder / FILE) as db:
            with database.transaction(db):
                yield db
            self._load(db)

    def tend(self, now: bool = False) -> None:
        """Take the day's snapshot in the background, which also checks the whole store."""
        idle = not (self._tending and self._tending.is_alive())
        if self._saves and self._on_disk and idle and (now or self._tended != date.today()):
            self._tended = date.today()
            self._tending = Thread(target=self._tend, args=(now,), name="rook-snapshot", daemon=True)
            self._tending.start()

    def _tend(self, suspect: bool) -> None:
        try:
            try:
                if snapshots.is_due(self.folder):
                    snapshots.take(self.folder)
            except Damaged:
                suspect = True
            if suspect:
                self._repair()
        except BadInput as error:
            log_error("The store could not be checked", error)

    def _repair(self) -> None:
        if folders.repair(self.folder, self.notices.append, players.stored_players):
            with database.connect(self.folder / FILE) as db:
                self._tallies = {player: games.tally(db, player) for player in self._tallies}
            with self.together():
                pending = {change.address for change in self._writer.pending}
                self._write(change for change in self._held() if change.address not in pending)

    def _held(self) -> list[Change]:
        items = (item for kind in list(self._items.values()) for item in list(kind.values()))
        return [*items, *list(self._slots.values())]

    def _write(self, changes: Iterable[Change]) -> None:
        if self._saves:
            self._writer.add(changes)

    def _commit(self, changes: list[Change]) -> None:
        """On the writer's thread."""
        if not self._on_disk:
            folders.create(self.folder, self.notices.append)
            self._on_disk = True
        try:
            with database.connect(self.folder / FILE, PATIENCE) as db, database.transaction(db):
                for change in changes:
                    change.write(db)
                ended = {it.player for it in changes if _changes_tally(it)}
                tallies = {player: games.tally(db, player) for player in ended}
        except Damaged:
            self._repair()
            raise
        self._tallies |= tallies
        self._reported = False

    def _report(self, error: BadInput) -> None:
        if not self._reported:
            self._reported = True
            notice = _(
                "{path} could not be saved ({cause}).\nYou can play on, and saving will be tried again."
            )
            self.notices.append(notice.format(path=self.folder / FILE, cause=self.failure))


def _changes_tally(change: Change) -> TypeGuard[StoredGame | Deletion]:
    return isinstance(change, Deletion) or (isinstance(change, StoredGame) and change.over)
