"""A player is a cookie: making one, renaming one, and carrying one to another device."""

import re
import secrets
import unicodedata

from ginrummy.play import limits
from ginrummy.play.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from ginrummy.play.names import clean_name, generated_name
from ginrummy.play.site import Site, Visitor
from ginrummy.play.tokens import ID_LENGTH, as_id, hashed, new_id
from ginrummy.store import daily, matches, players
from ginrummy.store.database import Connection
from ginrummy.store.players import PlayerRow

_LOOK_ALIKES = str.maketrans("oil", "011")
_CODE_GROUP = 4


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


def hold(connection: Connection, player_id: str) -> None:
    if not players.hold(connection, player_id):
        raise ConflictError("This player has just been deleted. Reload the page to start afresh.")


def rename(site: Site, visitor: Visitor, typed: str) -> None:
    name = clean_name(typed)
    player = find_or_make(site, visitor)
    with site.database.writing(one_statement=True) as connection:
        if not players.rename(connection, player.id, name):
            raise ForbiddenError("The site's operator has locked your name.")


def new_recovery_code(site: Site, visitor: Visitor) -> str:
    """Only its hash is kept, so it is shown once. It replaces any earlier code."""
    player, code = find_or_make(site, visitor), new_id()
    with site.database.writing(one_statement=True) as connection:
        players.set_recovery_hash(connection, player.id, hashed(code))
    return "-".join(code[start : start + _CODE_GROUP] for start in range(0, ID_LENGTH, _CODE_GROUP)).upper()


def recover(site: Site, visitor: Visitor, typed: str, *, replace: bool) -> None:
    """Make this device the code's player. The player that it was before is left as it is."""
    site.limiter.spend(limits.RECOVERIES, visitor.network)
    code = as_id(re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).lower().translate(_LOOK_ALIKES))
    if not code:
        raise InvalidError(f"A recovery code has {ID_LENGTH} letters and digits, like 4F7K-2M9Q-X3TB-8HWD-5RNC.")
    with site.database.writing() as connection:
        wanted = players.by_recovery_hash(connection, hashed(code))
        if wanted is None:
            raise NotFoundError("No player has that recovery code. Check it, or make a new one on your other device.")
        present = players.by_device(connection, visitor.token_hash)
        if present and present.id != wanted.id and not replace and matches.of_player(connection, present.id, most=1):
            raise ConflictError(
                f"This device has a record of its own, as {present.name}. "
                "Without that player's recovery code you will not be able to get back to it."
            )
        players.remove_device(connection, visitor.token_hash)
        token = add_device(connection, wanted.id)
    visitor.token = token


def erase(connection: Connection, player_id: str) -> None:
    """The count of ranked starts from their address stays, so this frees none."""
    players.hold(connection, player_id)
    for entry in daily.entries_of(connection, player_id):
        daily.remove_entry(connection, entry.day, player_id)
    players.remove(connection, player_id)


def delete(site: Site, visitor: Visitor) -> None:
    if player := find(site, visitor):
        with site.database.writing() as connection:
            erase(connection, player.id)
    visitor.token = None
