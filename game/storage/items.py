"""Everything stored that is not a game: a value of some kind, under a key, for a player or for the house."""

import zlib
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.error_log import log_error
from game.storage.database import Database

T = TypeVar("T")
HOUSE, COMPUTER = "house", "computer"  # the owners that are not players
Stamp = Annotated[int, Meta(ge=-(2**62), le=2**62)]  # microseconds, on a clock that never goes back


class Item(Struct, frozen=True, array_like=True):
    owner: str
    kind: str
    key: str
    value: str | None  # JSON; none to delete the item
    changed: Stamp
    rank: Stamp  # of two items with one key, the higher stands
    on_demand: int = 0

    def write(self, db: Database) -> None:
        if self.value is None:
            db.execute("DELETE FROM items WHERE (owner, kind, key) = (?, ?, ?)", self.address)
        else:
            db.execute("REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", msgspec.structs.astuple(self))

    @property
    def address(self) -> tuple[str, ...]:
        return self.owner, self.kind, self.key


@dataclass(frozen=True)
class Kind(Generic[T]):
    """A kind of item. Declare it beside the code that uses it, and never change its name."""

    name: str
    holds: type[T]  # anything that msgspec can write as JSON. A field that is added needs a default
    scope: Literal["player", "house", "computer"] = "player"  # the computer's are left out of backups
    keep: Literal["latest", "first", "highest"] = "latest"  # of two values for one key, in a restore too
    on_demand: bool = False  # read from the disk when asked for, and not at launch

    def item(self, player: str, key: str, value: T | None, stamp: int) -> Item:
        rank = value if self.keep == "highest" and isinstance(value, int) else stamp
        text = None if value is None else msgspec.json.encode(value).decode()
        rank = -rank if self.keep == "first" else rank
        return Item(self.owner(player), self.name, key, text, stamp, rank, int(self.on_demand))

    def owner(self, player: str) -> str:
        return player if self.scope == "player" else self.scope

    def read(self, item: Item | None) -> T | None:
        if item is None or item.value is None:
            return None
        try:
            return msgspec.json.decode(item.value, type=self.holds)
        except (ValueError, RecursionError) as error:
            log_error(f"The stored {self.name} {item.key!r} cannot be read", error)
            return None


def items_where(db: Database, condition: str, *values: object) -> list[Item]:
    """Oldest first."""
    rows = db.execute(f"SELECT * FROM items WHERE {condition} ORDER BY changed", values).fetchall()
    return msgspec.convert(rows, list[Item])


def fingerprint(value: Any) -> int:
    """A 63-bit key for plain data, the same in every run and release."""
    data = ascii(value).encode()
    return zlib.crc32(data) << 31 | zlib.adler32(data) >> 1
