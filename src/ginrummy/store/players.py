"""Players, the devices that stand for them, and their settings."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, Text, bindparam, delete, exists, func, insert, select, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.matches import remove_left_by
from ginrummy.store.tables import club_members, devices, matches, players, seats, settings, solvers

_SETTINGS_OF_DEVICE = (
    select(settings.c.name, settings.c.value)
    .select_from(devices.outerjoin(settings, settings.c.player_id == devices.c.player_id))
    .where(devices.c.token_hash == bindparam("token_hash"))
)


class PlayerRow(NamedTuple):
    id: str
    name: str
    created_at: float
    name_locked: bool = False
    recovery_hash: str | None = None
    seen_at: float | None = None  # None until a later visit than the first


class NamedPlayer(NamedTuple):
    id: str
    name: str
    name_locked: bool


_PLAYER = select(*(players.c[name] for name in PlayerRow._fields))
_LOCK = select(players.c.id).where(players.c.id == bindparam("id")).with_for_update(key_share=True)
_NEW_DEVICE = select(bindparam("hash", type_=Text), players.c.id).where(players.c.id == bindparam("id"))
_ADD_DEVICE = (
    insert(devices)
    .from_select(["token_hash", "player_id"], _NEW_DEVICE.with_for_update(read=True, key_share=True))
    .returning(devices.c.player_id)
)


def _find(connection: Connection, condition: ColumnElement[bool]) -> PlayerRow | None:
    row = connection.execute(_PLAYER.where(condition)).first()
    return None if row is None else PlayerRow(*row)


def by_id(connection: Connection, player_id: str) -> PlayerRow | None:
    return _find(connection, players.c.id == player_id)


def by_device(connection: Connection, token_hash: str) -> PlayerRow | None:
    return _find(connection, (devices.c.token_hash == token_hash) & (devices.c.player_id == players.c.id))


def by_recovery_hash(connection: Connection, recovery_hash: str) -> PlayerRow | None:
    return _find(connection, players.c.recovery_hash == recovery_hash)


def by_link(connection: Connection, link_hash: str, made_since: float, key_hash: str) -> PlayerRow | None:
    """If the token is fresh, and either unspent or spent under this key."""
    is_open = func.coalesce(players.c.link_used_by, key_hash) == key_hash
    return _find(connection, (players.c.link_hash == link_hash) & (players.c.link_made_at > made_since) & is_open)


def spend_link(connection: Connection, player_id: str, key_hash: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(link_used_by=key_hash))


def drop_spent_link(connection: Connection, player_id: str) -> None:
    query = update(players).where(players.c.id == player_id, players.c.link_used_by.is_not(None))
    connection.execute(query.values(link_hash=None))


def set_link(connection: Connection, player_id: str, link_hash: str | None, now: float) -> None:
    query = update(players).where(players.c.id == player_id)
    connection.execute(query.values(link_hash=link_hash, link_made_at=now, link_used_by=None))


def set_seen_at(connection: Connection, player_id: str, now: float) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(seen_at=now))


def names_after(connection: Connection, player_id: str, most: int) -> list[NamedPlayer]:
    """The next players in the order of their ids."""
    query = select(*(players.c[name] for name in NamedPlayer._fields)).where(players.c.id > player_id)
    return [NamedPlayer._make(row) for row in connection.execute(query.order_by(players.c.id).limit(most))]


def add(connection: Connection, player: PlayerRow) -> None:
    connection.execute(insert(players), player._asdict())


def add_device(connection: Connection, player_id: str, token_hash: str) -> bool:
    """False if the player has been deleted."""
    return connection.execute(_ADD_DEVICE, {"id": player_id, "hash": token_hash}).first() is not None


def known_devices(connection: Connection, token_hashes: list[str]) -> set[str]:
    return set(connection.scalars(select(devices.c.token_hash).where(devices.c.token_hash.in_(token_hashes))))


def remove_device(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(devices).where(devices.c.token_hash == token_hash))


def remove_other_devices(connection: Connection, player_id: str, token_hash: str) -> None:
    connection.execute(delete(devices).where(devices.c.player_id == player_id, devices.c.token_hash != token_hash))


def lock(connection: Connection, player_id: str) -> bool:
    """Make this player's other transactions wait for this one. False if the player has been deleted."""
    return connection.execute(_LOCK, {"id": player_id}).first() is not None


