"""What one server process works with, and who is asking."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from ginrummy.play.background import stop_children
from ginrummy.play.limits import Limiter, network_of
from ginrummy.play.opponents import Opponents
from ginrummy.play.recent import RecentMatches
from ginrummy.play.reviewer import Reviewer
from ginrummy.play.tokens import hashed
from ginrummy.store.database import Database

RANKED_STARTS = 60


class Site:
    """Nothing here would be missed if the process died: every match is in the database."""

    def __init__(
        self,
        database: Database,
        *,
        clock: Callable[[], float] = time.time,
        rate_limits: bool = True,
        ranked_starts: int = RANKED_STARTS,
    ) -> None:
        self.database = database
        self.clock = clock
        self.limiter = Limiter(clock, enabled=rate_limits)
        self.ranked_starts = ranked_starts
        self.opponents = Opponents()
        self.recent = RecentMatches()
        self.reviewer = Reviewer(database)

    def close(self) -> None:
        stop_children()
        self.reviewer.close()
        self.database.close()


@dataclass(slots=True)
class Visitor:
    """`token` is the cookie. When it changes during a request, the answer carries the new one."""

    token: str | None
    address: str
    idempotency_key: str | None = None
    patience: float | None = None  # the most seconds that they wish to wait for Master to warm up

    @property
    def token_hash(self) -> str:
        return hashed(self.token) if self.token else ""

    @property
    def network(self) -> str:
        return network_of(self.address)
