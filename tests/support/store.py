"""Looking into the store, starting it afresh, and making it fail."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from msgspec.structs import replace

from game.storage import games
from game.storage.database import FILE
from game.storage.games import StoredGame
from game.storage.home import Home
from game.storage.players import new_id
from tests.support.tables import SAMPLES


def reopened(home):
    """As the next launch would find it."""
    home.flush()
    return Home(home.folder)


def upgraded(home, release="1.1.0"):
    shutil.copytree(SAMPLES / f"folder-{release}", home.folder, dirs_exist_ok=True)
    return Home(home.folder)


def shelve(home, record, slot="", **sitting):
    """Store a game as the latest played: finished, put away, or in a slot."""
    record = replace(record, sitting=replace(record.sitting, **sitting))
    game = home.put_game(
        StoredGame(home.player.id, new_id(), slot, 0, games.outcome(record, slot), record), slot
    )
    home.flush()
    return game


def stored(home, where="TRUE"):
    """The present player's games on the disk, in the order of play."""
    home.flush()
    return home.read(
        lambda db: games.games_where(db, f"player = ? AND {where} ORDER BY played", home.player.id)
    )


def finished(home):
    return [game.record for game in stored(home, "won NOT NULL AND slot = ''")]


def put_away(home):
    return [game.record for game in stored(home, "won IS NULL AND slot = ''")]


def in_slot(home, slot="current"):
    return next((game.record for game in stored(home, f"slot = '{slot}'")), None)


def sql(home, statement, *values):
    home.flush()
    with closing(sqlite3.connect(home.folder / FILE, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def contents(home):
    return sql(home, "SELECT * FROM games ORDER BY number"), sql(home, "SELECT * FROM items ORDER BY 1, 2, 3")


def damage(home, game):
    sql(home, "UPDATE games SET record = substr(record, 1, 99) WHERE id = ?", game.id)


@contextmanager
def held_by_another_program(home):
    """SQLite's own lock: nobody else can read or write."""
    home.flush()
    with closing(sqlite3.connect(home.folder / FILE, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def refusing_writes(home):
    """SQLite itself refuses them, as it does in a read-only folder."""
    home.flush()
    with patch("game.storage.database.SYNC", "PRAGMA query_only = ON;"):
        yield
