"""Grading in the worker's spare time: the hand being played, for its review, and then for the rating."""

from msgspec.structs import replace

from game.ai.levels import available_levels
from game.cancel import Stop, never
from game.formats.record import Record
from game.live.worker import Ticket, Worker
from game.stats.standing import VERSION, Standing
from game.storage.home import Home
from game.storage.items import Kind
from game.storage.players import Whose

# By player, for the menu at launch, with the method and the games that it was worked out from.
STANDINGS = Kind("standing", tuple[tuple[int, ...], Standing], scope="computer")


class Grader:
    """For the player who was playing when it was made."""

    def __init__(self, worker: Worker, home: Home) -> None:
        self._worker, self._home, self._whose = worker, home, home.whose
        self._basis: tuple[int, ...] = ()
        self.able = "master" in available_levels()
        self.failed = False  # the worker died on the last question, which is not asked again unbidden
        self._standing: Standing | None = None
        self._live: tuple[Record, int] | None = None
        self._prepared: Record | None = None
        self._scored = -1  # hands of the game at the table
        self._stale = self._every = False
        self._preparing: Ticket[int] | None = None
        self._grading: Ticket[Standing] | None = None

    @property
    def standing(self) -> Standing:
        """As it was last known. It never waits: one that is out of date is put right in spare time."""
        if self._standing is None:
            basis, self._standing = self._home.get(STANDINGS, self._whose.player) or ((), Standing())
            self._stale |= bool(self._home.last_played) and not (
                self._standing.settled and basis == self._now
            )
        return self._standing

    @property
    def _now(self) -> tuple[int, ...]:
        return VERSION, self._home.last_played, *self._home.tally

    @property
    def working(self) -> bool:
        """Whether the standing may be about to change."""
        return self.able and (self._stale or self._grading is not None)

    def follow(self, record: Record, seat: int) -> None:
        """The game at the table, as it stands."""
        self._live = record, seat

    def leave_table(self) -> None:
        self._stale |= self._live is not None
        self._live, self._scored = None, -1

    def refresh(self, every: bool = False) -> None:
        """The stored games may have changed. With `every`, old hands are graded too, until the next call."""
        self._stale, self._every, self.failed = True, every, False

    def poll(self) -> bool:
        """Collect an answer and ask the next question. Returns whether there is news of the standing."""
        if self._preparing and self._preparing.done:
            scored, self._preparing = self._preparing.answer, None
            if scored is not None and scored != self._scored:
                self._stale, self._scored = True, scored
        news = bool(self._grading and self._grading.done)
        if self._grading and news:
            answer, self._grading = self._grading.answer, None
            self.failed = answer is None
            if answer:
                self._standing = answer
                if self._home.last_played and self._home.get(STANDINGS, self._whose.player) != (
                    self._basis,
                    answer,
                ):
                    self._home.put(STANDINGS, self._whose.player, (self._basis, answer))
                self._stale |= not answer.settled or (self._every and answer.ungraded > 0)
        if self.able and not (self._preparing or self._grading):
            self._ask()
        return news

    def _ask(self) -> None:
        record, seat = self._live or (None, 0)
        if record and record.actions and record is not self._prepared:
            self._prepared, self._preparing = record, self._worker.ask(_prepare, record, seat, spare=True)
        elif self._stale and self._home.caught_up:
            standing, self._stale, self._basis = self.standing, False, self._now
            self._grading = self._worker.ask(_grade, self._whose, standing, record, self._every, spare=True)


# These two run in the worker, and only there is the coach loaded.


def _prepare(record: Record, seat: int, stop: Stop = never) -> int:
    """The reviews of the last two deals. Returns how many hands are scored."""
    from game.coach import prepared, review

    for hand in review.hands(record)[:-3:-1]:
        prepared.prepare(review.cut(record, hand), seat, stop)
    return len(review.scored_hands(record))


def _grade(whose: Whose, last: Standing, live: Record | None, every: bool, stop: Stop = never) -> Standing:
    from game.stats.grading import grade_next

    return grade_next(whose, live, every, stop) or replace(last, settled=False)
