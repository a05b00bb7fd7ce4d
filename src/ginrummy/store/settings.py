"""Players' settings. Each has its own row, so that changing one can never undo a change to another."""

from collections.abc import Mapping

from sqlalchemy import bindparam, select

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import devices, settings

_OF_DEVICE = (
    select(settings.c.name, settings.c.value)
    .select_from(devices.outerjoin(settings, settings.c.player_id == devices.c.player_id))
    .where(devices.c.token_hash == bindparam("token_hash"))
)


def of_device(connection: Connection, token_hash: str) -> dict[str, str] | None:
    """Each value as JSON text. None if the device has no player."""
    rows = connection.execute(_OF_DEVICE, {"token_hash": token_hash}).all()
    return {name: value for name, value in rows if name} if rows else None


def change(connection: Connection, player_id: str, values: Mapping[str, str]) -> None:
    query = upsert(connection.dialect.name, settings)
    query = query.on_conflict_do_update(index_elements=settings.primary_key, set_={"value": query.excluded.value})
    for name, value in values.items():
        connection.execute(query, {"player_id": player_id, "name": name, "value": value})
