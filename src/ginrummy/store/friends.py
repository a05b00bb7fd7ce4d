"""What a match between two people has besides its row: its terms, its clock, and the people themselves."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, case, delete, exists, func, insert, or_, select, tuple_, update

from ginrummy.store.database import Connection
from ginrummy.store.matches import BOTH_SEATS, NOT_CALLED_OFF, OTHER, OWN, SEATED, SeatedMatch, seated_from
from ginrummy.store.modes import mode_has
from ginrummy.store.notes import NoteRow
from ginrummy.store.players import portrait_of
from ginrummy.store.tables import friend_matches, friendships, matches, notes, players, presences, seats
from ginrummy.store.workers import SeatKey

HOST_SEAT, GUEST_SEAT = 0, 1


class Shown(IntEnum):
    """How much of a match a seat has been sent."""

    NOTHING = 0
    CARDS = 1
    ENDING = 2


class FriendRow(NamedTuple):
    """It changes only together with its match's `seq`, except for what has been shown, and the clock."""

    match_id: str
    invitation_id: str | None = None  # None in a rematch
    move_seconds: int | None = None
    accepted: bool = False
    cut_0: str | None = None  # set once that seat has asked for the next deal
    cut_1: str | None = None
    due_at: float | None = None  # None while no clock runs
    claimant: int | None = None  # the seat that may claim the match at `due_at`, where that is known
    shown_0: int = Shown.NOTHING
    shown_1: int = Shown.NOTHING
    called_off: bool = False  # it ended as if given up, and is in nobody's record
    rematch_by: int | None = None  # the seat whose offer stands, or was accepted
    rematch_id: str | None = None
    declined_by: int | None = None  # the seat that declined the latest offer, or the invitation
    invited_id: str | None = None  # the one player who may take the seat

    def cut_of(self, seat: int) -> str | None:
        return self.cut_1 if seat else self.cut_0

    def shown_to(self, seat: int) -> int:
        return self.shown_1 if seat else self.shown_0

    def showing(self, seat: int, shown: Shown) -> "FriendRow":
        return self._replace(shown_1=shown) if seat else self._replace(shown_0=shown)

    @property
    def may_be_called_off(self) -> bool:
        """Once it is accepted, until both have had their cards. A match that is over is the caller's to rule out."""
        return self.accepted and Shown.NOTHING in (self.shown_0, self.shown_1)


class Person(NamedTuple):
    name: str | None = None  # for an empty seat, whoever alone is invited to it
    is_present: bool = False
    reaction: str | None = None
    reacted_at: float | None = None
    portrait: str | None = None  # their setting, as JSON
    friendship: str | None = None  # its id, unless either has removed the other
    is_muted: bool | None = None  # by the other seat
    unread_notes: int = 0  # of their writing


class Pairing(NamedTuple):
    """The rest of a match between two people."""

    terms: FriendRow
    people: tuple[Person, ...]  # by seat
    seq: int  # the match's, when this was read
    wins: tuple[int, int] | None = None  # each seat's, in all matches between these two; only read once it is over
    notes: Sequence[NoteRow] = ()  # only read for the table


class HeadToHead(NamedTuple):
    friend_id: str | None  # None for all who have since been deleted
    name: str | None
    wins: int
    losses: int


