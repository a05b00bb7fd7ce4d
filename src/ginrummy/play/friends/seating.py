"""Adding a match between friends: with an empty seat for a guest, or as a rematch."""

from ginrummy.play.match.pov import Pov
from ginrummy.play.runtime.tokens import new_id, new_key
from ginrummy.store import friends, matches
from ginrummy.store.database import Connection
from ginrummy.store.friends import GUEST_SEAT, HOST_SEAT, FriendRow
from ginrummy.store.matches import Kind, MatchRow, SeatedMatch, SeatRow


def _add(connection: Connection, match: SeatedMatch, terms: FriendRow) -> Pov:
    row = match.row
    matches.add(connection, match)
    friends.add(connection, terms)
    return Pov(*match, row.started_at, friends.pairings(connection, [row.id])[row.id])


def add_invitation(connection: Connection, player_id: str, rules: str, move_seconds: int | None, now: float) -> Pov:
    row, invitation_id = MatchRow(new_id(), Kind.FRIEND, rules, new_key(), HOST_SEAT, now), new_id()
    seated = SeatedMatch(row, SeatRow(HOST_SEAT, player_id, only_try_at=invitation_id), SeatRow(GUEST_SEAT))
    return _add(connection, seated, FriendRow(row.id, invitation_id, move_seconds))


def add_rematch(connection: Connection, last: Pov, match_id: str) -> Pov:
    """The same seats and terms, and the other player deals first."""
    row = MatchRow(match_id, Kind.FRIEND, last.row.rules, new_key(), 1 - last.row.first_dealer, last.now)
    seated = SeatedMatch(row, *(SeatRow(seat.seat, seat.player_id) for seat in (last.own, last.other)))
    return _add(connection, seated, FriendRow(row.id, move_seconds=last.friends.terms.move_seconds, accepted=True))
