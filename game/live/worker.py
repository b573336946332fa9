"""Thinking in one long-lived worker process, so that the window never waits."""

from __future__ import annotations

import os
import signal
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.cancel import Stopped
from game.error_log import log_error, logged

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
PATIENCE = 30.0  # seconds; a worker that is silent for longer is taken for dead
LONGEST_GAP = 1.0  # more than this between two polls is the computer asleep, not the worker silent
_READY = "ready"


class _Failure(str):
    """The traceback of a question that raised."""


class Ticket(Generic[T]):
    """A ticket for an answer. Once `done`, `answer` is None only if the worker failed."""

    def __init__(self, job: tuple[Callable[..., T], tuple[Any, ...]], spare: bool = False) -> None:
        self.job, self.spare = job, spare
        self.done = False
        self.cancelled = False
        self.answer: T | None = None

    def cancel(self) -> None:
        self.cancelled = True


class Worker:
    def __init__(self) -> None:
        self._waiting: deque[Ticket[Any]] = deque()
        self._running: Ticket[Any] | None = None
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._ready = self._told_to_stop = False
        self._silence = self._polled_at = 0.0

    @property
    def busy(self) -> bool:
        """Whether somebody is waiting for an answer. Nobody waits for work in spare time."""
        return any(ticket and not ticket.spare for ticket in (self._running, *self._waiting))

    def ask(
        self, function: Callable[..., T], *args: Any, first: bool = False, spare: bool = False
    ) -> Ticket[T]:
        """Have the worker call `function(*args, stop=…)`. It should raise `Stopped` once `stop()` is true.

        A `spare` question is stopped by any other, and is begun again when the worker is free.
        """
        ticket = Ticket((function, args), spare)
        if not (self._waiting or self._running):
            self._silence = 0.0  # a worker woken long ago has not kept anyone waiting
        ahead = 0 if first else sum(spare or not other.spare for other in self._waiting)
        self._waiting.insert(ahead, ticket)
        return ticket

    def wake(self) -> None:
        """Start the worker ahead of the first question. If that fails, the question will find out."""
        if self._process is None:
            with logged("The worker did not start", OSError):
                self._start()

    def poll(self) -> None:
        """Collect an answer and hand over the next question. It never blocks."""
        self._waiting = deque(ticket for ticket in self._waiting if not ticket.cancelled)
        now = time.monotonic()
        self._silence, self._polled_at = self._silence + min(now - self._polled_at, LONGEST_GAP), now
        try:
            if self._waiting or self._running:
                self._exchange()
        except (OSError, EOFError) as error:
            log_error("The worker was lost", error)
            failed = self._running or self._waiting.popleft()
            failed.done = True
            self._end_worker()

    def close(self) -> None:
        self._waiting.clear()
        self._end_worker()

    def _exchange(self) -> None:
        if self._ready and self._process and not self._process.is_alive():
            self._end_worker()  # it exited while idle
        if self._process is None:
            self._start()
        if self._pipe.poll():
            answer = self._pipe.recv()
            if isinstance(answer, _Failure):
                log_error("The worker could not answer", answer)
                answer, self._told_to_stop = None, False
            if self._running and self._told_to_stop and answer is None and not self._running.cancelled:
                self._waiting.append(self._running)  # it gave way
            elif self._running:
                self._running.answer, self._running.done = answer, True
            self._running, self._ready = None, True
        if self._ready and self._waiting:
            self._running, self._ready, self._told_to_stop = self._waiting.popleft(), False, False
            self._silence = 0.0
            self._pipe.send(self._running.job)
        elif self._running and self._is_in_the_way(self._running) and not self._told_to_stop:
            self._told_to_stop = True
            self._pipe.send(None)
        elif not self._ready and self._silence > PATIENCE:
            raise TimeoutError

    def _is_in_the_way(self, running: Ticket[Any]) -> bool:
        return running.cancelled or (running.spare and self.busy)

    def _start(self) -> None:
        import multiprocessing  # not needed on the way to the menu

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            process = context.Process(target=_work, args=(far_end,), name="rook-worker", daemon=True)
            process.start()
        self._process, self._silence = process, 0.0

    def _end_worker(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process, self._running, self._ready = None, None, False


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's business
    if hasattr(os, "nice"):
        os.nice(5)  # frames come first
    with suppress(EOFError, OSError):  # the window is gone
        pipe.send(_READY)
        while True:
            if job := pipe.recv():
                function, args = job
                try:
                    # Anything on the pipe, its closing included, means that the answer is not wanted.
                    answer = function(*args, stop=pipe.poll)
                except Stopped:
                    answer = None
                except Exception:
                    answer = _Failure(traceback.format_exc())
                pipe.send(answer)
