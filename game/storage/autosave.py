"""A game in progress: saved after every action, and filed when it ends or another takes its slot."""

from game.formats.record import Record
from game.storage.games import CURRENT, DAYS, StoredGame, outcome, same_game
from game.storage.home import Home
from game.storage.honors import road_result
from game.storage.players import new_id


class Autosave:
    """One slot of the present player's, such as "current"."""

    def __init__(self, home: Home, slot: str = CURRENT) -> None:
        self._home, self._player, self._slot = home, home.player.id, slot

    @property
    def _last(self) -> StoredGame | None:
        return self._home.last_in(self._player, self._slot)

    @property
    def record(self) -> Record | None:
        return last.record if (last := self._last) and last.slot == self._slot else None

    def begin(self, record: Record, resuming: StoredGame | None = None) -> bool:
        """Put a game in the slot, perhaps a stored one. Returns whether another was put away for it."""
        last = self._last if self.record else None
        if last and last.record == record:
            return False
        makes_way = last is not None and not (resuming and resuming.id == last.id)
        with self._home.together():
            if last and makes_way:
                self._home.put_game(last._replace(slot=""))
            self._put(resuming.id if resuming else new_id(), record, finished=False)
        return makes_way

    def put_away(self) -> None:
        """Empty the slot. Its game is kept among the unfinished ones."""
        if self.record and self._last:
            self._home.put_game(self._last._replace(slot=""), self._slot)

    def save(self, record: Record, finished: bool = False) -> None:
        """A finished game, its filing and its result on the road are one transaction."""
        with self._home.together():
            if not ((last := self._last) and _goes_on(last, record)):
                self.begin(record)
            last = self._last
            assert last
            if (last.record, last.over) != (record, finished):
                self._put(last.id, record, finished)

    def _put(self, id: str, record: Record, finished: bool) -> None:
        of_a_day = self._slot.startswith(DAYS)
        won = outcome(record, self._slot) if finished or of_a_day else None
        slot = self._slot if won is None or of_a_day else ""
        game = self._home.put_game(StoredGame(self._player, id, slot, 0, won, record), self._slot)
        if result := road_result(game):
            self._home.put_item(result)


def _goes_on(last: StoredGame, record: Record) -> bool:
    """The end of a practice game can be undone, and any game can be taken back to before its deal."""
    dealt = min(1, len(last.record.actions), len(record.actions))
    reopens = last.over and last.record.counts and last.record != record
    return same_game(last.record.until(dealt), record.until(dealt)) and not reopens
