"""Finding players by name, for a moderator.

Names are compared here, since SQLite ignores case only in ASCII and PostgreSQL only as far as its locale does.
"""

import unicodedata
from collections.abc import Iterator

from ginrummy.play.errors import InvalidError, NotFoundError
from ginrummy.play.runtime.tokens import as_id
from ginrummy.rules.errors import quoted
from ginrummy.store import players
from ginrummy.store.database import Database
from ginrummy.store.players import NamedPlayer

_NAMES_AT_ONCE = 5000
_MOST_IDS_IN_AN_ERROR = 5


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()


def _everyone(database: Database) -> Iterator[NamedPlayer]:
    after = ""
    while True:
        with database.reading() as connection:
            batch = players.names_after(connection, after, _NAMES_AT_ONCE)
        if not batch:
            return
        yield from batch
        after = batch[-1].id


def search(database: Database, part_of_name: str) -> list[NamedPlayer]:
    """All whose name has that in it, and first those for whom it is the whole name."""
    wanted = _folded(part_of_name)
    found = (player for player in _everyone(database) if wanted in _folded(player.name))
    return sorted(found, key=lambda player: (_folded(player.name) != wanted, _folded(player.name)))


def identify(database: Database, id_or_name: str) -> str:
    """The id of the one player who is meant."""
    with database.reading() as connection:
        if player := players.by_id(connection, as_id(id_or_name.strip())):
            return player.id
    wanted = _folded(id_or_name)
    ids = [player.id for player in _everyone(database) if _folded(player.name) == wanted]
    if not ids:
        raise NotFoundError(f"No player has the id or the name {quoted(id_or_name.strip(), 40)}.")
    if len(ids) > 1:
        listed = ", ".join(ids) if len(ids) <= _MOST_IDS_IN_AN_ERROR else "`ginrummy players` lists them"
        raise InvalidError(f"{len(ids):,} players have that name. Give an id: {listed}.")
    return ids[0]
