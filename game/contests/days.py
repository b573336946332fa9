"""The `days` folder: the player's own try at each hand, and how the regulars played it."""

from datetime import date
from itertools import product

from game.contests import daily
from game.contests.daily import HANDS, Played
from game.errors import BadInput
from game.formats.reading import parse_json
from game.formats.record import Record, record_from, record_to_json
from game.home.autosave import Autosave
from game.home.folder import Home
from game.home.shelves import DAYS, SUFFIX, leads_to
from game.live.worker import Ticket, Worker
from game.stats.cache_file import CacheFile

_FIELD_VERSION = 1


def save_name(day: date, hand: int) -> str:
    """For its `Autosave`. A hand stays in that file when it is over, so there is only ever one first try."""
    return f"{DAYS}/{day}-{hand + 1}"


def own_hands(home: Home, saves: dict[str, Autosave], day: date) -> list[Played | None]:
    """None for a hand not yet begun. `saves` are those in use; one that another copy has overtaken goes."""
    hands = []
    for hand in range(HANDS):
        name, record = save_name(day, hand), None
        if save := saves.get(name):
            save.wait()
            record = save.record
        if (home.folder / f"{name}{SUFFIX}").exists():
            stored = Autosave(home, name).record
            if stored and not (record and leads_to(stored, record)):
                saves.pop(name, None)
                record = stored
        hands.append(daily.played(record) if record and daily.is_hand(record, day, hand) else None)
    return hands


class Field:
    """The regulars' hands, worked out one at a time in the worker. They are kept, so a place stays put."""

    def __init__(self, home: Home, worker: Worker, day: date) -> None:
        self._worker, self._day = worker, day
        self._file = CacheFile(
            home.folder / DAYS / f"{day}.field", _FIELD_VERSION, list[tuple[int, str, str]]
        )
        self._wanted = list(product(range(HANDS), daily.FIELD))
        self._ticket: Ticket[Record] | None = None
        self.failed = False
        try:
            self.hands = {
                (hand, regular): daily.played(record_from(parse_json(text)))
                for hand, regular, text in self._file.read() or ()
            }
        except BadInput:
            self.hands = {}

    @property
    def progress(self) -> tuple[int, int]:
        return sum(key in self.hands for key in self._wanted), len(self._wanted)

    @property
    def working(self) -> bool:
        return self._ticket is not None

    def poll(self) -> bool:
        """Collect an answer and ask for the next. It never waits. Returns whether there is news."""
        news = bool(self._ticket and self._ticket.done)
        if self._ticket and news:
            record, self._ticket = self._ticket.answer, None
            self.failed = record is None
            if record and self._next:
                self.hands[self._next] = daily.played(record)
                if not self._next:
                    self._file.write([(*key, record_to_json(it.record)) for key, it in self.hands.items()])
        if self._next and not (self._ticket or self.failed):
            self._ticket = self._worker.ask(daily.play_for, self._day, *self._next)
        return news

    def stop(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None

    @property
    def _next(self) -> tuple[int, str] | None:
        return next((key for key in self._wanted if key not in self.hands), None)
