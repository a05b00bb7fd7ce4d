"""An invitation is a match with an empty seat, and a link with which one person can take it."""

from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.games.game import Game
from ginrummy.games.house import HouseRules
from ginrummy.games.registry import AnyRules
from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import ConflictError, ForbiddenError, NotFoundError, OvertakenError, TooManyError
from ginrummy.play.friends.people import friend_of, friendship_with
from ginrummy.play.match import finding, moves, replies
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.referee import Change
from ginrummy.play.match.starting import Started, add_between_people, start_once
from ginrummy.play.match.stored import first_dealer, restore, rules_text, stored_rules
from ginrummy.play.push.queueing import tell
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id, new_id, new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends, friendships
from ginrummy.store.changes import Stamp
from ginrummy.store.database import Connection
from ginrummy.store.friends import GUEST_SEAT, HOST_SEAT, FriendRow
from ginrummy.store.matches import MatchRow, SeatedMatch, SeatRow
from ginrummy.store.modes import Kind
from ginrummy.store.push import Occasion

MOST_OPEN = 20
_RETRY_SECONDS = 60
_ALREADY_SEATED = why("seat-taken", "You have already sat down, so the invitation cannot be declined.")
_FRIEND_IS_SEATED = why("seat-taken", "Your friend has already sat down, so the invitation cannot be withdrawn.")


class Offer(NamedTuple):
    game: Game
    rules: HouseRules
    move_seconds: int | None
    friend: str | None = None  # the id of the one friend who is invited


def _add_invitation(connection: Connection, player_id: str, offer: Offer, invited_id: str | None, now: float) -> Pov:
    key, invitation_id = new_key(), new_id()
    dealer = first_dealer(offer.game, key, HOST_SEAT).value
    row = MatchRow(new_id(), offer.game.id, Kind.FRIEND, rules_text(offer.rules), key, dealer, now)
    seated = SeatedMatch(row, SeatRow(HOST_SEAT, player_id, only_try_at=invitation_id), SeatRow(GUEST_SEAT))
    terms = FriendRow(row.id, invitation_id, offer.move_seconds, invited_id=invited_id)
    if invited_id:
        tell(connection, [invited_id], Occasion.INVITATION, row.id, now)
    return add_between_people(connection, seated, terms)


def add_rematch(connection: Connection, last: Pov, match_id: str) -> Pov:
    """The same seats and terms, and the other player deals first."""
    row = MatchRow(match_id, last.row.game, Kind.FRIEND, last.row.rules, new_key(), 1 - last.row.first_dealer, last.now)
    seated = SeatedMatch(row, *(SeatRow(seat.seat, seat.player_id) for seat in (last.own, last.other)))
    friendships.meet(connection, [(new_id(), last.player_id, str(last.other.player_id))], last.now)
    terms = FriendRow(row.id, move_seconds=last.friends.terms.move_seconds, accepted=True)
    return add_between_people(connection, seated, terms)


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
    for_you: bool  # alone
    match_id: str | None


def _standing_invitation(
    connection: Connection, player_id: str, friend_id: str, offer: Offer, now: float
) -> Pov | None:
    """The same one is not sent twice. An earlier one to that game, on other terms, is withdrawn."""
    for host in finding.povs_of(connection, friends.invitations_to(connection, friend_id), now):
        if (host.player_id, host.row.game) == (player_id, offer.game.id):
            if (host.row.rules, host.friends.terms.move_seconds) == (rules_text(offer.rules), offer.move_seconds):
                return host
            friends.withdraw(connection, host.row.id, host.row.seq)
    return None


def invite(site: Site, visitor: Visitor, offer: Offer) -> Invited:
    invited_id = None if offer.friend is None else friend_of(site, visitor, offer.friend)[1].friend_id

    def begin(connection: Connection, player_id: str) -> Pov:
        site.limiter.spend(limits.INVITATIONS, visitor.network)
        if invited_id and offer.friend:
            friendship_with(connection, player_id, offer.friend)  # again, now that both are locked
            if standing := _standing_invitation(connection, player_id, invited_id, offer, site.clock()):
                return standing
        if site.limiter.enabled and friends.count_open_invitations(connection, player_id) >= MOST_OPEN:
            raise TooManyError(
                why("too-many-invitations", "You have %(most)s invitations open. Withdraw one first.", most=MOST_OPEN),
                _RETRY_SECONDS,
            )
        return _add_invitation(connection, player_id, offer, invited_id, site.clock())

    request = f"{offer.game.id} invitation {offer.move_seconds} {rules_text(offer.rules)}{invited_id or ''}"
    started = start_once(site, visitor, request, begin, against=invited_id)
    invitation_id = finding.own(site, visitor, started.match_id).friends.terms.invitation_id
    assert invitation_id is not None
    match = moves.show(site, visitor, started.match_id)
    return {"id": invitation_id, "path": f"/invite/{invitation_id}", "match": match}


