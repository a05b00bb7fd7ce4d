"""What each seat's decisions cost, kept for the playing rating."""

from typing import NamedTuple

from sqlalchemy import delete, exists, func, literal, select

from ginrummy.store.database import Connection, upsert
from ginrummy.store.matches import NOT_CALLED_OFF, OWN
from ginrummy.store.modes import mode_has
from ginrummy.store.tables import gradings, matches

_OF_THE_SEAT = (gradings.c.match_id == OWN.c.match_id) & (gradings.c.seat == OWN.c.seat)
_PLAYED_AT = func.coalesce(matches.c.played_at, matches.c.finished_at, matches.c.started_at)


class GradingRow(NamedTuple):
    match_id: str
    seat: int
    grader: str
    seq: int
    losses: str


class Ratable(NamedTuple):
    """An unhelped match with a move in it. `graded_seq` and `losses` are None unless this grader has seen it."""

    match_id: str
    seq: int
    played_at: float
    finished_at: float | None
    graded_seq: int | None
    losses: str | None


def put(connection: Connection, grading: GradingRow) -> None:
    """Does nothing if the match has been deleted in the meantime."""
    values = select(*(literal(value, gradings.c[name].type) for name, value in grading._asdict().items()))
    query = upsert(connection.dialect.name, gradings).from_select(
        GradingRow._fields, values.where(matches.c.id == grading.match_id).with_for_update(read=True, key_share=True)
    )
    fresh = {name: query.excluded[name] for name in ("grader", "seq", "losses")}
    connection.execute(query.on_conflict_do_update(index_elements=gradings.primary_key, set_=fresh))


def latest_ratable(connection: Connection, player_id: str, game: str, grader: str, most: int) -> list[Ratable]:
    """The one played last first."""
    joined = OWN.join(matches, matches.c.id == OWN.c.match_id).outerjoin(
        gradings, _OF_THE_SEAT & (gradings.c.grader == grader)
    )
    query = (
        select(matches.c.id, matches.c.seq, _PLAYED_AT, matches.c.finished_at, gradings.c.seq, gradings.c.losses)
        .select_from(joined)
        .where(OWN.c.player_id == player_id, matches.c.game == game, ~OWN.c.helped, mode_has("rated"), NOT_CALLED_OFF)
        .where((matches.c.hands_played > 0) | (matches.c.moves != ""))
        .order_by(_PLAYED_AT.desc(), matches.c.started_at.desc(), matches.c.id)
    )
    return [Ratable._make(row) for row in connection.execute(query.limit(most))]


def of_player(connection: Connection, player_id: str) -> list[GradingRow]:
    query = select(*(gradings.c[name] for name in GradingRow._fields)).where(_OF_THE_SEAT, OWN.c.player_id == player_id)
    return [GradingRow._make(row) for row in connection.execute(query.order_by(gradings.c.match_id))]


def forget(connection: Connection, player_id: str) -> None:
    """A friend keeps the match, so deleting the player would not take these with it."""
    connection.execute(delete(gradings).where(exists().where(_OF_THE_SEAT, OWN.c.player_id == player_id)))
