"""Whom a match waits for, and until when. Nothing is ever played for anyone: the other player may claim it."""

from ginrummy.rules import Seat
from ginrummy.rules.match import Match
from ginrummy.store.friends import FriendRow

SHORTEST_SECONDS, LONGEST_SECONDS = 30, 3 * 24 * 3600
ABANDONED_SECONDS = 30 * 24 * 3600  # with no clock


def awaited(terms: FriendRow, position: Match) -> list[Seat]:
    """The seat to move or, between hands, those that have not asked for the deal."""
    if position.is_over:
        return []
    if position.turn is not None:
        return [position.turn]
    return [seat for seat in Seat if terms.cut_of(seat) is None]


def restarted(terms: FriendRow, position: Match, now: float) -> FriendRow:
    """Every step starts the clock afresh. It runs only against a player who has been sent a hand of this match."""
    seats = awaited(terms, position)
    if not seats or not all(map(terms.shown_to, seats)):
        return terms._replace(due_at=None, claimant=None)
    claimant = seats[0].other.value if len(seats) == 1 else None
    return terms._replace(due_at=now + (terms.move_seconds or ABANDONED_SECONDS), claimant=claimant)
