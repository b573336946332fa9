"""Writing to the store on a thread, so that no frame waits for the disk."""

import time
from collections.abc import Callable, Iterable
from threading import Condition, Thread

from game.error_log import log_error
from game.errors import BadInput
from game.storage.games import Deletion, StoredGame
from game.storage.items import Item

Change = Item | StoredGame | Deletion
RETRY = 1.0  # seconds between tries at a write that failed


class Writer:
    """Changes stay in `pending` until `commit` has taken them. All that are pending go in together."""

    def __init__(self, commit: Callable[[list[Change]], None], report: Callable[[BadInput], None]) -> None:
        self._commit, self._report = commit, report
        self.lock = Condition()  # held, it keeps several changes in one transaction
        self._pending: dict[tuple[str, ...], Change] = {}
        self._thread: Thread | None = None
        self._tries = self._tried = 0  # begun, and ended
        self._hurry = self._closed = False
        self.failure: BadInput | None = None  # why the last try failed, if it did

    @property
    def pending(self) -> list[Change]:
        with self.lock:
            return list(self._pending.values())

    def add(self, changes: Iterable[Change]) -> None:
        with self.lock:
            self._pending |= {change.address: change for change in changes}
            if self._pending and not self._thread:
                self._closed, self._thread = False, Thread(target=self._work, name="rook-store", daemon=True)
                self._thread.start()
            self.lock.notify_all()

    def caught_up(self, seconds: float) -> bool:
        """Whether every change has been written, or the disk is refusing them."""
        with self.lock:
            return self.lock.wait_for(lambda: not self._pending or self.failure is not None, seconds)

    def flush(self) -> bool:
        """Try now, and wait for the outcome. Returns whether everything is on the disk."""
        with self.lock:
            begun, self._hurry = self._tries, True
            self.add(())
            self.lock.wait_for(lambda: not self._pending or self._tried > begun)
            return not self._pending

    def close(self) -> bool:
        saved = self.flush()
        with self.lock:
            thread, self._closed = self._thread, True
            self.lock.notify_all()
        if thread:
            thread.join()
        return saved

    def _work(self) -> None:
        failing_since = 0.0
        while changes := self._next():
            failure = None
            try:
                self._commit(changes)
            except Exception as error:  # whatever it is, the changes are kept and the player is told
                failure = error if isinstance(error, BadInput) else BadInput(repr(error))
                if not self.failure:
                    failing_since = time.monotonic()
                    log_error("A write failed", error)
                elif time.monotonic() - failing_since > 2 * RETRY:  # a moment's failure is not worth a word
                    self._report(failure)
            with self.lock:
                for change in () if failure else changes:
                    if self._pending[change.address] is change:
                        del self._pending[change.address]
                self.failure, self._tried = failure, self._tries
                self.lock.notify_all()

    def _next(self) -> list[Change]:
        with self.lock:
            if self.failure:
                self.lock.wait_for(lambda: self._hurry or self._closed, RETRY)
            self._tries, self._hurry = self._tries + 1, False
            if self._closed or not self._pending:
                self._thread = None
                return []
            return list(self._pending.values())
