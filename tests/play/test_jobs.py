"""The order of a child process's jobs, and what happens when there is no room or no process."""

import os
from functools import partial

import pytest

from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.jobs import JobQueue
from tests.gates import Gate


class HeldQueue:
    """With room for five jobs. Each is named by its owner's letter and a number."""

    def __init__(self, gate):
        self.jobs = JobQueue(most_waiting=5, niceness=0, refusal="No room.")
        self.gate, self.outcomes, self.done = gate, {}, []
        self.jobs.submit("someone", gate)
        gate.holding()

    def submit(self, names, **options):
        for name in names.split():
            outcome = self.outcomes[name] = self.jobs.once(name, name[0], partial(str, name), str, **options)
            outcome.add_done_callback(lambda outcome: outcome.exception() or self.done.append(outcome.result()))

    def order_done(self):
        self.gate.open()
        for outcome in self.outcomes.values():
            outcome.exception()
        self.jobs.submit("someone", str).result()  # by now the last callback has run
        return " ".join(self.done)


@pytest.fixture
def queue(tmp_path):
    held = HeldQueue(Gate(tmp_path))
    yield held
    held.gate.open()
    held.jobs.close()


def test_owners_take_turns(queue):
    queue.submit("a1 a2 a3 b1 b2")
    assert queue.order_done() == "a1 b1 a2 b2 a3"


def test_a_jobs_failure_is_logged_though_nobody_asks_and_a_refusal_is_not(queue, caplog):
    queue.outcomes["z1"] = queue.jobs.once("z1", "z", partial(int, "no number"), str)
    queue.submit("a1 a2 a3 a4 b1")
    assert queue.order_done() == "a1 b1 a2 a3"
    assert [record.exc_info[0] for record in caplog.records] == [ValueError]


def test_a_job_is_done_once_for_all_who_ask_and_its_failure_is_told_once(queue):
    queue.submit("a1")
    assert queue.jobs.once("a1", "b", partial(str, "again"), str) is queue.outcomes["a1"]
    failing = queue.jobs.once("bad", "a", partial(int, "x"), str)
    assert (queue.jobs.is_working_on("a1"), queue.order_done(), failing.done()) == (True, "a1", True)
    with pytest.raises(ValueError, match="invalid literal"):
        queue.jobs.outcome_of("bad")
    assert (queue.jobs.outcome_of("bad"), queue.jobs.outcome_of("a1").result()) == (None, "a1")


def test_what_someone_is_waiting_for_goes_first(queue):
    queue.submit("a1 a2 a3", can_wait=True)
    queue.submit("b1")
    queue.jobs.hurry("a3", "a")
    assert queue.order_done() == "b1 a3 a1 a2"


def test_a_full_queue_refuses_whoever_filled_it(queue):
    queue.submit("a1 a2 a3 a4 a5")
    with pytest.raises(BusyError, match="No room"):
        queue.submit("a6")
    queue.submit("b1")
    assert isinstance(queue.outcomes["a5"].exception(), BusyError)
    assert queue.order_done() == "a1 b1 a2 a3 a4"


def test_a_job_that_fails_or_ends_its_process_does_not_stop_the_next(queue):
    failing, fatal = (queue.jobs.submit("a", work) for work in (partial(int, "x"), partial(os._exit, 1)))
    queue.submit("a3")
    assert queue.order_done() == "a3"
    assert (type(failing.exception()), type(fatal.exception())) == (ValueError, BusyError)


def test_closing_refuses_the_jobs_that_wait_and_any_more(queue):
    queue.submit("a1")
    queue.jobs.close()
    assert isinstance(queue.outcomes["a1"].exception(), BusyError)
    with pytest.raises(BusyError):
        queue.submit("a2")