def lock_each(connection: Connection, player_ids: Iterable[str]) -> None:
    """In the order of their ids, so that two transactions cannot deadlock."""
    for player_id in sorted(player_ids):
        lock(connection, player_id)


def rename(connection: Connection, player_id: str, name: str) -> bool:
    """False if the name is locked."""
    query = update(players).where(players.c.id == player_id, ~players.c.name_locked).values(name=name)
    return connection.execute(query).rowcount == 1


def set_name_and_lock(connection: Connection, player_id: str, name: str, *, locked: bool) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name, name_locked=locked))


def set_recovery_hash(connection: Connection, player_id: str, recovery_hash: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(recovery_hash=recovery_hash))


def remove(connection: Connection, player_ids: list[str]) -> None:
    """Everything of theirs goes too, except their challenges, and matches in which another player has a seat."""
    remove_left_by(connection, player_ids)
    connection.execute(delete(players).where(players.c.id.in_(player_ids)))


def _is_idle(since: float) -> ColumnElement[bool]:
    has_played = exists().where(
        seats.c.player_id == players.c.id,
        seats.c.match_id == matches.c.id,
        (matches.c.seq > 0) | seats.c.ranked | matches.c.board_start.is_not(None) | (matches.c.started_at >= since),
    )
    # Not IS NULL: SQLite would take that for one row of the unique index, and so read nearly every player.
    has_no_code = func.coalesce(players.c.recovery_hash, "") == ""
    has_answered = exists().where(solvers.c.player_id == players.c.id)
    has_settings = exists().where(settings.c.player_id == players.c.id)
    is_in_a_club = exists().where(club_members.c.player_id == players.c.id)
    is_long_gone = func.coalesce(players.c.seen_at, players.c.created_at) < since
    return is_long_gone & has_no_code & ~has_played & ~has_answered & ~has_settings & ~is_in_a_club


def ids_after(connection: Connection, player_id: str, most: int) -> list[str]:
    """For a walk over every player that visits each once."""
    query = select(players.c.id).where(players.c.id > player_id).order_by(players.c.id)
    return list(connection.scalars(query.limit(most)))


def idle_among(
    connection: Connection, player_ids: list[str], since: float, is_chosen: Callable[[str], bool]
) -> list[str]:
    """Those who have not visited since then, and made nothing: no move, position, answer, name, setting or club."""
    query = select(players.c.id, players.c.name).where(players.c.id.in_(player_ids), _is_idle(since))
    return [player_id for player_id, name in connection.execute(query) if not is_chosen(name)]


def remove_if_still_idle(
    connection: Connection, player_ids: list[str], since: float, is_chosen: Callable[[str], bool]
) -> int:
    chosen = select(players.c.id).where(players.c.id.in_(player_ids))
    connection.execute(chosen.order_by(players.c.id).with_for_update())  # so that none starts a match meanwhile
    idle = idle_among(connection, player_ids, since, is_chosen)
    remove(connection, idle)
    return len(idle)


def settings_of_device(connection: Connection, token_hash: str) -> dict[str, str] | None:
    """Each value as JSON text. None if the device has no player."""
    rows = connection.execute(_SETTINGS_OF_DEVICE, {"token_hash": token_hash}).all()
    return {name: value for name, value in rows if name} if rows else None


def portrait_of(player_id: ColumnElement[str]) -> ScalarSelect[str]:
    """Their setting, as JSON."""
    return (
        select(settings.c.value)
        .where(settings.c.player_id == player_id, settings.c.name == "portrait")
        .scalar_subquery()
    )


def change_settings(connection: Connection, player_id: str, values: Mapping[str, str]) -> None:
    """Each has its own row, so that changing one can never undo a change to another."""
    query = upsert(connection.dialect.name, settings)
    query = query.on_conflict_do_update(index_elements=settings.primary_key, set_={"value": query.excluded.value})
    for name, value in values.items():
        connection.execute(query, {"player_id": player_id, "name": name, "value": value})
