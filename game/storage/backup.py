"""A backup: every player in one file. It is gzipped lines of JSON, so it has a checksum and needs no SQL."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec import Struct

from game.error_log import log_error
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
from game.storage.merge import Progress, unwatched
from game.storage.players import PLAYERS, Id

SUFFIX = ".rookbackup"
FORMAT = "rook-backup"
VERSION = 1
LARGEST = 500_000_000  # bytes of the file: some 500,000 games
LONGEST_LINE = 10_000_000
MOST_PACKED = 300  # times; one game stored over and over packs about 50 to 1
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


def _on_time(line: _Line) -> _Line:
    """The store's clock goes on from the latest stamp that it has seen, so that must leave it room."""
    if max(line.item.changed if line.item else 0, line.game.played if line.game else 0) > 2**60:
        raise Damaged("a date is impossible")
    return line


class Backup:
    """A backup or a snapshot that has been read through once. A bad file raises `BadInput` with its name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with naming(path):
            self._count = sum(1 for __ in self._lines())

    def rows(self, progress: Progress = unwatched, only: str = "") -> Iterator[Item | StoredGame]:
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
                    record = record_from(parse_json(game.record))
                    slot = game.slot if game.slot in SLOTS or DAY_SLOT.fullmatch(game.slot) else ""
                    yield StoredGame(
                        game.player, game.id, slot, game.played, games.outcome(record, slot), record
                    )

    def _lines(self) -> Iterator[_Line]:
        try:
            if (size := self.path.stat().st_size) > LARGEST:
                raise BadInput(_("The file is over the limit of {size:g} MB.").format(size=LARGEST / 1e6))
            with self.path.open("rb") as file:
                is_snapshot = file.read(15) == b"SQLite format 3"
            yield from self._snapshot_lines() if is_snapshot else self._backup_lines(size)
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
            yield from map(_on_time, _lines_of(copy))

    def _backup_lines(self, size: int) -> Iterator[_Line]:
        with gzip.open(self.path) as file:
            try:
                head = msgspec.json.decode(file.readline(1000), type=_Head)
            except (gzip.BadGzipFile, ValueError):
                head = None
            if not head or head.format != FORMAT:
                raise BadInput(_("This is not a Rook backup."))
            check_version(head.version, VERSION)
            while line := file.readline(LONGEST_LINE):
                if not line.endswith(b"\n") or file.tell() > LONGEST_LINE + MOST_PACKED * size:
                    raise BadInput(_("The backup unpacks to more than any real one would."))
                yield _on_time(msgspec.json.decode(line, type=_Line))
