"""A cache of what the player lost in each rated hand. It lives in the worker, and is rebuilt at need."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.cancel import Stop
from game.coach.rated_hands import hand_loss
from game.coach.rating import HandLoss
from game.errors import BadInput
from game.formats.record import Record, open_record, read_record
from game.home.shelves import SUFFIX
from game.stats.cache_file import CacheFile
from game.stats.digest import Game, keyed_hands, summarise
from game.stats.index import Index
from game.stats.standing import RATED, VERSION, Standing, standing_file, standing_of

FILE = "grades.index"


class _Source(NamedTuple):
    game: Game
    record: Record | None = None  # a shelved one is read only to be graded


class Ledger:
    def __init__(self, home: Path) -> None:
        self._home, self._file = home, CacheFile(home / FILE, VERSION, dict[int, HandLoss])
        self.losses = self._file.read() or {}  # by the keys of `Game.rated`

    def grade_next(self, index: Index, live: Record | None, every: bool, stop: Stop) -> Standing:
        """Grade the newest hand that needs it: of `every` one, or of those behind the rating and trend."""
        sources = [*self._in_progress(live), *map(_Source, index.games)]
        hands: dict[int, _Source] = {}
        for source in sorted(sources, key=lambda source: source.game.when, reverse=True):
            for key in reversed(source.game.rated):
                hands.setdefault(key, source)
        wanted = list(hands)[: None if every else 2 * RATED]
        if (due := next((key for key in wanted if key not in self.losses), None)) is not None:
            if loss := self._grade(due, hands[due], stop):
                self.losses = {key: self.losses[key] for key in hands if key in self.losses} | {due: loss}
                self._file.write(self.losses)
            else:
                index.forget(hands[due].game.file)
        standing = standing_of([(source.game.when, self.losses.get(key)) for key, source in hands.items()])
        results = [game.won for game in index.games if game.finished and not game.practice]
        standing = replace(standing, won=results.count(True), lost=results.count(False))
        if standing != standing_file(self._home).read():
            standing_file(self._home).write(standing)
        return standing

    def _in_progress(self, live: Record | None) -> Iterator[_Source]:
        """The game at the table comes first, since its file may be a move behind."""
        if live:
            yield _Source(summarise("", live, live.replay(), 0), live)
        for path in sorted(self._home.glob(f"*{SUFFIX}")):
            with suppress(BadInput, OSError):
                record, state = open_record(path)
                yield _Source(summarise(path.name, record, state, path.stat().st_mtime), record)

    def _grade(self, key: int, source: _Source, stop: Stop) -> HandLoss | None:
        """None if the file has changed since it was indexed."""
        try:
            record = source.record or read_record(self._home / source.game.file)
        except BadInput:
            return None
        hand = keyed_hands(record).get(key)
        return hand_loss(record, hand, record.seat, stop) if hand else None


@lru_cache(maxsize=1)
def ledger_of(home: Path) -> Ledger:
    return Ledger(home)
