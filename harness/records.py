"""Players whose records are too long to play move by move over HTTP."""

from sqlalchemy import insert, select

from ginrummy.play.runtime.tokens import new_id
from ginrummy.store.database import Database
from ginrummy.store.tables import hands, matches, seats


def copy_match(database: Database, match_id: str, count: int) -> list[str]:
    """Give its player that many more of a match, each a second older than the last."""
    with database.writing() as connection:
        match = connection.execute(select(matches).where(matches.c.id == match_id)).mappings().one()
        copies = [{**match, "id": new_id(), "started_at": match["started_at"] - 1 - age} for age in range(count)]
        connection.execute(insert(matches), copies)
        for table in (seats, hands):
            if rows := connection.execute(select(table).where(table.c.match_id == match_id)).mappings().all():
                connection.execute(insert(table), [{**row, "match_id": copy["id"]} for copy in copies for row in rows])
    return [copy["id"] for copy in copies]
