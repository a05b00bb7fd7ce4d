"""Whom a match waits for, and until when. Nothing is ever played for anyone: the other player may claim it."""

from ginrummy.rules import Seat
from ginrummy.rules.match import MatchState
from ginrummy.store.friends import FriendRow

SHORTEST_SECONDS, LONGEST_SECONDS = 30, 3 * 24 * 3600
ABANDONED_SECONDS = 30 * 24 * 3600  # with no clock


def awaited(terms: FriendRow, state: MatchState) -> list[Seat]:
    """The seat to move or, between hands, those that have not asked for the deal."""
    if state.is_over:
        return []
    if state.turn is not None:
        return [state.turn]
    return [seat for seat in Seat if terms.cut_of(seat) is None]


def restarted(terms: FriendRow, state: MatchState, now: float) -> FriendRow:
    """Every step starts the clock afresh. It runs only against a player who has been sent a hand of this match."""
    seats = awaited(terms, state)
    if not seats or not all(map(terms.shown_to, seats)):
        return terms._replace(due_at=None, claimant=None)
    claimant = seats[0].other.value if len(seats) == 1 else None
    return terms._replace(due_at=now + (terms.move_seconds or ABANDONED_SECONDS), claimant=claimant)
