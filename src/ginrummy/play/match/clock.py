"""Whom a match between people waits for, and until when. Nothing is played for anyone: the other may claim it."""

from math import ceil

from ginrummy.games.game import State
from ginrummy.games.seats import Seat
from ginrummy.language.words import SECONDS_IN, duration
from ginrummy.play.errors import OvertakenError
from ginrummy.play.match.pov import Pov
from ginrummy.play.runtime.heartbeat import announce_update
from ginrummy.play.runtime.watchers import Watchers
from ginrummy.store import changes, friends, matches
from ginrummy.store.database import Connection, Database
from ginrummy.store.friends import FriendRow, Shown

SHORTEST_SECONDS, LONGEST_SECONDS = 30, 3 * 24 * 3600
ABANDONED_SECONDS = 30 * 24 * 3600  # with no clock


def awaited(terms: FriendRow, state: State) -> list[Seat]:
    """The seats to move or, between hands, those that have not asked for the deal."""
    if state.result:
        return []
    return list(state.to_move) or [seat for seat in Seat if terms.cut_of(seat) is None]


def time_left(seconds: float) -> str:
    unit, size = next((unit, size) for unit, size in SECONDS_IN.items() if seconds >= 2 * size or size == 1)
    return duration(ceil(seconds / size), unit)


def _restarted(terms: FriendRow, state: State, now: float, *, runs_on: bool = False) -> FriendRow:
    """A step starts the clock afresh. It runs only against a player who has been sent a hand of this match."""
    seats = awaited(terms, state)
    if not seats or not all(map(terms.shown_to, seats)):
        return terms._replace(due_at=None, claimant=None)
    claimant = seats[0].other.value if len(seats) == 1 else None
    if runs_on and terms.due_at and terms.due_at > now:  # whoever was late too may not claim at once
        return terms._replace(claimant=claimant)
    return terms._replace(due_at=now + (terms.move_seconds or ABANDONED_SECONDS), claimant=claimant)


def _shown_by(pov: Pov) -> Shown:
    return Shown.ENDING if pov.is_over else Shown.NOTHING if pov.row.cut is None else Shown.CARDS


def after_step(connection: Connection, pov: Pov, state: State, terms: FriendRow, *, runs_on: bool) -> Pov:
    """The seat that takes the step is taken to be sent the outcome."""
    terms = _restarted(terms.showing(pov.seat, _shown_by(pov)), state, pov.now, runs_on=runs_on)
    if not friends.change(connection, pov.friends.terms, terms):
        raise OvertakenError
    changes.announce(connection, [pov.stamp])
    return pov._replace(pairing=pov.friends._replace(terms=terms, seq=pov.row.seq))


def after_showing(database: Database, watchers: Watchers, pov: Pov, state: State) -> Pov:
    """No step, since that would refuse a move that the other player has just sent."""
    before = pov.friends.terms
    if before.shown_to(pov.seat) >= _shown_by(pov):
        return pov
    terms = before.showing(pov.seat, _shown_by(pov))
    if before.due_at is None:
        terms = _restarted(terms, state, pov.now)
    with database.writing() as connection:
        if not (matches.lock_at(connection, pov.row.id, pov.row.seq) and friends.change(connection, before, terms)):
            raise OvertakenError
        (stamp,) = announce_update(connection, [pov.row.id])
    watchers.tell(stamp)
    return pov._replace(pairing=pov.friends._replace(terms=terms))
