"""The event streams that are open to this process, and the matches that they watch."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ginrummy.language.marks import N_, why
from ginrummy.play.errors import BusyError, TooManyError
from ginrummy.store.changes import Stamp
from ginrummy.store.workers import SeatKey

MOST_FOR_A_PLAYER = 10
MOST_FOR_AN_ADDRESS = 200
MOST_STREAMS = 10_000
_RETRY_SECONDS = 5


@dataclass(slots=True, eq=False)
class Watcher:
    """One stream. Any thread may bring it up to date, and then calls `wake`."""

    match_id: str
    seat: int | None  # None against a bot, who does not care who is present
    player_id: str
    network: str
    seq: int
    updates: int = 0
    is_closed: bool = False
    wake: Callable[[], object] = lambda: None


class Watchers:
    def __init__(self, *, is_limited: bool) -> None:
        self._is_limited = is_limited
        self._by_match: dict[str, set[Watcher]] = {}
        self._counts: Counter[str] = Counter()  # by player, by address, and under "" in all
        self._is_closing = False
        self._lock = threading.Lock()

    def _check_limits(self, watcher: Watcher) -> None:
        if self._counts[""] >= MOST_STREAMS:
            raise BusyError(why("busy", "This server has all the open tables that it can hold."))
        for holder, most, cause in (
            (
                watcher.player_id,
                MOST_FOR_A_PLAYER,
                N_("The limit is %(most)s open tables for one player. Close a tab."),
            ),
            (
                f"@{watcher.network}",
                MOST_FOR_AN_ADDRESS,
                N_("The limit is %(most)s open tables for one address. Close a tab."),
            ),
        ):
            if self._is_limited and self._counts[holder] >= most:
                raise TooManyError(why("too-many", cause, most=most), _RETRY_SECONDS)

    def _count(self, watcher: Watcher, change: int) -> None:
        for holder in ("", watcher.player_id, f"@{watcher.network}"):
            self._counts[holder] += change
            if not self._counts[holder]:
                del self._counts[holder]

    def add(self, watcher: Watcher) -> None:
        with self._lock:
            self._check_limits(watcher)
            self._count(watcher, 1)
            self._by_match.setdefault(watcher.match_id, set()).add(watcher)
            watcher.is_closed = self._is_closing

    def remove(self, watcher: Watcher) -> None:
        with self._lock:
            self._count(watcher, -1)
            self._by_match[watcher.match_id].remove(watcher)
            if not self._by_match[watcher.match_id]:
                del self._by_match[watcher.match_id]

    def match_ids(self) -> set[str]:
        with self._lock:
            return set(self._by_match)

    def seats(self) -> set[SeatKey]:
        with self._lock:
            everyone = (watcher for watching in self._by_match.values() for watcher in watching)
            return {(watcher.match_id, watcher.seat) for watcher in everyone if watcher.seat is not None}

    def tell(self, stamp: Stamp) -> None:
        with self._lock:
            for watcher in self._by_match.get(stamp.match_id, ()):
                if stamp.seq > watcher.seq or stamp.updates > watcher.updates:
                    watcher.seq, watcher.updates = max(watcher.seq, stamp.seq), max(watcher.updates, stamp.updates)
                    watcher.wake()

    def close(self, match_ids: Iterable[str]) -> None:
        with self._lock:
            for match_id in match_ids:
                for watcher in self._by_match.get(match_id, ()):
                    watcher.is_closed = True
                    watcher.wake()

    def close_all(self) -> None:
        """A stream that is opened after this ends after its first event."""
        self._is_closing = True
        self.close(self.match_ids())
