"""The SQLite file: its tables, how it is opened, and what each failure means."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from game.errors import BadInput, NewerFile
from game.formats.reading import cause_of
from game.language import N_, _
from game.storage.atomic import replace_file

FILE = "rook.sqlite"
VERSION = 1
APPLICATION_ID = int.from_bytes(b"Rook")
PATIENCE = 5.0  # seconds to wait for another connection's lock
# The journal stays SQLite's usual one, since WAL needs shared memory, which a network folder lacks, and
# keeps commits in a second file, which a sync tool would copy apart. EXTRA also syncs the journal's removal.
SYNC = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"

_COUNT_IN = (
    "INSERT INTO tallies SELECT new.player, new.won, 1 WHERE new.kind = 'game' AND new.won NOT NULL"
    " ON CONFLICT (player, won) DO UPDATE SET games = games + 1;"
)
_COUNT_OUT = (
    "UPDATE tallies SET games = games - 1 WHERE (player, won, 'game') = (old.player, old.won, old.kind);"
)
_SCHEMA = (
    "CREATE TABLE items (owner TEXT, kind TEXT, key TEXT, value TEXT, changed INT, rank INT, on_demand INT,"
    " PRIMARY KEY (owner, kind, key))",
    "CREATE INDEX items_at_launch ON items (on_demand, changed)",
    "CREATE TABLE games (number INTEGER PRIMARY KEY, player TEXT, id TEXT, slot TEXT, played INT, won INT,"
    " kind TEXT, started TEXT, record BLOB, UNIQUE (player, id))",
    "CREATE INDEX games_in_order ON games (player, played, kind, won, slot, started)",
    "CREATE INDEX games_by_outcome ON games (player, kind, won)",
    "CREATE INDEX games_by_slot ON games (slot, player)",
    "CREATE TABLE cards (key INT, game INT, PRIMARY KEY (key, game)) WITHOUT ROWID",
    # Kept by triggers, so that it always follows the games and a launch need not count them.
    "CREATE TABLE tallies (player TEXT, won INT, games INT, PRIMARY KEY (player, won))",
    f"CREATE TRIGGER added AFTER INSERT ON games BEGIN {_COUNT_IN} END",
    f"CREATE TRIGGER changed AFTER UPDATE ON games BEGIN {_COUNT_OUT} {_COUNT_IN} END",
    f"CREATE TRIGGER deleted AFTER DELETE ON games BEGIN {_COUNT_OUT} END",
)
_CAUSES = {
    sqlite3.SQLITE_BUSY: N_("Another program is using it"),
    sqlite3.SQLITE_FULL: N_("No space left on device"),
    sqlite3.SQLITE_READONLY: N_("Permission denied"),
    sqlite3.SQLITE_CANTOPEN: N_("Permission denied"),
}
Database = sqlite3.Connection


class Unavailable(BadInput):
    """The store cannot be used just now. That says nothing against what it holds."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return _("Your saved games cannot be reached just now ({cause}).").format(cause=self.cause)


class Damaged(Unavailable):
    """The file can be read, and is not a sound store."""


@contextmanager
def failures() -> Iterator[None]:
    """Turn whatever SQLite or the system says of a file into `Damaged` or `Unavailable`."""
    try:
        yield
    except OSError as error:
        raise Unavailable(cause_of(error)) from error
    except (UnicodeDecodeError, msgspec.ValidationError) as error:
        raise Damaged(str(error)) from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(str(error)) from error
        raise Unavailable(_(_CAUSES[code]) if code in _CAUSES else str(error)) from error


@contextmanager
def connect(path: Path, patience: float = PATIENCE) -> Iterator[Database]:
    """A connection for one job. Between jobs the file is closed, so a scanner or a sync tool can have it."""
    with failures():
        path.stat()  # SQLite would make an empty file
        with closing(sqlite3.connect(path, patience, isolation_level=None)) as db:
            db.text_factory = bytes.decode
            _recognize(db)
            db.executescript(f"{SYNC} PRAGMA trusted_schema = OFF;")
            yield db


def _recognize(db: Database) -> None:
    (application,), (version,) = (
        db.execute(f"PRAGMA {it}").fetchone() for it in ("application_id", "user_version")
    )
    if application == APPLICATION_ID and version > VERSION:
        raise NewerFile(
            _("These saved games are from a newer release, and have been left as they are. Please upgrade.")
        )
    try:
        schema = db.execute("SELECT type, sql FROM sqlite_master").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # which here is "unsupported file format"
            raise
        schema = []
    foreign = any(kind not in ("table", "index") and sql not in _SCHEMA for kind, sql in schema)
    if application != APPLICATION_ID or foreign or not {sql for __, sql in schema} >= set(_SCHEMA):
        raise Damaged(_("It does not hold saved games"))


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def empty() -> Database:
    """A new store, in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    marks = f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {VERSION}"
    db.executescript(";".join((*marks, *_SCHEMA)))
    return db


def in_memory(path: Path) -> Database:
    """A copy to read at leisure, since a long read of the file itself would hold up the window's writes."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    copy.text_factory = bytes.decode
    with connect(path) as db:
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM sqlite_master")  # or a busy file would be waited for without end
        db.backup(copy)
    return copy


def write_copy(db: Database, path: Path) -> None:
    """The file appears whole or not at all."""
    draft = path.with_name(f".{path.name}.tmp")
    with failures():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                copy.executescript(f"{SYNC} PRAGMA journal_mode = OFF;")
                db.backup(copy)
            replace_file(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def check(db: Database) -> None:
    """Read every page, and raise `Damaged` if one is wrong."""
    with failures():
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict)
