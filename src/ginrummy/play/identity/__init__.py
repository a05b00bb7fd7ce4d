"""A player is a cookie: finding one, making one, and renaming one."""

import secrets
from contextlib import suppress

from typing_extensions import TypedDict

from ginrummy.language.marks import why
from ginrummy.play.errors import ConflictError, ForbiddenError
from ginrummy.play.identity.names import clean_name, generated_name, is_chosen
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import hashed, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import players
from ginrummy.store.database import Connection, UnavailableError
from ginrummy.store.players import PlayerRow

_JUST_DELETED = why("player-deleted", "This player has just been deleted. Reload the page to start afresh.")
_SAME_VISIT_SECONDS = 3600


class Identity(TypedDict):
    id: str
    name: str
    name_chosen: bool
    name_locked: bool


class Who(TypedDict):
    player: Identity | None


def identity_of(player: PlayerRow) -> Identity:
    name = player.name
    return {"id": player.id, "name": name, "name_chosen": is_chosen(name), "name_locked": player.name_locked}


def find(site: Site, visitor: Visitor) -> PlayerRow | None:
    if not visitor.token:
        return None
    with site.database.reading() as connection:
        return players.by_device(connection, visitor.token_hash)


def note_visit(site: Site, visitor: Visitor) -> None:
    """Clearing out counts from the last one. A page is worth more than this, so a full disk does not fail it."""
    with suppress(UnavailableError):
        player, now = find(site, visitor), site.clock()
        if player and now - (player.seen_at or player.created_at) > _SAME_VISIT_SECONDS:
            with site.database.writing(one_statement=True) as connection:
                players.set_seen_at(connection, player.id, now)


def who(site: Site, visitor: Visitor) -> Who:
    player = find(site, visitor)
    return {"player": identity_of(player) if player else None}


def use_known_token(site: Site, visitor: Visitor) -> None:
    """If this database knows one of the visitor's spare tokens and not their present one, swap the two."""
    if not visitor.spare_tokens:
        return
    tokens = [token for token in (visitor.token, *visitor.spare_tokens) if token]
    with site.database.reading() as connection:
        known = players.known_devices(connection, list(map(hashed, tokens)))
    if token := next((token for token in tokens if hashed(token) in known), None):
        visitor.take_token(token)


def check_named(player: PlayerRow | None, named: str | None) -> None:
    """Refuse what was meant for another player, as from a page left open. "" names nobody, and None skips this."""
    if named is None or named == (player.id if player else ""):
        return
    if player:
        raise ConflictError(
            why(
                "other-player",
                "Nothing was changed: this browser now plays as %(name)s. Reload the page.",
                name=player.name,
            )
        )
    raise ConflictError(
        why("other-player", "Nothing was changed: this browser no longer has the player on this page. Reload the page.")
    )


def add_device(connection: Connection, player_id: str) -> str:
    # Always a token of our own making: one that a visitor brought might be known to someone else.
    token = secrets.token_urlsafe(32)
    if not players.add_device(connection, player_id, hashed(token)):
        raise ConflictError(_JUST_DELETED)
    return token


def add(site: Site, connection: Connection, visitor: Visitor) -> tuple[PlayerRow, str]:
    """A new player, and the token that the visitor takes once the transaction has been committed."""
    site.limiter.spend(limits.NEW_PLAYERS, visitor.network)
    player = PlayerRow(new_id(), generated_name(), site.clock())
    players.add(connection, player)
    return player, add_device(connection, player.id)


def find_or_make(site: Site, visitor: Visitor, named: str | None = None) -> PlayerRow:
    player = find(site, visitor)
    check_named(player, named)
    if player is None:
        with site.database.writing() as connection:
            player, token = add(site, connection, visitor)
        visitor.take_token(token)
    return player


def lock_player(connection: Connection, player_id: str) -> None:
    if not players.lock(connection, player_id):
        raise ConflictError(_JUST_DELETED)


def lock_as_own(connection: Connection, visitor: Visitor, player_id: str) -> None:
    """Another device may have signed this one out while it waited for the lock."""
    lock_player(connection, player_id)
    if players.by_device(connection, visitor.token_hash) is None:
        raise ConflictError(why("signed-out", "Nothing was changed: this device has just been signed out."))


def rename(site: Site, visitor: Visitor, typed: str, named: str | None) -> PlayerRow:
    name = clean_name(typed)
    player = find_or_make(site, visitor, named)
    with site.database.writing() as connection:
        lock_player(connection, player.id)
        if not players.rename(connection, player.id, name):
            raise ForbiddenError(why("name-locked", "The site's operator has locked your name."))
    return player._replace(name=name)
