"""A backup: every player in one file. It is gzipped lines of JSON, so it has a checksum and needs no SQL."""

import gzip
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.error_log import log_error, logged
from game.errors import BadInput
from game.formats.reading import cause_of, check_version, naming, parse_json
from game.formats.record import record_from
from game.language import _
from game.storage import database, games
from game.storage.atomic import replacing
from game.storage.database import Damaged, Database, failures
from game.storage.games import DAY_SLOT, SLOTS, StoredGame
from game.storage.import_export import refusing_to_save
from game.storage.items import COMPUTER, Item, Stamp, items_where
from game.storage.merge import OnProgress, merge, unwatched
from game.storage.players import PLAYERS, Id

SUFFIX = ".rookbackup"
FORMAT = "rook-backup"
VERSION = 1
LARGEST = 500_000_000  # bytes of the file: some 500,000 games
LONGEST_LINE = 10_000_000
MOST_PACKED = 100  # times; one game stored over and over packs about 50 to 1
_DAMAGE = gzip.BadGzipFile, EOFError, zlib.error, Damaged, msgspec.DecodeError, UnicodeError, RecursionError


class _Head(Struct):
    format: str
    version: int


class _Game(Struct, array_like=True):
    player: Id
    id: Id
    slot: str
    played: Stamp
    record: str

    def checked(self) -> StoredGame:
        record = record_from(parse_json(self.record))
        slot = self.slot if self.slot in SLOTS or DAY_SLOT.fullmatch(self.slot) else ""
        return StoredGame(self.player, self.id, slot, self.played, games.outcome(record, slot), record)


class _Line(Struct, omit_defaults=True):
    item: Item | None = None
    game: _Game | None = None


def write(db: Database, path: Path) -> None:
    with refusing_to_save(path), replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
        packed.write(msgspec.json.encode(_Head(FORMAT, VERSION)) + b"\n")
        for line in _lines_of(db):
            packed.write(msgspec.json.encode(line) + b"\n")


def _lines_of(db: Database) -> Iterator[_Line]:
    with failures():
        items = items_where(db, "owner != ?", COMPUTER)
        yield from map(_Line, sorted(items, key=lambda item: item.kind != PLAYERS.name))
        for *head, packed in db.execute("SELECT player, id, slot, played, record FROM games ORDER BY played"):
            try:
                text = games.text_of(packed)
            except BadInput as error:
                log_error(f"The game {head[1]} is damaged, and cannot be copied", error)
            else:
                yield _Line(game=msgspec.convert((*head, text), _Game))


def _sound(line: _Line) -> _Line:
    if not (line.item or line.game):
        raise Damaged("a line is empty")
    # The store's clock goes on from the latest stamp that it has seen, so that must leave it room.
    if max(line.item.changed if line.item else 0, line.game.played if line.game else 0) > 2**60:
        raise Damaged("a date is impossible")
    return line


class Backup:
    """A backup or a snapshot that has been read through once. A bad file raises `BadInput` with its name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with naming(path):
            self._count = sum(1 for __ in self._lines())

    def rows(self, progress: OnProgress = unwatched, only: str = "") -> Iterator[Item | StoredGame]:
        """For `merge`. With `only`, that one player's."""
        with naming(self.path):
            for done, line in enumerate(self._lines()):
                progress(done, self._count)
                if (item := line.item) and only in (
                    "",
                    item.key if item.kind == PLAYERS.name else item.owner,
                ):
                    yield item
                elif (game := line.game) and only in ("", game.player):
                    yield game.checked()

    def _lines(self) -> Iterator[_Line]:
        try:
            if self.path.stat().st_size > LARGEST:
                raise BadInput(_("The file is over the limit of {size:g} MB.").format(size=LARGEST / 1e6))
            with self.path.open("rb") as file:
                is_snapshot = file.read(15) == b"SQLite format 3"
            yield from self._snapshot_lines() if is_snapshot else self._backup_lines()
        except _DAMAGE as error:
            raise BadInput(_("The backup is cut short or damaged.")) from error
        except OSError as error:
            raise BadInput(_("The file cannot be read ({cause}).").format(cause=cause_of(error))) from error

    def _snapshot_lines(self) -> Iterator[_Line]:
        try:
            copy = database.in_memory(self.path)
        except Damaged as error:
            raise BadInput(_("This is not a Rook backup.")) from error
        with closing(copy):
            database.check(copy)
            yield from map(_sound, _lines_of(copy))

    def _backup_lines(self) -> Iterator[_Line]:
        with self.path.open("rb") as packed, gzip.open(packed) as file:
            try:
                head = msgspec.json.decode(file.readline(1000), type=_Head)
            except (gzip.BadGzipFile, ValueError):
                head = None
            if not head or head.format != FORMAT:
                raise BadInput(_("This is not a Rook backup."))
            check_version(head.version, VERSION)
            while line := file.readline(LONGEST_LINE):
                if not line.endswith(b"\n") or file.tell() > LONGEST_LINE + MOST_PACKED * packed.tell():
                    raise BadInput(_("The backup unpacks to more than any real one would."))
                yield _sound(msgspec.json.decode(line, type=_Line))


def rescue(damaged: Path, db: Database) -> None:
    """Merge into a sound store whatever can still be read of a damaged one, which is left unchanged."""
    have = set(db.execute("SELECT player, id, played FROM games"))
    items, played = items_where(db, "kind = ?", PLAYERS.name), []
    with (
        logged("Nothing more can be rescued", sqlite3.Error),
        closing(sqlite3.connect(f"{damaged.absolute().as_uri()}?immutable=1", uri=True)) as old,
    ):
        old.execute("PRAGMA writable_schema = ON")  # or SQLite refuses the whole of a file that is cut short
        for row in _reachable(old, "items", "*"):
            with logged("An item cannot be rescued", ValueError):
                _sound(_Line(item := msgspec.convert(row, Item)))
                items.append(item)
        for player, id, slot, stamp, packed in _reachable(old, "games", "player, id, slot, played, record"):
            with logged("A game cannot be rescued", ValueError):
                if (player, id, stamp) not in have:
                    game = msgspec.convert((player, id, slot, stamp, games.text_of(packed)), _Game)
                    _sound(_Line(game=game))
                    played.append(game.checked())
    items.sort(key=lambda item: item.kind != PLAYERS.name)
    merge(db, [*items, *sorted(played, key=lambda game: game.played)], drop_blank=False)


def _reachable(db: Database, table: str, columns: str) -> list[list[Any]]:
    """The rows from each end of a table, as far as the damage. One query would lose its last sound row."""
    rows: dict[int, list[Any]] = {}
    for beyond, order, number in ("<", "DESC", 2**63 - 1), (">", "ASC", 0):
        query = f"SELECT rowid, {columns} FROM {table} WHERE rowid {beyond} ? ORDER BY rowid {order} LIMIT 1"
        with logged(f"Part of the {table} cannot be rescued", sqlite3.Error, UnicodeError):
            while (row := db.execute(query, (number,)).fetchone()) and row[0] not in rows:
                number, rows[row[0]] = row[0], row[1:]
    return list(rows.values())
