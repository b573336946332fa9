"""Grading in the worker's spare time: the hand being played, for its review, and then for the rating."""

from pathlib import Path

from msgspec.structs import replace

from game.ai.levels import available_levels
from game.cancel import Stop, never
from game.formats.record import Record
from game.home.shelves import SUFFIX
from game.language import language
from game.live.worker import Ticket, Worker
from game.stats.standing import Standing, standing_file


class Grader:
    def __init__(self, worker: Worker, home: Path) -> None:
        self._worker, self._home = worker, home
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
            stored = standing_file(self._home).read()
            self._standing = stored or Standing()
            self._stale |= not stored.settled if stored else self._has_games()
        return self._standing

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
                self._stale |= not answer.settled or (self._every and answer.ungraded > 0)
        if self.able and not (self._preparing or self._grading):
            self._ask()
        return news

    def _ask(self) -> None:
        record, seat = self._live or (None, 0)
        if record and record.actions and record is not self._prepared:
            self._prepared, self._preparing = record, self._worker.ask(_prepare, record, seat, spare=True)
        elif self._stale:
            self._stale = False
            self._grading = self._worker.ask(_grade, self._home, language(), record, self._every, spare=True)

    def _has_games(self) -> bool:
        return any(any(self._home.glob(f"{shelf}*{SUFFIX}")) for shelf in ("", "games/", "unfinished/"))


# These two run in the worker, and only there is the coach loaded.


def _prepare(record: Record, seat: int, stop: Stop = never) -> int:
    """The reviews of the last two deals. Returns how many hands are scored."""
    from game.coach import prepared, review

    for hand in review.hands(record)[:-3:-1]:
        prepared.prepare(review.cut(record, hand), seat, stop)
    return len(review.scored_hands(record))


def _grade(home: Path, language: str, live: Record | None, every: bool, stop: Stop = never) -> Standing:
    from game.stats.index import index_of
    from game.stats.ledger import ledger_of

    index = index_of(home, language)
    index.refresh(stop)
    if index.unread:
        return replace(standing_file(home).read() or Standing(), settled=False)
    return ledger_of(home).grade_next(index, live, every, stop)
