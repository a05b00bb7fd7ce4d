"""An invitation is a match with an empty seat, and a link with which one person can take it."""

from typing_extensions import TypedDict

from ginrummy.games.game import Game
from ginrummy.games.house import HouseRules
from ginrummy.games.registry import AnyRules
from ginrummy.play import identity
from ginrummy.play.errors import ConflictError, ForbiddenError, OvertakenError, TooManyError
from ginrummy.play.match import finding, moves, replies
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.referee import Change
from ginrummy.play.match.starting import Started, start_once
from ginrummy.play.match.stored import first_dealer, restore, rules_text, stored_rules
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id, new_id, new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends, matches
from ginrummy.store.changes import Stamp
from ginrummy.store.database import Connection
from ginrummy.store.friends import GUEST_SEAT, HOST_SEAT, FriendRow
from ginrummy.store.matches import MatchRow, SeatedMatch, SeatRow
from ginrummy.store.modes import Kind

MOST_OPEN = 20
_RETRY_SECONDS = 60


def _add(connection: Connection, match: SeatedMatch, terms: FriendRow) -> Pov:
    row = match.row
    matches.add(connection, match)
    friends.add(connection, terms)
    return Pov(*match, row.started_at, friends.pairings(connection, [row.id])[row.id])


def _add_invitation(
    connection: Connection, player_id: str, game: Game, rules: str, move_seconds: int | None, now: float
) -> Pov:
    key, invitation_id = new_key(), new_id()
    row = MatchRow(new_id(), game.id, Kind.FRIEND, rules, key, first_dealer(game, key, HOST_SEAT).value, now)
    seated = SeatedMatch(row, SeatRow(HOST_SEAT, player_id, only_try_at=invitation_id), SeatRow(GUEST_SEAT))
    return _add(connection, seated, FriendRow(row.id, invitation_id, move_seconds))


def add_rematch(connection: Connection, last: Pov, match_id: str) -> Pov:
    """The same seats and terms, and the other player deals first."""
    row = MatchRow(match_id, last.row.game, Kind.FRIEND, last.row.rules, new_key(), 1 - last.row.first_dealer, last.now)
    seated = SeatedMatch(row, *(SeatRow(seat.seat, seat.player_id) for seat in (last.own, last.other)))
    return _add(connection, seated, FriendRow(row.id, move_seconds=last.friends.terms.move_seconds, accepted=True))


class Invited(TypedDict):
    id: str
    path: str
    match: replies.Match


class Invitation(TypedDict):
    """`match_id` is for the two players alone."""

    id: str
    inviter: str | None
    game: str
    rules: AnyRules
    move_seconds: int | None
    free: bool
    match_id: str | None


def invite(site: Site, visitor: Visitor, game: Game, rules: HouseRules, move_seconds: int | None) -> Invited:
    def begin(connection: Connection, player_id: str) -> Pov:
        site.limiter.spend(limits.INVITATIONS, visitor.network)
        if site.limiter.enabled and friends.count_open_invitations(connection, player_id) >= MOST_OPEN:
            raise TooManyError(f"You have {MOST_OPEN} invitations open. Withdraw one first.", _RETRY_SECONDS)
        return _add_invitation(connection, player_id, game, rules_text(rules), move_seconds, site.clock())

    started = start_once(site, visitor, f"{game.id} invitation {move_seconds} {rules_text(rules)}", begin)
    invitation_id = finding.own(site, visitor, started.match_id).friends.terms.invitation_id
    assert invitation_id is not None
    match = moves.show(site, visitor, started.match_id)
    return {"id": invitation_id, "path": f"/invite/{invitation_id}", "match": match}


def _inviters_side(connection: Connection, invitation_id: str, now: float) -> Pov:
    """Never for a reply: the asker may be anyone."""
    missing = "There is no such invitation. It may have been withdrawn or gone unused, or the link may be cut short."
    return finding.pov_of(connection, friends.by_invitation(connection, as_id(invitation_id)), now, missing)


def describe(site: Site, visitor: Visitor, invitation_id: str) -> Invitation:
    player = identity.find(site, visitor)
    with site.database.reading() as connection:
        host = _inviters_side(connection, invitation_id, site.clock())
    terms, is_seated = host.friends.terms, player and player.id in (host.own.player_id, host.other.player_id)
    return {
        "id": as_id(invitation_id),
        "inviter": host.friends.people[HOST_SEAT].name,
        "game": host.row.game,
        "rules": stored_rules(host.row.game, host.row.rules).to_json(),
        "move_seconds": terms.move_seconds,
        "free": not terms.accepted,
        "match_id": host.row.id if is_seated else None,
    }


def accept(site: Site, visitor: Visitor, invitation_id: str) -> tuple[replies.Match, bool]:
    """This player's match, and whether this request took the seat."""
    invitation_id = as_id(invitation_id)

    def take_the_seat(connection: Connection, player_id: str) -> Pov:
        host = _inviters_side(connection, invitation_id, site.clock())
        if host.friends.terms.accepted:
            raise ConflictError("Someone else has already taken this seat.")
        terms = host.friends.terms._replace(accepted=True)
        host, _ = moves.save(connection, site.finish_hooks, host, Change(restore(host.row), host.row.cut, terms))
        friends.seat_guest(connection, host.row.id, player_id, invitation_id)
        return host._replace(own=host.other._replace(player_id=player_id), other=host.own)

    def attempt() -> Started:
        return start_once(site, visitor, f"seat {invitation_id}", take_the_seat, only_try_at=invitation_id)

    started = moves.until_settled(attempt)
    match = moves.show(site, visitor, started.match_id)
    site.watchers.tell(Stamp(match["id"], match["seq"]))
    return match, started.is_created


def withdraw(site: Site, visitor: Visitor, invitation_id: str) -> None:
    player = identity.find(site, visitor)

    def attempt() -> str:
        with site.database.writing() as connection:
            host = _inviters_side(connection, invitation_id, site.clock())
            if player is None or player.id != host.own.player_id:
                raise ForbiddenError("Only whoever made an invitation can withdraw it.")
            if host.friends.terms.accepted:
                raise ConflictError("Your friend has already sat down, so the invitation cannot be withdrawn.")
            if not friends.withdraw(connection, host.row.id, host.row.seq):
                raise OvertakenError
        return host.row.id

    site.watchers.close([moves.until_settled(attempt)])
