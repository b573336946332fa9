import multiprocessing
import os
import time

import pytest

from game.ai.levels import Stopped, available_levels, decide
from game.live.computers import Computers
from game.live.session import Session, new_record
from game.live.worker import Thinker
from tests.support.tables import rules


def process_id(stop):
    return os.getpid()


def until_stopped(stop):
    while not stop():
        time.sleep(0.005)
    raise Stopped


def die(stop):
    os._exit(3)


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()
    assert not [child for child in multiprocessing.active_children() if child.name == "rook-thinker"]


def answered(thinker, thought):
    while not thought.done:
        thinker.poll()
        time.sleep(0.002)
    return thought.answer


def test_a_cancelled_thought_stops_and_the_same_worker_takes_the_next(thinker):
    worker = answered(thinker, thinker.ask(process_id))
    assert worker != os.getpid()
    endless, never_begun = thinker.ask(until_stopped), thinker.ask(die)
    thinker.poll()
    endless.cancel()
    never_begun.cancel()
    assert answered(thinker, thinker.ask(process_id)) == worker


def test_a_worker_that_dies_fails_one_thought_and_is_replaced(thinker):
    fatal, after = thinker.ask(die), thinker.ask(process_id)
    assert answered(thinker, after) and fatal.done and fatal.answer is None


def test_a_worker_that_dies_while_idle_costs_no_thought(thinker):
    answered(thinker, thinker.ask(process_id))
    worker = next(child for child in multiprocessing.active_children() if child.name == "rook-thinker")
    worker.kill()
    worker.join()
    assert answered(thinker, thinker.ask(process_id)) not in (None, worker.pid)


def test_closing_does_not_wait_for_a_thought(thinker):
    answered(thinker, thinker.ask(process_id))
    endless = thinker.ask(until_stopped)
    thinker.poll()
    thinker.close()
    assert not thinker.busy and not endless.done


@pytest.mark.skipif("expert" not in available_levels(), reason="the solver is not compiled")
def test_club_moves_for_a_level_whose_worker_died(thinker, monkeypatch):
    session = Session(new_record(rules(), ("expert",) * 4, 5))
    session.deal()
    expected = decide(session.view_to_act(), "club")
    ask = thinker.ask
    monkeypatch.setattr(thinker, "ask", lambda *args, **options: ask(die))
    computers = Computers(session, thinker)
    while not computers.move():
        thinker.poll()
        time.sleep(0.002)
    assert session.record.actions[-1] == expected and computers.stood_in == 1
