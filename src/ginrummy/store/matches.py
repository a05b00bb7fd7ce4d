"""Matches and their seats. A match is always found through one of its seats."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, insert, select, update

from ginrummy.store.database import Connection
from ginrummy.store.modes import MODES, Mode, mode_has
from ginrummy.store.tables import devices, friend_matches, matches, seats


class MatchRow(NamedTuple):
    id: str
    game: str
    kind: str
    rules: str
    key: str
    first_dealer: int
    started_at: float
    fixed_cuts: str | None = None  # the cuts with commas between; None where the player cuts
    day: str | None = None
    challenge_id: str | None = None
    board_start: str | None = None
    event_id: str | None = None
    sealed_until: float | None = None  # a Daily's follows from its day
    seq: int = 0  # a move writes this and all that follow it
    cut: str | None = None  # None until the first deal
    moves: str = ""
    in_hand: bool = False
    hands_played: int = 0
    ending: str | None = None
    winner: int | None = None
    finished_at: float | None = None
    played_at: float | None = None  # the latest move's time, where it is known
    hand_scores: str | None = None  # None until a hand has ended

    @property
    def mode(self) -> Mode:
        return MODES[self.kind]


class SeatRow(NamedTuple):
    seat: int
    player_id: str | None = None
    level: str | None = None
    bot_version: int | None = None
    only_try_at: str | None = None
    ranked: bool = False
    helped: bool = False
    replay_id: str | None = None


class SeatedMatch(NamedTuple):
    """A match, the seat through which it was found, and the other seat."""

    row: MatchRow
    own: SeatRow
    other: SeatRow


OWN, OTHER = seats.alias("own"), seats.alias("other")
BOTH_SEATS = OWN.join(matches, matches.c.id == OWN.c.match_id).join(
    OTHER, (OTHER.c.match_id == OWN.c.match_id) & (OTHER.c.seat != OWN.c.seat)
)
SEATED = select(
    *(matches.c[name] for name in MatchRow._fields),
    *(side.c[name] for side in (OWN, OTHER) for name in SeatRow._fields),
).select_from(BOTH_SEATS)
NOT_CALLED_OFF = ~exists().where(friend_matches.c.match_id == matches.c.id, friend_matches.c.called_off).correlate(
    matches
)
_LISTED_APART = mode_has("on_leaderboard") | mode_has("between_people")
_OWN_AT = len(MatchRow._fields)
_OTHER_AT = _OWN_AT + len(SeatRow._fields)
_END = _OTHER_AT + len(SeatRow._fields)

_OF_DEVICE = SEATED.join(devices, devices.c.player_id == OWN.c.player_id).where(
    matches.c.id == bindparam("match_id"), devices.c.token_hash == bindparam("token_hash")
)
_ONLY_TRY = SEATED.where(OWN.c.player_id == bindparam("player_id"), OWN.c.only_try_at == bindparam("at"))


def seated_from(columns: Sequence[Any]) -> SeatedMatch:
    """From a row that begins with the columns of `SEATED`."""
    own, other = SeatRow._make(columns[_OWN_AT:_OTHER_AT]), SeatRow._make(columns[_OTHER_AT:_END])
    return SeatedMatch(MatchRow._make(columns[:_OWN_AT]), own, other)


def add(connection: Connection, match: SeatedMatch) -> None:
    connection.execute(insert(matches), match.row._asdict())
    connection.execute(
        insert(seats), [{"match_id": match.row.id, **seat._asdict()} for seat in (match.own, match.other)]
    )


def of_device(connection: Connection, match_id: str, token_hash: str) -> SeatedMatch | None:
    found = connection.execute(_OF_DEVICE, {"match_id": match_id, "token_hash": token_hash}).first()
    return None if found is None else seated_from(found)


def only_try(connection: Connection, player_id: str, at: str) -> SeatedMatch | None:
    """The player's one try at a day or at a challenge."""
    found = connection.execute(_ONLY_TRY, {"player_id": player_id, "at": at}).first()
    return None if found is None else seated_from(found)


def by_replay_id(connection: Connection, replay_id: str) -> SeatedMatch | None:
    found = connection.execute(SEATED.where(OWN.c.replay_id == replay_id, OWN.c.player_id.is_not(None))).first()
    return None if found is None else seated_from(found)


def of_player(connection: Connection, player_id: str, skip: int = 0, most: int | None = None) -> list[SeatedMatch]:
    """Unfinished matches first, and the newest first within each group."""
    query = SEATED.where(OWN.c.player_id == player_id, NOT_CALLED_OFF).order_by(
        matches.c.finished_at.is_not(None), matches.c.started_at.desc(), matches.c.id
    )
    return [seated_from(found) for found in connection.execute(query.offset(skip).limit(most))]


def count_up_to(connection: Connection, player_id: str, most: int) -> int:
    theirs = select(seats.c.player_id).where(seats.c.player_id == player_id).limit(most)
    return connection.execute(select(func.count()).select_from(theirs.subquery())).scalar_one()


def any_of(connection: Connection, player_id: str, most: int) -> list[SeatedMatch]:
    """In no order, so the cost does not grow with the player's record."""
    return [seated_from(found) for found in connection.execute(SEATED.where(OWN.c.player_id == player_id).limit(most))]


