"""Stored games for the tests."""

from dataclasses import replace as with_switch
from datetime import date, timedelta
from functools import cache

from msgspec.structs import replace

from bench.mygames import played
from game.formats.record import record_to_json
from game.formats.rulefile import presets
from game.stats import standing
from game.stats.derived import opened
from game.stats.digest import keyed_hands
from tests.support.store import shelve


@cache
def short_game(number=1, preset="kentucky", level="club", name=""):
    """A finished game of a hand or two."""
    return played(with_switch(presets()[preset], target=50, name=name), number, level)


def store(folder, name, record, **sitting):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.rook"
    path.write_text(
        record_to_json(replace(record, sitting=replace(record.sitting, **sitting))), encoding="utf-8"
    )
    return path


def answer_here(worker):
    """Have the worker's questions answered in this process, which spares a test the start of another."""

    def poll():
        while worker._waiting:
            ticket = worker._waiting.popleft()
            if not ticket.cancelled:
                function, args = ticket.job
                ticket.answer, ticket.done = function(*args, stop=lambda: False), True

    if worker._running:  # it was asked of the real one
        worker._waiting.appendleft(worker._running)
        worker._running = None
    worker.poll = poll


def store_graded(home, losses):
    """A short game for each of these `HandLoss`es, oldest first, with its hands already graded so."""
    graded = {}
    for day, loss in enumerate(losses):
        game = short_game(day + 1)
        shelve(home, game, started=f"{date(2026, 1, 1) + timedelta(day)}T19:30")
        graded |= dict.fromkeys(keyed_hands(game), loss)
    with opened(home.whose) as derived:
        for key, loss in graded.items():
            derived.put("grade", key, str(standing.VERSION), loss)


def grade_all(grader, worker):
    """Give the coach all the spare time that it wants."""
    for __ in range(500):
        grader.poll()
        if not (worker._waiting or grader.working):
            return grader.standing
        worker.poll()
    raise AssertionError("the coach never finished")
