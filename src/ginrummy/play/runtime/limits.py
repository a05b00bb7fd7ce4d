"""Rate limits, counted in this process in fixed windows."""

import threading
from collections import Counter
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from ginrummy.play.errors import TooManyError


class Limit(NamedTuple):
    what: str
    most: int
    minutes: int


NEW_PLAYERS = Limit("new players from one address", 600, 60)
NEW_MATCHES = Limit("new matches from one address", 2000, 60)
RECOVERIES = Limit("tries at a recovery code from one address", 15, 10)
MOVES = Limit("moves", 6000, 10)
HINTS = Limit("hints", 1200, 10)
REVIEWS = Limit("new reviews", 120, 60)
DOWNLOADS = Limit("downloads of your data", 10, 10)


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
        if not self.enabled:
            return
        now = self._clock()
        with self._lock:
            if limit not in self._windows or now >= self._windows[limit][0]:
                self._windows[limit] = now + limit.minutes * 60, Counter()
            ends, counts = self._windows[limit]
            counts[who] += 1
            if counts[who] <= limit.most:
                return
        raise TooManyError(
            f"The limit is {limit.most} {limit.what} in {limit.minutes} minutes. "
            f"Try again in {ceil((ends - now) / 60)} min.",
            retry_after=ceil(ends - now),
        )
