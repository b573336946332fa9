"""Adding what another store or an old folder holds. Newer play stands, and a second time changes nothing."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.storage import games, players
from game.storage.database import Database
from game.storage.games import DAYS, StoredGame, games_where, same_game
from game.storage.honors import road_result
from game.storage.items import COMPUTER, HOUSE, Item, items_where
from game.storage.players import PLAYERS, Player, new_id, same_name

OnProgress = Callable[[int, int], object]  # hears how many things are done, and of how many


def unwatched(done: int, total: int) -> None:
    """Progress that nobody is shown."""


def merge(db: Database, rows: Iterable[Item | StoredGame], drop_blank: bool = True) -> None:
    """The players come first among the rows. One with the id or the name of somebody here is that person."""
    here, local_id = players.stored_players(db), {HOUSE: HOUSE}
    unclaimed = {player.id: player for player in here}
    for row in rows:
        if isinstance(row, StoredGame):
            if row.player in local_id:
                add_game(db, row._replace(player=local_id[row.player]))
        elif row.kind == PLAYERS.name:
            if player := PLAYERS.read(row):
                local_id[player.id] = _add_player(db, player, replace(row, owner=HOUSE, key=player.id))
                unclaimed.pop(local_id[player.id], None)
        elif row.owner in local_id and row.owner != COMPUTER:
            add_item(db, replace(row, owner=local_id[row.owner]))
    for player in unclaimed.values() if drop_blank and len(local_id) > 1 else ():
        if _is_blank(db, player):
            players.erase(db, player.id)


def _add_player(db: Database, player: Player, item: Item) -> str:
    here = players.stored_players(db)
    namesake = next((other for other in here if same_name(other.name, player.name)), None)
    known = any(other.id == player.id for other in here)
    if namesake and namesake.id != player.id:
        return player.id if known else namesake.id
    add_item(db, item)
    return player.id


def _is_blank(db: Database, player: Player) -> bool:
    """The nameless player whom a first launch makes, before they have played anything."""
    kinds = {item.kind for item in items_where(db, "owner = ?", player.id)}
    played = db.execute("SELECT 1 FROM games WHERE player = ?", (player.id,)).fetchone()
    return not (player.name or played or kinds - {"setting", "offered"})


def add_item(db: Database, item: Item) -> None:
    here = items_where(db, "(owner, kind, key) = (?, ?, ?)", *item.address)
    if item.value is not None and not (here and here[0].rank >= item.rank):
        item.write(db)


def add_game(db: Database, game: StoredGame) -> bool:
    """Returns whether it was news. Of two ways that one game went, only one counts."""
    if game.over and not game.slot.startswith(DAYS):
        game = game._replace(slot="")
    if game.record.sitting.day and not game.slot.startswith(DAYS):
        game = game._replace(record=game.record.as_practice())
    here = _copy_of(db, game)
    if not here:
        return _place(db, game)
    if _begins(here, game) and _is_further(game, here):
        record = game.record if here.record.counts else game.record.as_practice()
        slot = here.slot if here.slot.startswith(DAYS) or not game.over else ""
        played = max(game.played, here.played + 1)
        return _place(db, game._replace(id=here.id, slot=slot or game.slot, played=played, record=record))
    if _begins(game, here) or _begins(here, game):
        if game.slot in games.SLOTS and not (here.slot or here.over) and game.id != here.id:
            _place(db, here._replace(slot=game.slot))
        return False
    if not here.over and (game.over or game.played > here.played):
        _as_practice(here).write(db)
        return _place(db, game._replace(id=here.id, slot=game.slot or ("" if game.over else here.slot)))
    taken_back = game.id == here.id and not game.over and game.played <= here.played
    return not taken_back and add_game(db, _as_practice(game))


def _begins(earlier: StoredGame, later: StoredGame) -> bool:
    return later.record.actions[: len(earlier.record.actions)] == earlier.record.actions


def _is_further(game: StoredGame, here: StoredGame) -> bool:
    """An earlier state of the very same game may be longer, since moves can be taken back."""
    longer = len(game.record.actions) > len(here.record.actions)
    if game.id != here.id or (game.over and game.record.counts):
        return longer
    return game.played > here.played and (longer or game.record.counts < here.record.counts)


def _copy_of(db: Database, game: StoredGame) -> StoredGame | None:
    def is_copy(here: StoredGame) -> bool:
        if game.record.counts:
            return here.record.counts
        if game.slot and here.slot:
            return game.slot == here.slot and not here.record.counts
        return here.record.actions == game.record.actions and (game.over or not here.record.counts)

    alike = games.with_keys(db, game.player, [games.beginning_key(game.record)])
    copies = (here for here in alike if same_game(here.record, game.record) and is_copy(here))
    same_id = games_where(db, "(player, id) = (?, ?)", *game.address)
    return next(iter(same_id), None) or next(copies, None)


def _place(db: Database, game: StoredGame) -> bool:
    """The game played later has the slot, except that a day's hand keeps its first try."""
    taken = "(slot, player) = (?, ?) AND id != ?"
    for other in games_where(db, taken, game.slot, *game.address) if game.slot else ():
        if game.slot.startswith(DAYS):
            return add_game(db, _as_practice(game))
        if other.played >= game.played:
            game = game._replace(slot="")
        else:
            other._replace(slot="").write(db)
    game.write(db)
    if result := road_result(game):
        add_item(db, result)
    return True


def _as_practice(game: StoredGame) -> StoredGame:
    record = game.record.as_practice()
    return game._replace(id=new_id(), slot="", won=games.outcome(record, ""), record=record)
