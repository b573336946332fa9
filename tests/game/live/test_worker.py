import multiprocessing
import os
import time
from types import SimpleNamespace

import pytest

from game.ai.levels import available_levels, decide
from game.cancel import Stopped
from game.live.computer_seats import ComputerSeats
from game.live.session import Session, new_record
from game.live.worker import PATIENCE, Worker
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
def worker():
    worker = Worker()
    yield worker
    worker.close()
    assert not [child for child in multiprocessing.active_children() if child.name == "rook-worker"]


def answered(worker, ticket):
    while not ticket.done:
        worker.poll()
        time.sleep(0.002)
    return ticket.answer


def test_a_cancelled_thought_stops_and_the_same_worker_takes_the_next(worker):
    process = answered(worker, worker.ask(process_id))
    assert process != os.getpid()
    endless, never_begun = worker.ask(until_stopped), worker.ask(die)
    worker.poll()
    endless.cancel()
    never_begun.cancel()
    assert answered(worker, worker.ask(process_id)) == process


def test_a_worker_that_dies_fails_one_thought_and_is_replaced(worker):
    fatal, after = worker.ask(die), worker.ask(process_id)
    assert answered(worker, after) and fatal.done and fatal.answer is None


def test_a_worker_that_dies_while_idle_costs_no_thought(worker):
    answered(worker, worker.ask(process_id))
    process = next(child for child in multiprocessing.active_children() if child.name == "rook-worker")
    process.kill()
    process.join()
    assert answered(worker, worker.ask(process_id)) not in (None, process.pid)


def fail(stop):
    raise OSError("no such thing")


def test_a_question_that_raises_is_logged_with_its_traceback(worker, caplog):
    process = answered(worker, worker.ask(process_id))
    assert answered(worker, worker.ask(fail)) is None
    assert "in fail" in caplog.text and "no such thing" in caplog.text
    assert answered(worker, worker.ask(process_id)) == process


def test_the_time_that_the_computer_sleeps_does_not_count_against_a_thought(worker, monkeypatch, caplog):
    answered(worker, worker.ask(process_id))
    clock = SimpleNamespace(now=time.monotonic(), monotonic=lambda: clock.now)
    monkeypatch.setattr("game.live.worker.time", clock)
    endless = worker.ask(until_stopped)
    worker.poll()
    clock.now += 3600
    worker.poll()
    assert not endless.done
    for __ in range(int(PATIENCE)):
        clock.now += 1
        worker.poll()
    assert endless.done and "TimeoutError" in caplog.text


def test_closing_does_not_wait_for_a_thought(worker):
    answered(worker, worker.ask(process_id))
    endless = worker.ask(until_stopped)
    worker.poll()
    worker.close()
    assert not worker.busy and not endless.done


@pytest.mark.skipif("expert" not in available_levels(), reason="the solver is not compiled")
def test_club_moves_for_a_level_whose_worker_died(worker, monkeypatch):
    session = Session(new_record(rules(), ("expert",) * 4, 5))
    session.deal()
    expected = decide(session.view_to_act(), "club")
    ask = worker.ask
    monkeypatch.setattr(worker, "ask", lambda *args, **options: ask(die))
    computers = ComputerSeats(session, worker)
    while not computers.move():
        worker.poll()
        time.sleep(0.002)
    assert session.record.actions[-1] == expected and computers.stood_in == 1


def interrupted_once(path, stop):
    if path.exists():
        return "begun again"
    path.touch()
    return until_stopped(stop)


def test_spare_work_gives_way_to_any_question_and_is_then_begun_again(worker, tmp_path):
    begun = tmp_path / "begun"
    spare, next_spare = worker.ask(interrupted_once, begun, spare=True), worker.ask(process_id, spare=True)
    while not begun.exists():
        worker.poll()
        time.sleep(0.002)
    assert not worker.busy
    assert answered(worker, worker.ask(process_id)) and not (spare.done or next_spare.done)
    assert answered(worker, spare) == "begun again"
