"""Sharing a match's boards among processes."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import wait
from typing import Any

from game.cli.arena.match import Match, MatchBoard, play_boards
from game.errors import BadInput
from game.language import _

MOST_JOBS = 60  # Windows can wait on no more pipes than about this


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def leave_tidily(number: int, _frame: object) -> None:
    """As a signal handler: unwind, so that the programs that we started are stopped."""
    signal.signal(number, signal.SIG_IGN)
    sys.exit(128 + number)


def share_boards(match: Match, count: int, jobs: int) -> Generator[MatchBoard, None, None]:
    """Boards 0 to `count` - 1, as they are finished. Closing the generator stops every process."""
    jobs = min(jobs, count, MOST_JOBS)
    if jobs == 1:
        yield from play_boards(match, range(count))
        return
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    workers, pipes = [], []
    try:
        for first in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, range(first, count, jobs), theirs))
            worker.start()
            theirs.close()
            workers.append(worker)
            pipes.append(ours)
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                message = _receive(pipe)
                if message:
                    yield message
                else:
                    pipes.remove(pipe)
    finally:
        for worker in workers:
            if pipes:
                worker.terminate()
        for worker in workers:
            worker.join()


def _receive(pipe: Any) -> MatchBoard | None:
    try:
        message: MatchBoard | str | None = pipe.recv()
    except (EOFError, OSError):
        message = _("One of the arena's processes stopped before its deals were played.")
    if isinstance(message, str):
        raise BadInput(message)
    return message


def _work(match: Match, numbers: range, pipe: Any) -> None:
    """Send each board, then None; or the text of a refusal."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, leave_tidily)
    with suppress(BrokenPipeError):
        try:
            with closing(play_boards(match, numbers)) as boards:
                for board in boards:
                    pipe.send(board)
            pipe.send(None)
        except BadInput as error:
            pipe.send(str(error))
