"""A day in the store: the player's own try at each hand, and how the regulars played it."""

from datetime import date
from itertools import product

from msgspec.structs import replace

from game.contests import daily
from game.contests.daily import HANDS, Played
from game.formats.notation import parse_action
from game.formats.record import Record
from game.live.worker import Ticket, Worker
from game.storage.games import DAYS
from game.storage.home import Home
from game.storage.items import Kind

FIELDS = Kind("field", list[tuple[int, str, list[str]]], scope="house", keep="first", on_demand=True)


def save_name(day: date, hand: int) -> str:
    """For its `Autosave`. A hand stays in that slot when it is over, so there is only ever one first try."""
    return f"{DAYS}{day}-{hand + 1}"


def own_hands(home: Home, day: date) -> list[Played | None]:
    """None for a hand not yet begun."""
    stored = home.day_hands(day.isoformat())
    games = (stored.get((home.player.id, save_name(day, hand))) for hand in range(HANDS))
    return [daily.played(game.record) if game else None for game in games]


class Field:
    """The regulars' hands, worked out one at a time in the worker. They are kept, so a place stays put."""

    def __init__(self, home: Home, worker: Worker, day: date) -> None:
        self._worker, self._day = worker, day
        self._home, self._key = home, f"{day}/first-draw"
        self._wanted = list(product(range(HANDS), daily.FIELD))
        self._ticket: Ticket[Record] | None = None
        self.failed = False
        self.hands = {
            (hand, regular): daily.played(
                replace(daily.dealt(day, hand, regular), actions=tuple(map(parse_action, actions)))
            )
            for hand, regular, actions in home.get(FIELDS, self._key) or ()
        }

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
                    self._home.put(
                        FIELDS,
                        self._key,
                        [(*key, list(map(str, it.record.actions))) for key, it in self.hands.items()],
                    )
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
