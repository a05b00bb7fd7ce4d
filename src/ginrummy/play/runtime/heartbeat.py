"""This process's sign of life in the database. Presence rests on it, and so does knowing that there was an outage."""

import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.runtime.watchers import Watchers
from ginrummy.store import changes, friends, workers
from ginrummy.store.changes import Stamp
from ginrummy.store.database import Connection, Database
from ginrummy.store.workers import SeatKey

BEAT_SECONDS = 2
_MISSED_SECONDS = 1.75 * BEAT_SECONDS
_DEAD_SECONDS = 12
_RECONNECT_SECONDS = 10  # for the players' pages to find that the site is back
_LEAVING_SECONDS = 3 * BEAT_SECONDS  # from a page's word that it is leaving, to the beat that misses its stream


def announce_update(connection: Connection, match_ids: Collection[str]) -> list[Stamp]:
    """Tell other servers of a change that is no step of the match. This one's watchers are told after the commit."""
    counts = friends.count_update(connection, match_ids) if match_ids else {}
    stamps = [Stamp(match_id, updates=updates) for match_id, updates in counts.items()]
    changes.announce(connection, stamps)
    return stamps


class Heartbeat:
    def __init__(self, database: Database, clock: Callable[[], float], watchers: Watchers) -> None:
        self._database, self._clock, self._watchers = database, clock, watchers
        self.machine_clock: Callable[[], float] = time.time  # times the gaps between beats; `clock` times the players
        self._id = new_id()
        self._present: set[SeatKey] = set()  # as written
        self._served_at = 0.0  # the last beat's time by `machine_clock`, or 0 if it failed
        self._heard_at = 0.0  # when a visitor's request last came
        self._lock = threading.Lock()

    def hear_request(self) -> None:
        self._heard_at = self._clock()

    @property
    def _is_unbroken(self) -> bool:
        return self.machine_clock() - self._served_at < _MISSED_SECONDS

    def beat(self) -> None:
        """It writes nothing while no friends have a table open or a clock running."""
        with self._lock, self._broken_if_failing():
            seats, began = self._watchers.seats(), self.machine_clock()
            with self._database.reading() as connection:
                is_needed = (
                    seats
                    or self._present
                    or friends.any_running_at(connection, workers.last_beat(connection))
                    or friends.any_cut_off_before(connection, self._heard_at)
                )
            if is_needed:
                self._write(seats)
            else:
                self._served_at = began

    def settle_clocks(self) -> None:
        """Before a clock is trusted: if there has been an outage, its time is given back first."""
        self.beat()

    def arrive(self, seat: SeatKey) -> None:
        """At once, and not at the next beat. Leaving can wait for that."""
        with self._lock, self._broken_if_failing():
            if seat not in self._present:
                self._write(self._present | {seat})

    @contextmanager
    def _broken_if_failing(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._served_at = 0.0
            raise

    def _settle_cut_offs(self, connection: Connection, now: float) -> Iterator[str]:
        """A waiting player's page was cut off, and then no request came: the way to the site was down.

        Any worker that hears a request settles them all, so on a site that others can reach they come to nothing.
        """
        for match_id, noticed_at, left_at in friends.take_cut_offs_before(connection, self._heard_at):
            if self._heard_at - noticed_at > _MISSED_SECONDS and (left_at or 0) < noticed_at - _LEAVING_SECONDS:
                down_at = noticed_at - BEAT_SECONDS
                grace = now - down_at + _RECONNECT_SECONDS
                yield from friends.put_clocks_back(connection, down_at, now, grace, only=match_id)

    def _write(self, seats: set[SeatKey]) -> None:
        changed = set()
        with self._database.writing() as connection:
            # Only now, since a wait for the database is an outage too.
            down_at, now, began = workers.last_beat(connection), self._clock(), self.machine_clock()
            if not self._is_unbroken:
                changed |= set(friends.put_clocks_back(connection, down_at, now, now - down_at + _RECONNECT_SECONDS))
            changed |= set(self._settle_cut_offs(connection, now))
            arrived = seats - self._present if workers.beat(connection, self._id, now) else seats
            left = self._present - seats
            workers.change_presence(connection, self._id, arrived, left)
            if left:
                friends.note_cut_offs(connection, left, now)
            changed |= workers.remove_silent(connection, now - _DEAD_SECONDS)
            stamps = announce_update(connection, changed | {match_id for match_id, _ in arrived | left})
        self._present, self._served_at = seats, began
        for stamp in stamps:
            self._watchers.tell(stamp)