_IS_PRESENT = exists().where(presences.c.match_id == seats.c.match_id, presences.c.seat == seats.c.seat)
_SITTER = case(
    (friend_matches.c.accepted | (seats.c.seat == HOST_SEAT), seats.c.player_id), else_=friend_matches.c.invited_id
)
_OTHERS_FRIENDSHIP = (
    (friendships.c.player_id == OTHER.c.player_id) & (friendships.c.friend_id == _SITTER) & ~friendships.c.removed
)
_UNREAD = select(func.count()).where(
    notes.c.match_id == seats.c.match_id, notes.c.seat == seats.c.seat, ~notes.c.is_read
)
_PAIRING = (
    select(*(friend_matches.c[name] for name in FriendRow._fields))
    .add_columns(matches.c.seq, players.c.name, _IS_PRESENT, seats.c.reaction, seats.c.reacted_at)
    .add_columns(portrait_of(_SITTER), friendships.c.id, friendships.c.muted, _UNREAD.scalar_subquery())
    .select_from(friend_matches)
    .join(matches)
    .join(seats)
    .join(OTHER, (OTHER.c.match_id == seats.c.match_id) & (OTHER.c.seat != seats.c.seat))
    .outerjoin(players, players.c.id == _SITTER)
    .outerjoin(friendships, _OTHERS_FRIENDSHIP)
    .order_by(seats.c.seat)
)
_PAIRING_OF_ONE = _PAIRING.where(friend_matches.c.match_id == bindparam("match_id"))
_CHANGE = update(friend_matches).where(
    friend_matches.c.match_id == bindparam("id"),
    friend_matches.c.shown_0 + friend_matches.c.shown_1 == bindparam("shown"),  # each only rises
)
_WITH_TERMS = SEATED.join(friend_matches, friend_matches.c.match_id == matches.c.id)
_WITH_FRIENDS = _WITH_TERMS.where(OWN.c.player_id == bindparam("player_id"))
_IS_UNFINISHED = matches.c.finished_at.is_(None)


def add(connection: Connection, terms: FriendRow) -> None:
    connection.execute(insert(friend_matches), {**terms._asdict(), "updates": 0})


def change(connection: Connection, before: FriendRow, after: FriendRow) -> bool:
    """False if either seat has been shown more since `before` was read."""
    values = {name: getattr(after, name) for name in FriendRow._fields[1:]}
    seen = {"id": before.match_id, "shown": before.shown_0 + before.shown_1}
    return connection.execute(_CHANGE, values | seen).rowcount == 1


def pairings(connection: Connection, match_ids: list[str]) -> dict[str, Pairing]:
    if len(match_ids) == 1:  # as for every move
        rows = connection.execute(_PAIRING_OF_ONE, {"match_id": match_ids[0]})
    else:
        rows = connection.execute(_PAIRING.where(friend_matches.c.match_id.in_(match_ids)))
    people = defaultdict(list)
    for row in rows:
        seq, name, is_present, *said = row[len(FriendRow._fields) :]
        people[FriendRow._make(row[: len(FriendRow._fields)]), seq].append(Person(name, bool(is_present), *said))
    return {terms.match_id: Pairing(terms, tuple(both), seq) for (terms, seq), both in people.items()}


def by_invitation(connection: Connection, invitation_id: str) -> SeatedMatch | None:
    """Through the inviter's seat."""
    query = _WITH_TERMS.where(OWN.c.seat == HOST_SEAT, friend_matches.c.invitation_id == invitation_id)
    found = connection.execute(query).first()
    return None if found is None else seated_from(found)


def seat_guest(connection: Connection, match_id: str, player_id: str, invitation_id: str) -> None:
    query = update(seats).where(seats.c.match_id == match_id, seats.c.seat == GUEST_SEAT)
    connection.execute(query.values(player_id=player_id, only_try_at=invitation_id))


def move_seats(connection: Connection, from_id: str, to_id: str) -> list[str]:
    """Give one player's seats at unfinished matches to another, except where they play each other."""
    query = _WITH_FRIENDS.where(_IS_UNFINISHED, OTHER.c.player_id.is_distinct_from(to_id))
    moved = list(connection.scalars(query, {"player_id": from_id}))
    theirs = update(seats).where(seats.c.match_id.in_(moved), seats.c.player_id == from_id)
    connection.execute(theirs.values(player_id=to_id))
    return moved


def invitations_to(connection: Connection, player_id: str) -> list[SeatedMatch]:
    """Those that wait for this player alone, each through its inviter's seat. The latest first."""
    query = _WITH_TERMS.where(_waits_for(player_id), OWN.c.seat == HOST_SEAT, friend_matches.c.declined_by.is_(None))
    return [
        seated_from(found) for found in connection.execute(query.order_by(matches.c.started_at.desc(), matches.c.id))
    ]


def _waits_for(player_id: str) -> ColumnElement[bool]:
    return (friend_matches.c.invited_id == player_id) & ~friend_matches.c.accepted


