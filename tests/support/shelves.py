"""Stored games for the tests."""

from dataclasses import replace as with_switch
from functools import cache

from msgspec.structs import replace

from bench.mygames import played
from game.formats.record import record_to_json
from game.formats.rulefile import presets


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

    worker.poll = poll
