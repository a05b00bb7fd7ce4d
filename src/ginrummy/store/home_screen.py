"""The tokens that carry a device's player into a home-screen copy of the site."""

from sqlalchemy import delete, func, insert, select, update

from ginrummy.store.database import Connection
from ginrummy.store.tables import devices, home_screen_tokens

_TOKEN = home_screen_tokens.c


def unspent_salt(connection: Connection, device: str, made_since: float) -> str | None:
    is_fresh = (_TOKEN.made_at > made_since) & _TOKEN.used_by.is_(None)
    salt: str | None = connection.scalar(select(_TOKEN.salt).where(_TOKEN.device == device, is_fresh))
    return salt


def add(connection: Connection, token_hash: str, device: str, salt: str, now: float) -> None:
    connection.execute(insert(home_screen_tokens).values(token_hash=token_hash, device=device, salt=salt, made_at=now))


def owner(connection: Connection, token_hash: str) -> str | None:
    query = select(devices.c.player_id).join_from(home_screen_tokens, devices)
    player_id: str | None = connection.scalar(query.where(_TOKEN.token_hash == token_hash))
    return player_id


def spend(connection: Connection, token_hash: str, made_since: float, key_hash: str) -> bool:
    """If it is fresh, and either unspent or spent under this key."""
    is_open = (_TOKEN.made_at > made_since) & (func.coalesce(_TOKEN.used_by, key_hash) == key_hash)
    query = update(home_screen_tokens).where(_TOKEN.token_hash == token_hash, is_open)
    return connection.execute(query.values(used_by=key_hash)).rowcount == 1


def remove(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(home_screen_tokens).where(_TOKEN.token_hash == token_hash))


def remove_all_of(connection: Connection, device: str) -> None:
    connection.execute(delete(home_screen_tokens).where(_TOKEN.device == device))


def forget(connection: Connection, made_before: float) -> None:
    connection.execute(delete(home_screen_tokens).where(_TOKEN.made_at < made_before))
