"""Challenges, and the matches of those who took them."""

from typing import NamedTuple

from sqlalchemy import func, select, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.matches import OWN, SEATED, SeatedMatch, seated_from
from ginrummy.store.tables import challenges, matches, players


class ChallengeRow(NamedTuple):
    id: str
    maker_id: str | None
    maker_match_id: str
    maker_play: str
    level: str
    bot_version: int
    rules: str
    key: str
    cuts: str
    created_at: float


def add(connection: Connection, challenge: ChallengeRow) -> str:
    """The id of the match's challenge, which is this one's unless it has one already."""
    connection.execute(upsert(connection.dialect.name, challenges).on_conflict_do_nothing(), challenge._asdict())
    query = select(challenges.c.id).where(challenges.c.maker_match_id == challenge.maker_match_id)
    return str(connection.execute(query).scalar_one())


def by_id(connection: Connection, challenge_id: str) -> ChallengeRow | None:
    row = connection.execute(select(challenges).where(challenges.c.id == challenge_id)).first()
    return None if row is None else ChallengeRow._make(row)


def made_by(connection: Connection, player_id: str) -> list[str]:
    return list(connection.scalars(select(challenges.c.id).where(challenges.c.maker_id == player_id)))


def forget_maker(connection: Connection, player_id: str) -> None:
    """Only the deals stay, for those who have the link."""
    query = update(challenges).where(challenges.c.maker_id == player_id)
    connection.execute(query.values(maker_id=None, maker_match_id=challenges.c.id, maker_play="null"))


def count_finishers(connection: Connection, challenge_id: str) -> int:
    query = select(func.count()).where(matches.c.challenge_id == challenge_id, matches.c.finished_at.is_not(None))
    return connection.execute(query).scalar_one()


def latest_finishers(connection: Connection, challenge_id: str, most: int) -> list[tuple[str, SeatedMatch]]:
    """Each with the player's name."""
    query = (
        SEATED.add_columns(players.c.name)
        .join(players, players.c.id == OWN.c.player_id)
        .where(matches.c.challenge_id == challenge_id, matches.c.finished_at.is_not(None))
        .order_by(matches.c.finished_at.desc())
    )
    return [(row[-1], seated_from(row)) for row in connection.execute(query.limit(most))]
