"""What friends have typed at their tables."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, select, update

from ginrummy.store.database import Connection
from ginrummy.store.tables import notes


class NoteRow(NamedTuple):
    match_id: str
    number: int
    seat: int
    writer_id: str
    text: str
    written_at: float
    is_read: bool = False


_LATEST = (
    select(notes).where(notes.c.match_id == bindparam("id")).order_by(notes.c.number.desc()).limit(bindparam("most"))
)


def last_number(connection: Connection, match_id: str) -> int:
    return connection.scalar(select(func.max(notes.c.number)).where(notes.c.match_id == match_id)) or 0


def add(connection: Connection, note: NoteRow) -> None:
    connection.execute(insert(notes), note._asdict())


def latest(connection: Connection, match_id: str, most: int) -> list[NoteRow]:
    """In the order of their writing."""
    return [NoteRow._make(row) for row in reversed(connection.execute(_LATEST, {"id": match_id, "most": most}).all())]


def mark_read(connection: Connection, match_id: str, writers_seat: int, up_to: int) -> None:
    unread = (notes.c.match_id == match_id) & (notes.c.seat == writers_seat) & (notes.c.number <= up_to)
    connection.execute(update(notes).where(unread).values(is_read=True))


def written_by(connection: Connection, player_id: str) -> list[NoteRow]:
    query = (
        select(notes)
        .where(notes.c.writer_id == player_id)
        .order_by(notes.c.written_at, notes.c.match_id, notes.c.number)
    )
    return [NoteRow._make(row) for row in connection.execute(query)]