def withdraw_all_to(connection: Connection, player_id: str, inviter_id: str | None = None) -> list[str]:
    """From one inviter, or from all. Returns their matches."""
    theirs = select(friend_matches.c.match_id).where(_waits_for(player_id))
    if inviter_id:
        theirs = theirs.join(seats, seats.c.match_id == friend_matches.c.match_id).where(
            seats.c.player_id == inviter_id
        )
    return list(connection.scalars(delete(matches).where(matches.c.id.in_(theirs)).returning(matches.c.id)))


def count_open_invitations(connection: Connection, player_id: str) -> int:
    query = select(func.count()).join_from(seats, friend_matches, friend_matches.c.match_id == seats.c.match_id)
    return connection.execute(query.where(seats.c.player_id == player_id, ~friend_matches.c.accepted)).scalar_one()


def withdraw(connection: Connection, match_id: str, seq: int) -> bool:
    """False if the match has changed since `seq`."""
    return connection.execute(delete(matches).where(matches.c.id == match_id, matches.c.seq == seq)).rowcount == 1


def unused_invitations(connection: Connection, before: float) -> list[tuple[str, int]]:
    """Each one's match, and its `seq`."""
    query = select(matches.c.id, matches.c.seq).join_from(friend_matches, matches)
    rows = connection.execute(query.where(~friend_matches.c.accepted, matches.c.started_at < before))
    return [(match_id, seq) for match_id, seq in rows]


def _latest_first(
    connection: Connection, player_id: str, condition: ColumnElement[bool], most: int
) -> list[SeatedMatch]:
    latest = func.coalesce(matches.c.played_at, matches.c.started_at).desc()
    query = _WITH_FRIENDS.where(condition, friend_matches.c.rematch_id.is_(None)).order_by(latest, matches.c.id)
    return [seated_from(found) for found in connection.execute(query.limit(most), {"player_id": player_id})]


def unfinished(connection: Connection, player_id: str, most: int) -> list[SeatedMatch]:
    """Under way, or waiting for a guest."""
    return _latest_first(connection, player_id, _IS_UNFINISHED, most)


def current(
    connection: Connection, player_id: str, ended_since: float, most: int, most_ended: int
) -> list[SeatedMatch]:
    """Those under way, those that ended with something to see, and a few more that ended lately.

    A round robin's are left to their event until one of the two begins.
    """
    shown = case((OWN.c.seat == HOST_SEAT, friend_matches.c.shown_0), else_=friend_matches.c.shown_1)
    is_lately = matches.c.played_at > ended_since
    has_note = exists().where(notes.c.match_id == matches.c.id, notes.c.seat != OWN.c.seat, ~notes.c.is_read)
    has_news = (shown < Shown.ENDING.value) | has_note | (is_lately & friend_matches.c.rematch_by.is_not(None))
    is_begun = matches.c.event_id.is_(None) | (matches.c.seq > 0) | has_note
    found = _latest_first(connection, player_id, is_begun & (_IS_UNFINISHED | has_news), most)
    ended = ~_IS_UNFINISHED & is_lately & ~has_news & ~friend_matches.c.called_off
    return found + _latest_first(connection, player_id, ended, most_ended)


def unsettled(connection: Connection, player_id: str) -> list[SeatedMatch]:
    """The player's accepted matches that are unfinished, or in which a rematch is on offer."""
    on_offer = friend_matches.c.rematch_by.is_not(None) & friend_matches.c.rematch_id.is_(None)
    query = _WITH_FRIENDS.where(friend_matches.c.accepted, _IS_UNFINISHED | on_offer)
    return [seated_from(found) for found in connection.execute(query, {"player_id": player_id})]


