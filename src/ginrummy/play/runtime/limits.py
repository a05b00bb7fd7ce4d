"""Rate limits, counted in this process in fixed windows."""

import threading
from collections import Counter
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from ginrummy.language.marks import term, why
from ginrummy.play.errors import TooManyError


class Limit(NamedTuple):
    what: str
    most: int
    minutes: int


NEW_PLAYERS = Limit(term("new players from one address"), 600, 60)
NEW_MATCHES = Limit(term("new matches from one address"), 2000, 60)
RECOVERIES = Limit(term("wrong recovery codes from one address"), 15, 10)
NEW_DEVICES = Limit(term("recoveries of one player"), 600, 60)
INVITATIONS = Limit(term("invitations from one address"), 300, 60)
REACTIONS = Limit(term("reactions"), 10, 2)
NOTES = Limit(term("notes"), 60, 10)
CLUB_CHANGES = Limit(term("changes to clubs"), 600, 60)
NEW_EVENTS = Limit(term("new club events"), 30, 60)
SUBSCRIPTIONS = Limit(term("requests for notifications"), 60, 60)
STREAMS = Limit(term("new event streams"), 600, 10)
MOVES = Limit(term("moves"), 6000, 10)
HINTS = Limit(term("hints"), 1200, 10)
REVIEWS = Limit(term("new reviews"), 120, 60)
ANALYSES = Limit(term("requests for an analysis"), 2400, 10)
ANALYSES_OF_ADDRESS = Limit(term("requests for an analysis from one address"), 4800, 10)
DEEP_ANALYSES = Limit(term("deep analyses"), 120, 60)
DEEP_ANALYSES_OF_ADDRESS = Limit(term("deep analyses from one address"), 600, 60)
PUZZLES = Limit(term("requests for puzzles"), 3000, 10)
RECORDS = Limit(term("record files from one address"), 60, 10)
DOWNLOADS = Limit(term("downloads of your data"), 10, 10)


def network_of(address: str) -> str:
    """What counts as one address. An IPv6 customer is given a whole /64, and could walk through it."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


class Limiter:
    """All of a limit's counters end together, so a request costs the same however many visitors there are."""

    def __init__(self, clock: Callable[[], float], *, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        self._windows: dict[Limit, tuple[float, Counter[str]]] = {}
        self._lock = threading.Lock()

    def spend(self, limit: Limit, who: str) -> None:
        self._refuse_past(limit, self._add(limit, who, 1))

    def check(self, limit: Limit, who: str) -> None:
        """With `count`, for what is counted only once its outcome is known."""
        self._refuse_past(limit, self._add(limit, who, 0) + 1)

    def count(self, limit: Limit, who: str) -> None:
        self._add(limit, who, 1)

    def _add(self, limit: Limit, who: str, uses: int) -> int:
        if not self.enabled:
            return 0
        now = self._clock()
        with self._lock:
            if limit not in self._windows or now >= self._windows[limit][0]:
                self._windows[limit] = now + limit.minutes * 60, Counter()
            _, counts = self._windows[limit]
            counts[who] += uses
            return counts[who]

    def _refuse_past(self, limit: Limit, uses: int) -> None:
        if self.enabled and uses > limit.most:
            seconds = max(self._windows[limit][0] - self._clock(), 1)
            raise TooManyError(
                why(
                    "too-many",
                    "The limit is %(most)s %(what)s in %(minutes)s minutes. Try again in %(wait)s min.",
                    most=limit.most,
                    what=limit.what,
                    minutes=limit.minutes,
                    wait=ceil(seconds / 60),
                ),
                retry_after=ceil(seconds),
            )
