"""Undo and redo, a decision at a time."""

from game.core.actions import Action
from game.formats.record import Record
from game.live.session import Session


class UndoHistory:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._record: Record | None = None
        self._line: tuple[Action, ...] = session.record.actions  # with whatever has been undone
        self._first: int | None = None  # how many actions came before the player's first decision

    @property
    def can_undo(self) -> bool:
        self._follow()
        return self._first is not None and self._first < self._now

    @property
    def can_redo(self) -> bool:
        self._follow()
        return len(self._line) > self._now

    def undo(self) -> None:
        self._follow()
        self._session.go_to(max(count for count in self._session.decisions() if count < self._now))

    def redo(self) -> None:
        later = (count for count in self._session.decisions() if count > self._now)
        self._session.go_to(min(later, default=len(self._line)))

    @property
    def _now(self) -> int:
        return len(self._session.record.actions)

    def _follow(self) -> None:
        record = self._session.record
        if record is self._record:
            return
        self._record = record
        if self._line[: self._now] != record.actions:
            self._line = record.actions
        if self._first is None:
            self._first = min(self._session.decisions(), default=None)
