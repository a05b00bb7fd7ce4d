"""What one server process works with, and who is asking."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache

from ginrummy import coach
from ginrummy.bots import LEVELS, warm_up_for
from ginrummy.play.coaching.analyst import Analyst
from ginrummy.play.coaching.reviewer import Reviewer
from ginrummy.play.match.cache import MatchCache
from ginrummy.play.puzzles.searcher import Searcher
from ginrummy.play.runtime.background import LOW_PRIORITY, LOWEST_PRIORITY, stop_children
from ginrummy.play.runtime.heartbeat import Heartbeat
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.play.runtime.limits import Limiter, network_of
from ginrummy.play.runtime.relay import Relay
from ginrummy.play.runtime.tokens import hashed
from ginrummy.play.runtime.warm_up import WarmUps
from ginrummy.play.runtime.watchers import Watchers
from ginrummy.store.database import Database

RANKED_STARTS = 60
MOST_SPARE_TOKENS = 6
MOST_WAITING_FOR_HELPER = 100
MOST_WAITING_FOR_REVIEWS = 200
MOST_WAITING_FOR_ROLLOUTS = 60


class Site:
    """Nothing here would be missed if the process died: every match is in the database."""

    def __init__(
        self,
        database: Database,
        *,
        clock: Callable[[], float] = time.time,
        rate_limits: bool = True,
        ranked_starts: int = RANKED_STARTS,
        notices_from: Database | None = None,
    ) -> None:
        self.database = database
        self.clock = clock
        self.limiter = Limiter(clock, enabled=rate_limits)
        self.ranked_starts = ranked_starts
        self.warm_ups = WarmUps()
        self.match_cache = MatchCache()
        # No more than the database can keep busy: spare threads only contend for the interpreter.
        self.move_threads = ThreadPoolExecutor(database.useful_threads, "move")
        self.long_deletion = threading.Lock()  # one at a time, or their rests would overlap
        self.reviews = JobQueue(
            most_waiting=MOST_WAITING_FOR_REVIEWS,
            niceness=LOWEST_PRIORITY,
            refusal="The coach has a long queue of reviews. Try again in a minute.",
        )
        self.rollouts = JobQueue(  # a process of their own, so that no review waits behind them
            most_waiting=MOST_WAITING_FOR_ROLLOUTS,
            niceness=LOWEST_PRIORITY,
            refusal="The coach has a long queue of deep analyses. Try again in a minute.",
        )
        self.analyst = Analyst(self.rollouts)
        self.reviewer = Reviewer(database, self.reviews)
        self.checker = Reviewer(database, self.rollouts, replaces=True)
        self.searcher = Searcher(database, self.rollouts)
        self.helper = JobQueue(
            most_waiting=MOST_WAITING_FOR_HELPER,
            niceness=LOW_PRIORITY,
            refusal="The site has a long queue of replays and downloads. Try again in a minute.",
        )
        self.watchers = Watchers(is_limited=rate_limits)
        self.heartbeat = Heartbeat(database, clock, self.watchers)
        self.relay = Relay(database, notices_from or database, self.watchers, self.heartbeat)

    def __reduce__(self) -> tuple[Callable[[str, float], "Site"], tuple[str, float]]:
        """Sent with a job, a site arrives as the child process's own: on the same database, at the same moment."""
        return _in_child, (self.database.address, self.clock())

    def warm_up_everything(self) -> None:
        """Start on each level's current version and on the coach, and return at once."""
        for warm_up in (*(warm_up_for(name, level.version) for name, level in LEVELS.items()), coach.warm_up):
            if warm_up:
                self.warm_ups.start(warm_up)

    def close(self) -> None:
        self.relay.stop()
        self.move_threads.shutdown(wait=False)
        self.reviews.close()
        self.rollouts.close()
        self.helper.close()
        self.warm_ups.close()
        stop_children()
        self.database.close()


_database_at = cache(Database)


def _in_child(address: str, now: float) -> Site:
    return Site(_database_at(address), clock=lambda: now)


@dataclass(slots=True)
class Visitor:
    """`token` and `spare_tokens` are cookies. When one changes during a request, the answer carries the new one."""

    token: str | None
    address: str
    idempotency_key: str | None = None
    patience: float | None = None  # the most seconds that they wish to wait for a warm-up
    spare_tokens: tuple[str, ...] = ()  # earlier ones that a database did not know, the latest first
    while_waiting: Callable[[], AbstractContextManager[None]] = nullcontext  # entered while waiting for the helper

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
