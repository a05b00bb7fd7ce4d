"""A player is a cookie: finding one, making one, and renaming one."""

import secrets

from ginrummy.play.errors import ConflictError, ForbiddenError
from ginrummy.play.players.names import clean_name, generated_name
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import hashed, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import players
from ginrummy.store.database import Connection
from ginrummy.store.players import PlayerRow


def find(site: Site, visitor: Visitor) -> PlayerRow | None:
    if not visitor.token:
        return None
    with site.database.reading() as connection:
        return players.by_device(connection, visitor.token_hash)


def add_device(connection: Connection, player_id: str) -> str:
    # Always a token of our own making: one that a visitor brought might be known to someone else.
    token = secrets.token_urlsafe(32)
    players.add_device(connection, player_id, hashed(token))
    return token


def add(site: Site, connection: Connection, visitor: Visitor) -> tuple[PlayerRow, str]:
    """A new player, and the token that becomes the visitor's once the transaction has been committed."""
    site.limiter.spend(limits.NEW_PLAYERS, visitor.network)
    player = PlayerRow(new_id(), generated_name(), site.clock())
    players.add(connection, player)
    return player, add_device(connection, player.id)


def find_or_make(site: Site, visitor: Visitor) -> PlayerRow:
    if player := find(site, visitor):
        return player
    with site.database.writing() as connection:
        player, token = add(site, connection, visitor)
    visitor.token = token
    return player


def lock_player(connection: Connection, player_id: str) -> None:
    if not players.lock(connection, player_id):
        raise ConflictError("This player has just been deleted. Reload the page to start afresh.")


def rename(site: Site, visitor: Visitor, typed: str) -> None:
    name = clean_name(typed)
    player = find_or_make(site, visitor)
    with site.database.writing(one_statement=True) as connection:
        if not players.rename(connection, player.id, name):
            raise ForbiddenError("The site's operator has locked your name.")
