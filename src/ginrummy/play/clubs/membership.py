"""Founding a club, joining and leaving it, and what its organiser may change."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from typing_extensions import TypedDict

from ginrummy.language.marks import term, why
from ginrummy.play import identity
from ginrummy.play.errors import ConflictError, ForbiddenError, NotFoundError
from ginrummy.play.identity.idempotency import earlier_use, note_use
from ginrummy.play.identity.names import clean_name
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import clubs
from ginrummy.store.clubs import ClubRow, MemberRow, Membership
from ginrummy.store.database import Connection

LONGEST_NAME = 48
MOST_MEMBERS = 500
MOST_CLUBS = 20  # for one player
NO_SUCH_CLUB = why("no-such-club", "There is no such club, or you are not a member of it.")
_BAD_LINK = why(
    "bad-club-link",
    "This link leads to no club. It may have been renewed or cut short: ask the organiser for it again.",
)


class ClubLink(TypedDict):
    id: str
    path: str
    invite: str
    invite_path: str


def link_of(club: ClubRow) -> ClubLink:
    path = f"/clubs/{club.id}"
    return {"id": club.id, "path": path, "invite": club.invite, "invite_path": f"{path}/join/{club.invite}"}


def _clean(typed: str) -> str:
    return clean_name(typed, term("A club’s name"), LONGEST_NAME)


def _membership(connection: Connection, player_id: str, club_id: str) -> Membership:
    if found := clubs.memberships(connection, player_id, as_id(club_id)):
        return found[0]
    raise NotFoundError(NO_SUCH_CLUB)


def as_member(site: Site, visitor: Visitor, club_id: str) -> tuple[str, Membership]:
    """After the visitor's own id."""
    player = identity.find(site, visitor)
    player_id = player.id if player else ""
    with site.database.reading() as connection:
        return player_id, _membership(connection, player_id, club_id)


def locked(connection: Connection, player_id: str, club_id: str) -> Membership:
    clubs.by_id(connection, as_id(club_id), lock=True)
    return _membership(connection, player_id, club_id)


@contextmanager
def organising(site: Site, visitor: Visitor, club_id: str) -> Iterator[tuple[Connection, str, ClubRow]]:
    """A transaction that holds the club's lock, for its organiser alone."""
    player_id, _ = as_member(site, visitor, club_id)
    site.limiter.spend(limits.CLUB_CHANGES, player_id)
    with site.database.writing() as connection:
        identity.lock_player(connection, player_id)
        club, number = locked(connection, player_id, club_id)
        if number != club.organiser:
            raise ForbiddenError(why("not-organiser", "Only the club’s organiser can do that."))
        yield connection, player_id, club


def _check_room(connection: Connection, player_id: str) -> None:
    if len(clubs.memberships(connection, player_id)) >= MOST_CLUBS:
        raise ConflictError(
            why(
                "too-many-clubs",
                "You are in %(most)s clubs, which is the most there can be. Leave one first.",
                most=MOST_CLUBS,
            )
        )


def found(site: Site, visitor: Visitor, typed_name: str) -> ClubLink:
    name, player = _clean(typed_name), identity.find_or_make(site, visitor)
    site.limiter.spend(limits.CLUB_CHANGES, player.id)
    with site.database.writing() as connection:
        identity.lock_player(connection, player.id)
        if use := earlier_use(site, connection, visitor, player.id, request := f"club {name}"):
            return link_of(_membership(connection, player.id, use.match_id).club)
        _check_room(connection, player.id)
        clubs.add(connection, club := ClubRow(new_id(), name, new_id()))
        clubs.put_member(connection, MemberRow(club.id, club.organiser, player.id, site.clock()))
        note_use(site, connection, visitor, player.id, request, club.id, is_new=False)
    return link_of(club)


def _behind(connection: Connection, club_id: str, typed: str, *, lock: bool = False) -> ClubRow:
    """An invite, or the whole link that ends with it."""
    club, invite = (
        clubs.by_id(connection, as_id(club_id), lock=lock),
        as_id(typed.strip().rstrip("/").rpartition("/")[2]),
    )
    if club is None or not secrets.compare_digest(club.invite, invite):
        raise NotFoundError(_BAD_LINK)
    return club


