"""This process's sign of life in the database. Presence rests on it, and so does knowing that there was an outage."""

import threading
import time
from collections.abc import Callable, Collection

from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.runtime.watchers import Watchers
from ginrummy.store import changes, friends, workers
from ginrummy.store.changes import Stamp
from ginrummy.store.database import Connection, Database
from ginrummy.store.workers import SeatKey

BEAT_SECONDS = 2
_MISSED_SECONDS = 2.5 * BEAT_SECONDS
_DEAD_SECONDS = 12
_RECONNECT_SECONDS = 10  # for the players' pages to find that the site is back


def nudge(connection: Connection, match_ids: Collection[str]) -> list[Stamp]:
    """Tell other servers of a change that is no step of the match. This one's watchers are told after the commit."""
    counts = friends.nudge(connection, match_ids) if match_ids else {}
    stamps = [Stamp(match_id, nudges=nudges) for match_id, nudges in counts.items()]
    changes.announce(connection, stamps)
    return stamps


class Heartbeat:
    def __init__(self, database: Database, clock: Callable[[], float], watchers: Watchers) -> None:
        self._database, self._clock, self._watchers = database, clock, watchers
        self._id = new_id()
        self._present: set[SeatKey] = set()  # as written
        self._served_at = 0.0  # the last beat's time by the machine's own clock, or 0 if it failed
        self._lock = threading.Lock()

    @property
    def _is_unbroken(self) -> bool:
        return time.time() - self._served_at < _MISSED_SECONDS

    def beat(self) -> None:
        """It writes nothing while no two people are playing."""
        with self._lock:
            is_unbroken, self._served_at = self._is_unbroken, 0.0
            seats = self._watchers.seats()
            with self._database.reading() as connection:
                is_needed = seats or self._present or friends.any_running(connection)
            if is_needed:
                self._write(seats, after_a_break=not is_unbroken)
            self._served_at = time.time()

    def _write(self, seats: set[SeatKey], *, after_a_break: bool) -> None:
        now, changed = self._clock(), set()
        with self._database.writing() as connection:
            if after_a_break:
                down_at = workers.last_beat(connection)
                changed |= set(friends.put_clocks_back(connection, down_at, now, now - down_at + _RECONNECT_SECONDS))
            arrived = seats - self._present if workers.beat(connection, self._id, now) else seats
            left = self._present - seats
            workers.change_presence(connection, self._id, arrived, left)
            changed |= workers.remove_silent(connection, now - _DEAD_SECONDS)
            stamps = nudge(connection, changed | {match_id for match_id, _ in arrived | left})
        self._present = seats
        for stamp in stamps:
            self._watchers.tell(stamp)

    def settle_clocks(self) -> None:
        """Before a clock is trusted: if there has been an outage, its time is given back first."""
        with self._lock:  # waits for a beat that is under way
            is_unbroken = self._is_unbroken
        if not is_unbroken:
            self.beat()

    def arrive(self, seat: SeatKey) -> None:
        """At once, and not at the next beat. Leaving can wait for that."""
        self.settle_clocks()  # since the beat below would hide an outage
        with self._lock:
            if seat in self._present:
                return
            with self._database.writing() as connection:
                if not workers.beat(connection, self._id, self._clock()):
                    self._present.clear()  # the next beat writes them again
                workers.change_presence(connection, self._id, [seat], [])
                stamps = nudge(connection, [seat[0]])
            self._present.add(seat)
        for stamp in stamps:
            self._watchers.tell(stamp)
