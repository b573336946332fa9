"""What the house has stored: its players, and their items, settings and games."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from game.error_log import log_error
from game.errors import BadInput, excerpt
from game.formats.record import Record
from game.language import _
from game.storage import games, players
from game.storage.database import Database
from game.storage.folder import home_folder
from game.storage.games import DAYS, Deletion, StoredGame, games_where
from game.storage.items import Item, Kind, items_where
from game.storage.merge import OnProgress, unwatched
from game.storage.players import LAST_PLAYER, PLAYERS, Player, Whose, same_name
from game.storage.settings import SETTINGS, Settings, as_stored, settings_from
from game.storage.store import Store

T = TypeVar("T")


class Home(Store):
    """A method that has to read the disk says so, and may raise `Unavailable`. No other waits for it."""

    def __init__(
        self, folder: Path | None = None, progress: OnProgress = unwatched, saves: bool = True
    ) -> None:
        super().__init__(folder or home_folder(), progress, saves)
        self.flags: dict[str, Any] = {}  # settings that the command line gave for this run
        self._chosen, self._newcomer = "", Player(players.new_id(), joined=self.stamp())

    # Players.

    @property
    def players(self) -> list[Player]:
        """In the order in which they joined. Somebody new to the game is stored with their first change."""
        return sorted(self.all(PLAYERS).values(), key=lambda player: player.joined) or [self._newcomer]

    @property
    def player(self) -> Player:
        """Who is playing: at first, whoever played last."""
        if player := self.get(PLAYERS, self._chosen) or self.get(PLAYERS, self.get(LAST_PLAYER) or ""):
            return player
        return max(self.players, key=lambda player: self._last_played.get(player.id, 0))

    @property
    def whose(self) -> Whose:
        return Whose(self.folder, self.player.id)

    def choose(self, player: Player) -> None:
        self._chosen = player.id
        if self.get(LAST_PLAYER) != player.id:
            self.put(LAST_PLAYER, "", player.id)

    def named(self, name: str) -> Player:
        for player in self.players:
            if same_name(player.called, name):
                return player
        reason = _("There is no player called {name}. The players are: {names}.")
        raise BadInput(reason.format(name=excerpt(name), names=", ".join(it.called for it in self.players)))

    def add_player(self, name: str, face: str = "") -> Player:
        """Whoever is playing stays so."""
        with self.together():
            self.choose(self.player)
            self._enroll(self.player.id)
            return self.update_player(Player(players.new_id(), name, face, self.stamp()))

    def update_player(self, player: Player) -> Player:
        """Store a new name or face. Raises `BadInput` if somebody else has the name."""
        player = replace(player, name=players.tidy_name(player.name))
        if any(other.id != player.id and same_name(other.called, player.called) for other in self.players):
            raise BadInput(_("There is already a player called {name}.").format(name=player.called))
        self.put(PLAYERS, player.id, player)
        return player

    def _enroll(self, owner: str) -> None:
        if owner == self._newcomer.id and not self.get(PLAYERS, owner):
            self.put(PLAYERS, owner, self._newcomer)

    # Items. A player's are those of whoever is playing.

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        """It reads the disk if the kind is `on_demand`."""
        owner = self._owner(kind)
        items = self._items[owner, kind.name]
        if kind.on_demand and key not in items:
            where = "(owner, kind, key) = (?, ?, ?)"
            items |= {
                it.key: it for it in self.read(lambda db: items_where(db, where, owner, kind.name, key))
            }
        return kind.read(items.get(key))

    def all(self, kind: Kind[T]) -> dict[str, T]:
        """By key, the least recently changed first. It reads the disk if the kind is `on_demand`."""
        owner = self._owner(kind)
        items = self._items[owner, kind.name]
        if kind.on_demand:
            stored = self.read(lambda db: items_where(db, "(owner, kind) = (?, ?)", owner, kind.name))
            items = {item.key: item for item in stored} | items
        values = ((it.key, kind.read(it)) for it in sorted(items.values(), key=lambda item: item.changed))
        return {key: value for key, value in values if value is not None}

    def put(self, kind: Kind[T], key: str, value: T) -> None:
        self.put_item(kind.item(self._owner(kind), key, value, self.stamp()))

    def delete(self, kind: Kind[Any], key: str = "") -> None:
        self.put_item(kind.item(self._owner(kind), key, None, self.stamp()))

    def put_item(self, item: Item) -> None:
        items = self._items[item.owner, item.kind]
        old = items.get(item.key)
        if old and None not in (old.value, item.value) and old.rank >= item.rank:
            return
        with self.together():
            self._enroll(item.owner)
            items[item.key] = item
            self._write([item])

    def _owner(self, kind: Kind[Any]) -> str:
        return self.player.id if kind.scope == "player" else kind.scope

    # Settings.

    def load_settings(self) -> Settings:
        """The saved settings, with this run's flags over them. Seat 0 has the player's name."""
        settings = settings_from(self.all(SETTINGS))
        name = self.player.name
        return replace(settings, **{"names": (name, *settings.names[1:])} | self.flags)

    def save_settings(self, **changes: Any) -> None:
        with self.together():
            for key, value in changes.items():
                if key not in self.flags or value != self.flags[key]:
                    self.flags.pop(key, None)
                    self.put(SETTINGS, key, as_stored(key, value))
            if "names" in changes and changes["names"][0] != self.player.name:
                try:
                    self.update_player(replace(self.player, name=changes["names"][0]))
                except BadInput as error:  # perhaps only on the way to a longer name
                    log_error("The player keeps their name", error)

    # Games. `Autosave` saves those in progress.

    @property
    def tally(self) -> tuple[int, int]:
        """Won and lost, of the finished games that count."""
        return self._tallies.get(self.player.id, (0, 0))

    @property
    def last_played(self) -> int:
        """The stamp of the player's latest game, or 0 if there is none."""
        return self._last_played.get(self.player.id, 0)

    def last_in(self, player: str, slot: str) -> StoredGame | None:
        """The game in a slot, or else the one that left it in this run."""
        return self._slots.get((player, slot))

    def day_hands(self, days: str) -> dict[tuple[str, str], StoredGame]:
        """By player and slot, for "2027-01-31" or "2027-01". Except for today's, it reads the disk."""
        prefix = DAYS + days
        if not any(map(prefix.startswith, self._days_read)):
            found = self.read(lambda db: games_where(db, "slot GLOB ?", f"{prefix}*"))
            self._slots = {(game.player, game.slot): game for game in found} | self._slots
            self._days_read.add(prefix)
        return {key: game for key, game in self._slots.items() if game.slot.startswith(prefix)}

    def put_game(self, game: StoredGame, slot: str = "") -> StoredGame:
        """It becomes the latest played. `slot` is the one that it is in, or is leaving."""
        game = game._replace(played=self.stamp())
        with self.together():
            self._enroll(game.player)
            self._last_played[game.player] = game.played
            self._slots |= {key: game for key, old in self._slots.items() if old.address == game.address}
            if slot:
                self._slots[game.player, slot] = game
            self._write([game])
        return game

    def delete_game(self, id: str) -> None:
        deletion = Deletion(self.player.id, id)
        self._slots = {key: game for key, game in self._slots.items() if game.address != deletion.address}
        self._write([deletion])

    def game(self, id: str) -> StoredGame:
        """It reads the disk."""
        for game in self._find(lambda db, player: games_where(db, "(player, id) = (?, ?)", player, id)):
            if game.id == id:
                return game
        raise BadInput(_("The stored game is damaged."))

    def related(self, record: Record) -> list[StoredGame]:
        """Among others, every game that shares this one's deal number or a deal. It reads the disk."""
        return self._find(lambda db, player: games.related(db, player, record))

    def unfinished(self) -> list[StoredGame]:
        """In progress or put away. It reads the disk."""
        where = "player = ? AND kind IN ('game', 'practice') AND won IS NULL"
        found = self._find(lambda db, player: games_where(db, where, player))
        return [game for game in found if not game.over and game.kind != "day"]

    def last_finished(self) -> StoredGame | None:
        """It reads the disk."""
        where = "player = ? AND +kind != 'day' AND won NOT NULL ORDER BY played DESC LIMIT 1"
        found = self._find(lambda db, player: games_where(db, where, player))
        over = (game for game in found if game.over and game.kind != "day")
        return max(over, key=lambda game: game.played, default=None)

    def _find(self, query: Callable[[Database, str], list[StoredGame]]) -> list[StoredGame]:
        """What the disk has, and every game that it may not have yet."""
        player, changes = self.player.id, self._writer.pending
        stored = self.read(lambda db: query(db, player))
        latest = {it.address: it for it in (*stored, *self._slots.values(), *changes)}
        return [it for it in latest.values() if isinstance(it, StoredGame) and it.player == player]
