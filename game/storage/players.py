"""The people of the house."""

import os
import unicodedata
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.language import _
from game.letters import plain
from game.storage.database import Database
from game.storage.items import Kind, items_where
from game.storage.settings import LONGEST_NAME, Name

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]


class Player(Struct, frozen=True):
    id: Id
    name: Name = ""  # somebody who plays alone need not give one
    face: Name = ""
    joined: int = 0  # a stamp, which orders the list

    @property
    def called(self) -> str:
        return self.name or _("You")


class Whose(NamedTuple):
    """The games that a question to the worker is about."""

    folder: Path
    player: str


class Removed(Struct, frozen=True):
    player: Player
    snapshot: str  # the name of the one that was taken just before


PLAYERS = Kind("player", Player, scope="house")
LAST_PLAYER = Kind("last_player", str, scope="computer")
REMOVED = Kind("removed_player", Removed, scope="computer")


def new_id() -> str:
    return os.urandom(8).hex()


def tidy_name(name: str) -> str:
    return " ".join(plain(name[:LONGEST_NAME]).split())


def same_name(one: str, other: str) -> bool:
    return plain_name(one) == plain_name(other)


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def stored_players(db: Database) -> list[Player]:
    found = map(PLAYERS.read, items_where(db, "(owner, kind) = (?, ?)", PLAYERS.scope, PLAYERS.name))
    return sorted(filter(None, found), key=lambda player: player.joined)


def erase(db: Database, player: str) -> None:
    """The player, and all that is theirs."""
    db.execute("DELETE FROM games WHERE player = ?", (player,))
    db.execute("DELETE FROM items WHERE owner = ?", (player,))
    PLAYERS.item("", player, None, 0).write(db)