def head_to_head(
    connection: Connection, player_id: str, game: str | None, friend_id: str | None = None
) -> list[HeadToHead]:
    """At one game or at all; against one friend, or against each, the one played last first."""
    wins = func.sum(case((matches.c.winner == OWN.c.seat, 1), else_=0))
    query = (
        select(OTHER.c.player_id, players.c.name, wins, func.count() - wins)
        .select_from(BOTH_SEATS.outerjoin(players, players.c.id == OTHER.c.player_id))
        .where(OWN.c.player_id == player_id, mode_has("between_people"), ~_IS_UNFINISHED, NOT_CALLED_OFF)
        .where(*[matches.c.game == game] if game else [])
        .group_by(OTHER.c.player_id, players.c.name)
        .order_by(func.max(matches.c.finished_at).desc())
    )
    rows = connection.execute(query.where(OTHER.c.player_id == friend_id) if friend_id else query)
    return [HeadToHead._make(row) for row in rows]


def react(connection: Connection, match_id: str, seat: int, reaction: str, now: float) -> None:
    query = update(seats).where(seats.c.match_id == match_id, seats.c.seat == seat)
    connection.execute(query.values(reaction=reaction, reacted_at=now))


def any_running_at(connection: Connection, moment: float) -> bool:
    """Whether any clock had not run out by then."""
    return bool(connection.scalar(select(exists().where(friend_matches.c.due_at > moment))))


def _in_lock_order(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """So that two workers who change many rows at once cannot deadlock."""
    ids = select(friend_matches.c.match_id).where(*conditions).order_by(friend_matches.c.match_id)
    return friend_matches.c.match_id.in_(ids.with_for_update(key_share=True).correlate(None))


def put_clocks_back(
    connection: Connection, down_at: float, now: float, grace: float, only: str | None = None
) -> list[str]:
    """Leave `grace` seconds, or a whole move's if that is less, on every clock that had not run out by `down_at`."""
    earliest = now + case((friend_matches.c.move_seconds < grace, friend_matches.c.move_seconds), else_=grace)
    chosen = [friend_matches.c.match_id == only] if only else []
    affected = _in_lock_order(friend_matches.c.due_at > down_at, friend_matches.c.due_at < earliest, *chosen)
    query = update(friend_matches).where(affected).values(due_at=earliest)
    return list(connection.scalars(query.returning(friend_matches.c.match_id)))


def note_leaving(connection: Connection, match_id: str, now: float) -> None:
    connection.execute(update(friend_matches).where(friend_matches.c.match_id == match_id).values(left_at=now))


def note_cut_offs(connection: Connection, gone: Collection[SeatKey], now: float) -> None:
    """For those of the seats that wait on a clock, and have no stream to any worker."""
    match_id, claimant = friend_matches.c.match_id, friend_matches.c.claimant
    is_claimant = or_(*(tuple_(match_id, func.coalesce(claimant, seat)).in_(gone) for seat in (HOST_SEAT, GUEST_SEAT)))
    is_present = exists().where(presences.c.match_id == match_id, presences.c.seat == claimant)
    is_running = match_id.in_([each for each, _ in gone]) & friend_matches.c.due_at.is_not(None)
    affected = _in_lock_order(is_running, is_claimant, ~is_present)
    connection.execute(update(friend_matches).where(affected).values(cut_off_at=now))


def any_cut_off_before(connection: Connection, moment: float) -> bool:
    return bool(connection.scalar(select(exists().where(friend_matches.c.cut_off_at < moment))))


def take_cut_offs_before(connection: Connection, moment: float) -> list[tuple[str, float, float | None]]:
    """Each one's match, `cut_off_at` and `left_at`. They are forgotten, so that only one worker settles each."""
    affected = _in_lock_order(friend_matches.c.cut_off_at < moment)
    query = select(friend_matches.c.match_id, friend_matches.c.cut_off_at, friend_matches.c.left_at).where(affected)
    found = [(match_id, cut_off_at, left_at) for match_id, cut_off_at, left_at in connection.execute(query)]
    if found:
        connection.execute(update(friend_matches).where(affected).values(cut_off_at=None))
    return found


def count_update(connection: Connection, match_ids: Collection[str]) -> dict[str, int]:
    """Count a change that is not a step of the match, such as someone's arrival. Returns each one's new count."""
    query = update(friend_matches).where(_in_lock_order(friend_matches.c.match_id.in_(match_ids)))
    query = query.values(updates=friend_matches.c.updates + 1)
    return dict(connection.execute(query.returning(friend_matches.c.match_id, friend_matches.c.updates)).all())