def among(connection: Connection, player_id: str, match_ids: list[str]) -> list[SeatedMatch]:
    """Those of the matches that are still the player's, in the order given."""
    # Picked out here: told the player, a planner may walk all their matches for each call.
    both_ways = map(seated_from, connection.execute(SEATED.where(OWN.c.match_id.in_(match_ids))))
    found = {seated.row.id: seated for seated in both_ways if seated.own.player_id == player_id}
    return [found[match_id] for match_id in match_ids if match_id in found]


def to_carry_on(connection: Connection, player_id: str, most: int) -> list[SeatedMatch]:
    """Matches that are begun and not finished, the one played last first. The Daily and friends are listed apart."""
    query = (
        SEATED.where(OWN.c.player_id == player_id, matches.c.finished_at.is_(None))
        .where(matches.c.seq > 0, ~_LISTED_APART)
        .order_by(func.coalesce(matches.c.played_at, matches.c.started_at).desc(), matches.c.id)
    )
    return [seated_from(found) for found in connection.execute(query.limit(most))]


def under_way(connection: Connection, player_id: str, game: str, most: int) -> list[SeatedMatch]:
    """Matches that are dealt and not finished: those that may not be analysed first, and then the one played last."""
    is_under_way = (matches.c.game == game) & matches.c.finished_at.is_(None) & matches.c.cut.is_not(None)
    query = SEATED.where(OWN.c.player_id == player_id, is_under_way).order_by(
        ~(_LISTED_APART | matches.c.sealed_until.is_not(None)),
        func.coalesce(matches.c.played_at, matches.c.started_at).desc(),
        matches.c.id,
    )
    return [seated_from(found) for found in connection.execute(query.limit(most))]


def has_played_a_hand(connection: Connection, player_id: str, game: str) -> bool:
    played = exists().where(
        seats.c.player_id == player_id,
        seats.c.match_id == matches.c.id,
        matches.c.game == game,
        matches.c.hands_played > 0,
    )
    return bool(connection.scalar(select(played)))


def _seat_of(match_id: str, player_id: str) -> ColumnElement[bool]:
    return (seats.c.match_id == match_id) & (seats.c.player_id == player_id)


def mark_helped(connection: Connection, match_id: str, player_id: str) -> None:
    connection.execute(update(seats).where(_seat_of(match_id, player_id)).values(helped=True))


def leave_event(connection: Connection, match_ids: list[str]) -> None:
    connection.execute(update(matches).where(matches.c.id.in_(match_ids)).values(event_id=None))


def of_seats(connection: Connection, wanted: Sequence[tuple[str, int]]) -> list[SeatedMatch]:
    """Each match through the seat that is named with it, if that still has its player."""
    query = SEATED.where(OWN.c.match_id.in_([match_id for match_id, _ in wanted]), OWN.c.player_id.is_not(None))
    found = {(each.row.id, each.own.seat): each for each in map(seated_from, connection.execute(query))}
    return [found[seat] for seat in wanted if seat in found]


def unrank(connection: Connection, match_id: str, player_id: str) -> None:
    connection.execute(update(seats).where(_seat_of(match_id, player_id)).values(ranked=False))


def share_replay(connection: Connection, match_id: str, player_id: str, new_id: str) -> str | None:
    """The id of the replay from this player's seat: `new_id`, unless it has one already. None if the seat is gone."""
    query = (
        update(seats).where(_seat_of(match_id, player_id)).values(replay_id=func.coalesce(seats.c.replay_id, new_id))
    )
    replay_id: str | None = connection.scalar(query.returning(seats.c.replay_id))
    return replay_id


def lock_all_of(connection: Connection, player_id: str) -> None:
    """Wait for any move in the player's matches to be saved, and make later ones wait for this transaction."""
    theirs = select(seats.c.match_id).where(seats.c.player_id == player_id)
    connection.execute(select(matches.c.id).where(matches.c.id.in_(theirs)).order_by(matches.c.id).with_for_update())


def lock_at(connection: Connection, match_id: str, seq: int) -> bool:
    """Make the match's next step wait for this transaction. False if it has changed since `seq`."""
    query = select(matches.c.id).where(matches.c.id == match_id, matches.c.seq == seq).with_for_update(key_share=True)
    return connection.scalar(query) is not None


def remove_some_against_bots(connection: Connection, player_id: str, most: int) -> int:
    """Never a Daily, which a leaderboard's tallies rest on. Counts those removed."""
    theirs = (OWN.c.player_id == player_id) & OTHER.c.level.is_not(None) & ~mode_has("on_leaderboard")
    chosen = connection.scalars(select(OWN.c.match_id).select_from(BOTH_SEATS).where(theirs).limit(most)).all()
    connection.execute(delete(matches).where(matches.c.id.in_(chosen)))
    return len(chosen)


def remove_left_by(connection: Connection, player_ids: list[str]) -> None:
    """Delete the matches that will have no player once these have gone."""
    leaves = OTHER.c.player_id.is_(None) | OTHER.c.player_id.in_(player_ids)
    left = select(OWN.c.match_id).select_from(BOTH_SEATS).where(OWN.c.player_id.in_(player_ids), leaves)
    connection.execute(delete(matches).where(matches.c.id.in_(left.correlate(None))))