def name_behind(site: Site, club_id: str, invite: str) -> str:
    """All that the link shows before its holder joins."""
    with site.database.reading() as connection:
        return _behind(connection, club_id, invite).name


def join(site: Site, visitor: Visitor, club_id: str, invite: str) -> bool:
    """Whether this request made them a member."""
    name_behind(site, club_id, invite)  # so that a wrong link makes no player
    player = identity.find_or_make(site, visitor)
    site.limiter.spend(limits.CLUB_CHANGES, player.id)
    with site.database.writing() as connection:
        identity.lock_player(connection, player.id)
        club = _behind(connection, club_id, invite, lock=True)
        earlier = clubs.member_by_player(connection, club.id, player.id)
        if earlier and earlier.left_at is None:
            return False
        if earlier and earlier.barred_from == club.invite:
            raise ForbiddenError(
                why(
                    "removed-from-club",
                    "The organiser has removed you from this club, so this link no longer lets you in.",
                )
            )
        _check_room(connection, player.id)
        count, last_number = clubs.count_members(connection, club.id)
        if count >= MOST_MEMBERS:
            raise ConflictError(why("club-full", "This club is full: it has %(most)s members.", most=MOST_MEMBERS))
        number = earlier.number if earlier else last_number + 1
        clubs.put_member(connection, MemberRow(club.id, number, player.id, site.clock()))
    return True


def _current(connection: Connection, club: ClubRow, number: int) -> MemberRow:
    if member := clubs.member_by_number(connection, club.id, number):
        return member
    raise NotFoundError(why("no-such-member", "That player is not a member of this club."))


def _depart(connection: Connection, club: ClubRow, member: MemberRow, now: float) -> None:
    """The longest-standing member takes over from an organiser, and the club goes with its last member."""
    clubs.put_member(connection, member._replace(left_at=now))
    if member.number != club.organiser:
        return
    if heirs := clubs.members(connection, club.id, most=1):
        clubs.change(connection, club._replace(organiser=heirs[0].number))
    else:
        clubs.remove(connection, club.id)


def remove_member(site: Site, visitor: Visitor, club_id: str, number: int) -> None:
    """Anyone may leave. Whomever the organiser removes cannot come back by the same link."""
    player_id, own = as_member(site, visitor, club_id)
    if number == own.number:
        with site.database.writing() as connection:
            club, _ = locked(connection, player_id, club_id)
            _depart(connection, club, _current(connection, club, number), site.clock())
        return
    with organising(site, visitor, club_id) as (connection, _, club):
        _depart(connection, club, _current(connection, club, number)._replace(barred_from=club.invite), site.clock())


def change(site: Site, visitor: Visitor, club_id: str, name: str | None, organiser: int | None) -> None:
    with organising(site, visitor, club_id) as (connection, _, club):
        heir = club.organiser if organiser is None else _current(connection, club, organiser).number
        clubs.change(connection, club._replace(name=club.name if name is None else _clean(name), organiser=heir))


def renew_link(site: Site, visitor: Visitor, club_id: str) -> ClubLink:
    with organising(site, visitor, club_id) as (connection, _, club):
        clubs.change(connection, club := club._replace(invite=new_id()))
    return link_of(club)


def _lock_all_of(connection: Connection, player_id: str) -> list[Membership]:
    for club, _ in clubs.memberships(connection, player_id):
        clubs.by_id(connection, club.id, lock=True)
    return clubs.memberships(connection, player_id)


def leave_every_club(connection: Connection, player_id: str, now: float) -> None:
    for club, number in _lock_all_of(connection, player_id):
        _depart(connection, club, _current(connection, club, number), now)


def bring_memberships(connection: Connection, from_id: str, to_id: str) -> None:
    _lock_all_of(connection, from_id)
    clubs.move_memberships(connection, from_id, to_id)
