"""What one server process works with, and who is asking."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.language.marks import why
from ginrummy.play.runtime.background import LOW_PRIORITY, LOWEST_PRIORITY, WarmUps, stop_children
from ginrummy.play.runtime.heartbeat import Heartbeat
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.play.runtime.limits import Limiter, network_of
from ginrummy.play.runtime.relay import Relay
from ginrummy.play.runtime.tokens import hashed
from ginrummy.play.runtime.watchers import Watchers
from ginrummy.store.database import Connection, Database
from ginrummy.store.friends import FriendRow
from ginrummy.store.matches import SeatedMatch

RANKED_STARTS = 60
MOST_SPARE_TOKENS = 6
MOST_WAITING_FOR_HELPER = 100
MOST_WAITING_FOR_REVIEWS = 200
MOST_WAITING_FOR_ROLLOUTS = 60


class Step(NamedTuple):
    """A match between people, as a step has left it, from the seat that took the step."""

    match: SeatedMatch
    terms: FriendRow
    awaited: Sequence[int]  # seats
    now: float


class Hooks(NamedTuple):
    """What features do inside the transaction that saves a match."""

    finish: Sequence[Callable[[Connection, SeatedMatch, float], None]]  # given one that has just ended, and the time
    step: Sequence[Callable[[Connection, Step], None]]


class Queues(NamedTuple):
    """Each has a child process of its own, so that nothing quick waits behind something slow."""

    helper: JobQueue
    reviews: JobQueue
    rollouts: JobQueue


def _queue(refusal: str, most_waiting: int, niceness: int) -> JobQueue:
    return JobQueue(most_waiting=most_waiting, niceness=niceness, refusal=refusal)


class Site:
    """Nothing here would be missed if the process died: every match is in the database. `features.py` opens one."""

    def __init__(
        self,
        database: Database,
        hooks: Hooks,
        *,
        clock: Callable[[], float] = time.time,
        rate_limits: bool = True,
        ranked_starts: int = RANKED_STARTS,
        notices_from: Database | None = None,
    ) -> None:
        self.database = database
        self.hooks = hooks
        self.clock = clock
        self.limiter = Limiter(clock, enabled=rate_limits)
        self.ranked_starts = ranked_starts
        self.warm_ups = WarmUps()
        # No more than the database can keep busy: spare threads only contend for the interpreter.
        self.move_threads = ThreadPoolExecutor(database.useful_threads, "move")
        self.queues = Queues(
            _queue(
                why("busy", "The site has a long queue of replays and downloads. Try again in a minute."),
                MOST_WAITING_FOR_HELPER,
                LOW_PRIORITY,
            ),
            _queue(
                why("busy", "The coach has a long queue of reviews. Try again in a minute."),
                MOST_WAITING_FOR_REVIEWS,
                LOWEST_PRIORITY,
            ),
            _queue(
                why("busy", "The coach has a long queue of deep analyses. Try again in a minute."),
                MOST_WAITING_FOR_ROLLOUTS,
                LOWEST_PRIORITY,
            ),
        )
        self.watchers = Watchers(is_limited=rate_limits)
        self.heartbeat = Heartbeat(database, clock, self.watchers)
        self.relay = Relay(database, notices_from or database, self.watchers, self.heartbeat)

    def close(self) -> None:
        self.relay.stop()
        self.move_threads.shutdown(wait=False)
        for queue in self.queues:
            queue.close()
        self.warm_ups.close()
        stop_children()
        self.database.close()


@dataclass(slots=True)
class Visitor:
    """`token` and `spare_tokens` are cookies. When one changes during a request, the answer carries the new one."""

    token: str | None
    address: str
    idempotency_key: str | None = None
    patience: float | None = None  # the most seconds that they wish to wait for a warm-up
    shares_a_thread: bool = False  # with everyone's moves
    spare_tokens: tuple[str, ...] = ()  # earlier ones that a database did not know, the latest first
    while_waiting: Callable[[], AbstractContextManager[None]] = nullcontext  # entered while a child works for them

    def take_token(self, token: str) -> None:
        """The one that it replaces becomes a spare: the site may be running on the wrong database."""
        spares = [spare for spare in (self.token, *self.spare_tokens) if spare and spare != token]
        if len(spares) > MOST_SPARE_TOKENS:
            del spares[MOST_SPARE_TOKENS // 2]  # the oldest and the latest are the likeliest to have a record
        self.token, self.spare_tokens = token, tuple(spares)

    @property
    def token_hash(self) -> str:
        return hashed(self.token) if self.token else ""

    @property
    def network(self) -> str:
        return network_of(self.address)
