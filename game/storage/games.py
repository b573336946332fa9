"""A stored game, and the ways to find one."""

import json
import re
import zlib
from typing import NamedTuple

import msgspec

from game.core.actions import Deal
from game.error_log import log_error
from game.errors import BadInput
from game.formats.record import Record, record_from, record_to_json
from game.language import _
from game.storage.database import Database
from game.storage.items import fingerprint

SUFFIX = ".rook"
LARGEST = 50_000_000  # bytes of a record, unpacked
# A slot holds one game of each player. Its name is also the file's, in an export.
CURRENT, PRACTICE, MATCH = SLOTS = "current", "practice", "match"
DAYS = "days/"
DAY_SLOT = re.compile(r"days/[0-9]{4}-[0-9]{2}-[0-9]{2}-[1-4](-[0-9a-f]{8})?")


class StoredGame(NamedTuple):
    player: str
    id: str
    slot: str  # "" once it is finished or put away. A day's hand keeps its slot, so it has one first try
    played: int  # a stamp, which gives the order of play
    won: bool | None  # none until it is over
    record: Record

    @property
    def over(self) -> bool:
        return self.won is not None

    @property
    def kind(self) -> str:
        return "day" if self.slot.startswith(DAYS) else "game" if self.record.counts else "practice"

    @property
    def address(self) -> tuple[str, ...]:
        return self.player, self.id

    def write(self, db: Database) -> None:
        """Practice that ends just as a stored game did is that game again, and is not filed twice."""
        if (
            self.over
            and self.kind == "practice"
            and any(map(self._repeats, related(db, self.player, self.record)))
        ):
            Deletion(self.player, self.id).write(db)
            return
        packed = zlib.compress(record_to_json(self.record).encode(errors="replace"))
        db.execute(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, id) DO UPDATE SET"
            " (slot, played, won, kind, started, record) = (excluded.slot, excluded.played, excluded.won,"
            " excluded.kind, excluded.started, excluded.record)",
            (*self[:5], self.kind, self.record.sitting.started, packed),
        )
        db.executemany(
            "INSERT OR IGNORE INTO cards SELECT ?, number FROM games WHERE (player, id) = (?, ?)",
            ((key, *self.address) for key in (beginning_key(self.record), *_card_keys(self.record))),
        )

    def _repeats(self, other: "StoredGame") -> bool:
        return other.id != self.id and other.over and leads_to(self.record, other.record)


class Deletion(NamedTuple):
    player: str
    id: str

    @property
    def address(self) -> tuple[str, ...]:
        return self.player, self.id

    def write(self, db: Database) -> None:
        db.execute("DELETE FROM games WHERE (player, id) = (?, ?)", self.address)


def outcome(record: Record, slot: str) -> bool | None:
    """Whether the player won; none while there is more to play. Raises `BadInput` for an impossible game."""
    state = record.replay()
    over = state.winners or (slot.startswith(DAYS) and record.actions and state.to_act is None)
    return record.seat in state.winners if over else None


def text_of(packed: object) -> str:
    """Raises `BadInput` if its checksum fails."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(msgspec.convert(packed, bytes), LARGEST)
        if inflater.eof:
            return data.decode()
    except (zlib.error, ValueError) as error:
        log_error("A stored game cannot be unpacked", error)
    raise BadInput(_("The stored game is damaged."))


def unpack(packed: object) -> Record:
    try:
        return record_from(msgspec.convert(json.loads(text_of(packed)), dict))
    except (json.JSONDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise BadInput(_("The stored game is damaged.")) from error


def games_where(db: Database, condition: str, *values: object) -> list[StoredGame]:
    """One that is damaged is left out here, and named in My games."""
    rows = db.execute(f"SELECT player, id, slot, played, won, record FROM games WHERE {condition}", values)
    games = []
    for *head, packed in rows.fetchall():
        player, id, slot, played, won = msgspec.convert(head, tuple[str, str, str, int, int | None])
        try:
            games.append(
                StoredGame(player, id, slot, played, None if won is None else bool(won), unpack(packed))
            )
        except BadInput as error:
            log_error(f"The game {id} cannot be read", error)
    return games


def related(db: Database, player: str, record: Record) -> list[StoredGame]:
    """The games that may share this one's deal number or one of its deals."""
    return with_keys(db, player, _card_keys(record))


def with_keys(db: Database, player: str, keys: list[int]) -> list[StoredGame]:
    found = f"SELECT game FROM cards WHERE key IN ({', '.join(map(str, keys))})"
    return games_where(db, f"number IN ({found}) AND +player = ?", player)


def tally(db: Database, player: str) -> tuple[int, int]:
    """Won and lost, of the finished games that count."""
    rows = db.execute("SELECT won, games FROM tallies WHERE player = ?", (player,)).fetchall()
    counts = msgspec.convert(dict(rows), dict[int, int])
    return counts.get(1, 0), counts.get(0, 0)


def _card_keys(record: Record) -> list[int]:
    """A deal has the same key whichever way the table is turned."""
    deals = (action for action in record.actions if isinstance(action, Deal))
    keys = [fingerprint(sorted(sorted(map(str, hand)) for hand in deal.hands)) for deal in deals]
    return keys + [fingerprint(number) for number in (record.sitting.deal_number,) if number is not None]


def beginning_key(record: Record) -> int:
    return fingerprint((record.sitting.started, record.sitting.deal_number, *map(str, record.actions[:1])))


def same_game(one: Record, other: Record) -> bool:
    """Whether two records began as one, at the same moment with the same cards."""
    return _beginning(one) == _beginning(other)


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game, with all that `earlier` has and perhaps more."""
    return same_game(earlier, later) and later.actions[: len(earlier.actions)] == earlier.actions


def _beginning(record: Record) -> tuple[object, ...]:
    sitting = record.seat, record.sitting.started, record.sitting.deal_number
    return record.rules, record.dealer, record.opening_scores, sitting, record.actions[:1]
