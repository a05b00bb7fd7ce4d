"""A queue of jobs for one child process, in an order that no client can take over."""

import logging
import threading
from bisect import insort
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cachetools import LRUCache

from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.background import child_process, give_way
from ginrummy.store.database import UnavailableError

T = TypeVar("T")
U = TypeVar("U")

_MOST_OUTCOMES = 500
_TRIES = 2  # a process may have died of something other than the job

_log = logging.getLogger(__name__)


@dataclass(order=True, slots=True)
class _Job:
    can_wait: bool
    round: int
    owner: str = field(compare=False)
    work: Callable[[], Any] = field(compare=False)
    outcome: Future[Any] = field(compare=False)


def _giving_way(niceness: int, work: Callable[[], T]) -> T:
    # Only now that the work's modules are imported: at a low priority, that alone takes many seconds on a busy machine.
    give_way(niceness)
    return work()


class JobQueue:
    """Jobs that someone is waiting for go before those that can wait. Within each kind, their owners take turns.

    A full queue gives up the job that it would have done last, so whoever filled it is the one refused. Work must be
    picklable, and safe to do twice. The process starts with the first job.
    """

    def __init__(self, *, most_waiting: int, niceness: int, refusal: str) -> None:
        self._most_waiting, self._niceness, self._refusal = most_waiting, niceness, refusal
        self._waiting: list[_Job] = []
        self._rounds = {False: 0, True: 0}  # the round in progress, by `can_wait`
        self._process: ProcessPoolExecutor | None = None
        self._is_working = self._is_closed = False
        self._lock = threading.Lock()
        self._queued: dict[Hashable, Future[Any]] = {}
        self._outcomes: LRUCache[Hashable, Future[Any]] = LRUCache(_MOST_OUTCOMES)
        self._keys_lock = threading.Lock()

    def submit(self, owner: str, work: Callable[[], T], *, can_wait: bool = False) -> Future[T]:
        """Raises `BusyError` if there is no room. So does the outcome, if the job loses its place or its process."""
        outcome: Future[T] = Future()
        with self._lock:
            self._place(owner, work, outcome, can_wait)
            dropped = self._waiting.pop() if self._is_closed or len(self._waiting) > self._most_waiting else None
            if not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work_through, name="jobs", daemon=True).start()
        if dropped and dropped.outcome is outcome:
            raise BusyError(self._refusal)
        if dropped:
            dropped.outcome.set_exception(BusyError(self._refusal))
        return outcome

    def once(
        self, key: Hashable, owner: str, work: Callable[[], T], keep: Callable[[T], U], *, can_wait: bool = False
    ) -> Future[U]:
        """One job for all who ask with that key meanwhile. `keep` runs in this process, on what was made."""
        with self._keys_lock:
            if (earlier := self._outcomes.get(key)) and not earlier.done():
                return earlier
            made = self._queued[key] = self.submit(owner, work, can_wait=can_wait)
            outcome = self._outcomes[key] = Future()

        def settle(_made: Future[T]) -> None:
            self._queued.pop(key, None)
            try:
                outcome.set_result(keep(made.result()))
            except Exception as error:
                if not isinstance(error, BusyError | UnavailableError):
                    _log.exception("a job failed")  # nobody may ever ask for its outcome
                outcome.set_exception(error)

        made.add_done_callback(settle)
        return outcome

    def outcome_of(self, key: Hashable) -> Future[Any] | None:
        """Of a recent `once`. A failure is raised once, and a job that lost its place or its process is forgotten."""
        with self._keys_lock:
            outcome = self._outcomes.get(key)
            if not (outcome and outcome.done() and (failure := outcome.exception())):
                return outcome
            del self._outcomes[key]
        if isinstance(failure, BusyError):
            return None
        raise failure

    def is_working_on(self, key: Hashable) -> bool:
        return (outcome := self.outcome_of(key)) is not None and not outcome.done()

    def hurry(self, key: Hashable, owner: str) -> None:
        """Someone is now waiting for this job."""
        outcome = self._queued.get(key)
        with self._lock:
            for place, job in enumerate(self._waiting):
                if job.outcome is outcome and job.can_wait:
                    del self._waiting[place]
                    self._place(owner, job.work, outcome, can_wait=False)
                    return

    def close(self) -> None:
        """Gives up the jobs that wait. The one in progress ends with its process, in `stop_children`."""
        with self._lock:
            self._is_closed, dropped, self._waiting = True, self._waiting, []
            if self._process:
                self._process.shutdown(wait=False)
        for job in dropped:
            job.outcome.set_exception(BusyError(self._refusal))

    def _place(self, owner: str, work: Callable[[], Any], outcome: Future[Any], can_wait: bool) -> None:
        owners_rounds = (job.round for job in self._waiting if job.owner == owner and job.can_wait == can_wait)
        next_round = max(owners_rounds, default=self._rounds[can_wait]) + 1
        insort(self._waiting, _Job(can_wait, next_round, owner, work, outcome))

    def _next(self) -> _Job | None:
        with self._lock:
            if not self._waiting:
                self._is_working = False
                return None
            job = self._waiting.pop(0)
            self._rounds[job.can_wait] = job.round
            return job

    def _work_through(self) -> None:
        while job := self._next():
            try:
                result = self._in_child(job.work)
            except Exception as error:
                job.outcome.set_exception(error)
            else:
                job.outcome.set_result(result)

    def _start(self, work: Callable[[], T]) -> Future[T]:
        with self._lock:  # so that no process starts after `close`
            if self._is_closed:
                raise BusyError(self._refusal)
            self._process = self._process or child_process()
            return self._process.submit(_giving_way, self._niceness, work)

    def _in_child(self, work: Callable[[], T]) -> T:
        for _ in range(_TRIES):
            try:
                return self._start(work).result()
            except BrokenExecutor:
                with self._lock:
                    self._process = None
                if not self._is_closed:
                    _log.warning("a child process ended; the next job starts another")
        raise BusyError(self._refusal)
