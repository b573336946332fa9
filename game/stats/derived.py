"""What is worked out from the stored games and kept beside them. Whatever is missing is worked out again."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.cancel import Stop
from game.core.rules import Rules
from game.error_log import log_error
from game.errors import BadInput
from game.formats.record import Record
from game.formats.rulefile import rules_from, table_of
from game.stats import digest
from game.stats.digest import Game
from game.storage import database, games
from game.storage.database import FILE, Database
from game.storage.players import Whose

T = TypeVar("T")
BATCH = 0.2  # seconds of work before the window hears of the progress
_TABLE = "derived (kind TEXT, key INT, version TEXT, value BLOB, PRIMARY KEY (kind, key))"
_refused: dict[tuple[Path, str, int], tuple[str, bytes]] = {}  # kept here while the disk takes nothing


class GameRow(NamedTuple):
    number: int
    played: int  # it changes whenever the game does


class Derived:
    def __init__(self, db: Database, whose: Whose) -> None:
        self.db, (self._folder, self.player) = db, whose
        self._has_table = bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'derived'").fetchone())
        self._new: dict[tuple[str, int], tuple[str, bytes]] = {}

    def get(self, kind: str, versions: Mapping[int, str], holds: type[T]) -> dict[int, T]:
        """The values that are there in the version asked for, by key."""
        keys = ", ".join(map(str, versions))
        query = f"SELECT key, version, value FROM derived WHERE kind = ? AND key IN ({keys})"
        stored = {key: rest for key, *rest in self.db.execute(query, (kind,))} if self._has_table else {}
        found, decode = {}, msgspec.msgpack.Decoder(holds).decode
        for key, wanted in versions.items():
            kept = self._new.get((kind, key)) or _refused.get((self._folder, kind, key)) or stored.get(key)
            try:
                if kept and kept[0] == wanted:
                    found[key] = decode(kept[1])
            except (ValueError, TypeError) as error:
                log_error(f"The {kind} {key} is worked out again", error)
        return found

    def put(self, kind: str, key: int, version: str, value: object) -> None:
        self._new[kind, key] = version, msgspec.msgpack.encode(value)
        _refused.pop((self._folder, kind, key), None)

    def save(self) -> None:
        if not self._new:
            return
        try:
            with database.transaction(self.db):
                self.db.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE}")
                rows = ((*key, *value) for key, value in self._new.items())
                self.db.executemany("REPLACE INTO derived VALUES (?, ?, ?, ?)", rows)
        except sqlite3.OperationalError as error:
            log_error("What was worked out cannot be kept", error)
            _refused.update({(self._folder, *key): value for key, value in self._new.items()})

    def rows(self, condition: str, *values: object) -> list[GameRow]:
        query = f"SELECT number, played FROM games WHERE player = ? AND {condition}"
        return list(map(GameRow._make, self.db.execute(query, (self.player, *values)).fetchall()))

    def record(self, number: int) -> Record:
        """Raises `BadInput` if it is damaged or gone."""
        found = self.db.execute("SELECT record FROM games WHERE number = ?", (number,)).fetchone()
        return games.unpack(found and found[0])

    def summaries(self, rows: Sequence[GameRow], stop: Stop | None = None) -> Iterator[Game]:
        """In the order given. With a `stop`, it ends early if those still to be made take too long."""
        until = time.monotonic() + BATCH
        for start in range(0, len(rows), 100):
            versions = {row.number: f"{digest.VERSION}/{row.played}" for row in rows[start : start + 100]}
            known = self.get("summary", versions, Game)
            for row in rows[start : start + 100]:
                if row.number not in known:
                    known[row.number] = self._summarize(row)
                    self.put("summary", row.number, versions[row.number], known[row.number])
                    if stop and (stop() or time.monotonic() > until):
                        yield known[row.number]
                        return
                yield known[row.number]

    def _summarize(self, row: GameRow) -> Game:
        query = "SELECT id, kind FROM games WHERE number = ?"
        id, kind = self.db.execute(query, (row.number,)).fetchone() or ("", "")
        try:
            record = self.record(row.number)
            game = digest.summarise(id, record, record.replay(), row.played / 1e6)
        except BadInput as error:
            log_error(f"The game {id} cannot be read", error)
            return digest.damaged(id, row.played / 1e6)
        self.put("rules", game.rules, "", table_of(record.rules))
        return msgspec.structs.replace(game, of_a_day=kind == "day")

    def rules(self, keys: Iterable[int]) -> dict[int, Rules]:
        """By `Game.rules`."""
        wanted = dict.fromkeys(keys, "")
        tables = self.get("rules", wanted, dict[str, Any])
        return {key: rules_from(tables.get(key, {})) for key in wanted}


@contextmanager
def opened(whose: Whose) -> Iterator[Derived]:
    path = whose.folder / FILE
    with database.connect(path) if path.exists() else closing(database.empty()) as db:
        derived = Derived(db, whose)
        yield derived
        derived.save()
