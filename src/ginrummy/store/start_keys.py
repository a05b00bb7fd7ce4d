"""The idempotency keys under which matches were started."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from ginrummy.store.database import Connection
from ginrummy.store.tables import start_keys

KEPT_SECONDS = 2 * 24 * 3600

_LOCK = select(func.pg_advisory_xact_lock(func.hashtext(bindparam("key_hash"))))
_USES = select(start_keys).where(start_keys.c.key_hash == bindparam("key_hash"))
_BY_PLAYER = _USES.where(start_keys.c.player_id == bindparam("player_id"))
_BY_NEWCOMER = _USES.where(start_keys.c.made_player)


class StartKeyRow(NamedTuple):
    key_hash: str
    player_id: str
    request: str
    match_id: str
    made_player: bool
    created_at: float


def lock_and_find(connection: Connection, key_hash: str, player_id: str | None) -> StartKeyRow | None:
    """This player's use of the key or, with no player, the use that made one. Other starts with the key wait."""
    if connection.dialect.name == "postgresql":  # SQLite has one writer anyway
        connection.execute(_LOCK, {"key_hash": key_hash})
    query = _BY_PLAYER if player_id else _BY_NEWCOMER
    row = connection.execute(query, {"key_hash": key_hash, "player_id": player_id}).first()
    return None if row is None else StartKeyRow._make(row)


def add(connection: Connection, use: StartKeyRow) -> None:
    connection.execute(insert(start_keys), use._asdict())


def stop_standing_in(connection: Connection, player_id: str) -> None:
    """No key of the player's will give their cookie again."""
    connection.execute(update(start_keys).where(start_keys.c.player_id == player_id).values(made_player=False))


def stale(connection: Connection, before: float, after_hash: str, most: int) -> list[str]:
    """The next hashes, in order, that were used before the given time."""
    query = select(start_keys.c.key_hash).where(start_keys.c.key_hash > after_hash, start_keys.c.created_at < before)
    return list(connection.scalars(query.order_by(start_keys.c.key_hash).limit(most)))


def forget(connection: Connection, key_hashes: list[str], before: float) -> None:
    connection.execute(
        delete(start_keys).where(start_keys.c.key_hash.in_(key_hashes), start_keys.c.created_at < before)
    )
