"""The large changes to a house: backing up, restoring, removing a player, and undoing that.

Each waits for the disk, raises `BadInput` with the cause, and then has changed nothing.
"""

from contextlib import closing
from pathlib import Path

from game.error_log import logged
from game.errors import BadInput
from game.formats.record import Record
from game.language import _
from game.storage import backup, games, players, snapshots
from game.storage.backup import Backup
from game.storage.database import FILE, Unavailable
from game.storage.games import StoredGame
from game.storage.home import Home
from game.storage.merge import OnProgress, add_game, merge, unwatched
from game.storage.players import REMOVED, Player, Removed


def back_up(home: Home, path: Path) -> None:
    """It includes whatever the player's own disk has refused."""
    if path.resolve() == (home.folder / FILE).resolve():
        raise BadInput(_("A backup cannot take the place of the saved games themselves."))
    with closing(home.copy()) as db:
        backup.write(db, path)


def restore(home: Home, source: Backup, progress: OnProgress = unwatched) -> None:
    with home.changing() as db:
        merge(db, source.rows(progress))
    with logged("No snapshot could be taken", BadInput):
        snapshots.take(home.folder)


def add_record(home: Home, record: Record) -> bool:
    """To My games. Returns whether it was not there already."""
    home.update_player(player := home.player)
    game = StoredGame(player.id, players.new_id(), "", home.stamp(), games.outcome(record, ""), record)
    with home.changing() as db:
        return add_game(db, game)


def remove_player(home: Home, player: Player) -> None:
    """A snapshot is taken first, so for a week it can be undone."""
    if len(home.players) < 2:
        raise BadInput(_("The only player cannot be removed."))
    if not home.flush():
        raise Unavailable(home.failure)
    removed = Removed(player, snapshots.take(home.folder).name)
    with home.changing() as db:
        players.erase(db, player.id)
        REMOVED.item("", player.id, removed, home.stamp()).write(db)


def removed_players(home: Home) -> list[Player]:
    """Those who can still be brought back."""
    kept, here = {path.name for path in snapshots.listed(home.folder)}, {it.id for it in home.players}
    return [
        it.player for it in home.all(REMOVED).values() if it.snapshot in kept and it.player.id not in here
    ]


def bring_back(home: Home, player: Player, progress: OnProgress = unwatched) -> None:
    """If somebody has taken their name meanwhile, that must change first, or the two would become one."""
    if any(players.same_name(other.called, player.called) for other in home.players):
        raise BadInput(_("There is already a player called {name}.").format(name=player.called))
    source = Backup(home.folder / snapshots.FOLDER / home.all(REMOVED)[player.id].snapshot)
    with home.changing() as db:
        merge(db, source.rows(progress, only=player.id), drop_blank=False)
        REMOVED.item("", player.id, None, 0).write(db)