def _inviters_side(connection: Connection, invitation_id: str, asker_id: str | None, now: float) -> Pov:
    """Never for a reply: the asker may be anyone."""
    missing = why(
        "no-such-invitation",
        "There is no such invitation. It may have been withdrawn or gone unused, or the link may be cut short.",
    )
    host = finding.pov_of(connection, friends.by_invitation(connection, as_id(invitation_id)), now, missing)
    terms, is_seated = host.friends.terms, asker_id and asker_id in (host.own.player_id, host.other.player_id)
    if terms.invited_id and not is_seated and (asker_id != terms.invited_id or terms.declined_by):
        raise NotFoundError(missing)
    return host


def invitation_from(host: Pov, asker_id: str | None) -> Invitation:
    terms, is_seated = host.friends.terms, asker_id and asker_id in (host.own.player_id, host.other.player_id)
    return {
        "id": str(terms.invitation_id),
        "inviter": host.friends.people[HOST_SEAT].name,
        "game": host.row.game,
        "rules": stored_rules(host.row.game, host.row.rules).to_json(),
        "move_seconds": terms.move_seconds,
        "free": not terms.accepted,
        "for_you": asker_id is not None and asker_id == terms.invited_id,
        "match_id": host.row.id if is_seated else None,
    }


def describe(site: Site, visitor: Visitor, invitation_id: str) -> Invitation:
    player = identity.find(site, visitor)
    asker_id = player.id if player else None
    with site.database.reading() as connection:
        return invitation_from(_inviters_side(connection, invitation_id, asker_id, site.clock()), asker_id)


def accept(site: Site, visitor: Visitor, invitation_id: str) -> tuple[replies.Match, bool]:
    """This player's match, and whether this request took the seat."""
    invitation_id = as_id(invitation_id)

    def take_the_seat(connection: Connection, player_id: str) -> Pov:
        host = _inviters_side(connection, invitation_id, player_id, site.clock())
        if host.friends.terms.accepted:
            raise ConflictError(why("seat-taken", "Someone else has already taken this seat."))
        terms = host.friends.terms._replace(accepted=True)
        host, _ = moves.save(connection, site.hooks, host, Change(restore(host.row), host.row.cut, terms))
        friends.seat_guest(connection, host.row.id, player_id, invitation_id)
        friendships.meet(connection, [(new_id(), player_id, host.player_id)], host.now)
        return host._replace(own=host.other._replace(player_id=player_id), other=host.own)

    def attempt() -> Started:
        return start_once(site, visitor, f"seat {invitation_id}", take_the_seat, only_try_at=invitation_id)

    started = moves.until_settled(attempt)
    match = moves.show(site, visitor, started.match_id)
    site.watchers.tell(Stamp(match["id"], match["seq"]))
    return match, started.is_created


def withdraw_or_decline(site: Site, visitor: Visitor, invitation_id: str) -> None:
    """A declined invitation stays with its inviter, to tell them so."""
    player = identity.find(site, visitor)
    asker_id = player.id if player else None

    def attempt() -> Pov:
        with site.database.writing() as connection:
            host = _inviters_side(connection, invitation_id, asker_id, site.clock())
            terms = host.friends.terms
            if asker_id is None or asker_id not in (host.own.player_id, terms.invited_id):
                raise ForbiddenError(why("not-inviter", "Only whoever made an invitation can withdraw it."))
            if terms.accepted:
                raise ConflictError(_ALREADY_SEATED if asker_id == terms.invited_id else _FRIEND_IS_SEATED)
            if asker_id == terms.invited_id:
                declined = Change(restore(host.row), host.row.cut, terms._replace(declined_by=GUEST_SEAT))
                return moves.save(connection, site.hooks, host, declined)[0]
            if not friends.withdraw(connection, host.row.id, host.row.seq):
                raise OvertakenError
            return host

    host = moves.until_settled(attempt)
    if asker_id == host.own.player_id:
        site.watchers.close([host.row.id])
    else:
        site.watchers.tell(host.stamp)
