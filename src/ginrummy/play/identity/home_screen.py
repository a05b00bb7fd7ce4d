"""Carrying a player into a home-screen copy of the site, which Apple's devices may start with no cookies."""

import hmac
from contextlib import suppress

from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import hashed, looks_random, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import home_screen, players
from ginrummy.store.database import UnavailableError

TOKEN_MINUTES = 20
SURE_MINUTES = 10  # that are left of it, on a page that is up to five minutes old
_REUSED_SECONDS = 5 * 60  # Safari asks for the manifest with every page, and most of those should write nothing


def _token(cookie: str, salt: str) -> str:
    """Made from the cookie, so that it can be given out again although only its hash is kept."""
    return hmac.digest(cookie.encode(), salt.encode(), "sha256").hex()[:32]


def token_for(site: Site, visitor: Visitor) -> str | None:
    """None for a visitor who is not yet a player, or while the database is away."""
    with suppress(UnavailableError):
        player, now = identity.find(site, visitor), site.clock()
        if player is None or visitor.token is None:
            return None
        with site.database.reading() as connection:
            if salt := home_screen.unspent_salt(connection, visitor.token_hash, now - _REUSED_SECONDS):
                return _token(visitor.token, salt)
        token = _token(visitor.token, salt := new_id())
        with site.database.writing() as connection:
            if players.lock(connection, player.id) and players.by_device(connection, visitor.token_hash):
                home_screen.add(connection, hashed(token), visitor.token_hash, salt, now)
                return token
    return None


def has_player(site: Site, visitor: Visitor, token: str) -> bool:
    """A copy that has one needs its token no more, and so nobody else may use it."""
    if identity.find(site, visitor) is None:
        return False
    with site.database.reading() as connection:
        is_kept = home_screen.owner(connection, hashed(token))
    if is_kept:
        with suppress(UnavailableError), site.database.writing(one_statement=True) as connection:
            home_screen.remove(connection, hashed(token))
    return True


def carry_over(site: Site, visitor: Visitor, token: str) -> identity.Who:
    """It never takes the place of a player that the device has. Only a repeat of the request may use a spent token."""
    if has_player(site, visitor, token):
        return identity.who(site, visitor)
    key, made_since = visitor.idempotency_key, site.clock() - TOKEN_MINUTES * 60
    key_hash = hashed(key if key and looks_random(key) else new_id())
    with site.database.reading() as connection:
        owner_id = home_screen.owner(connection, hashed(token))
    cookie = None
    if owner_id:
        site.limiter.spend(limits.NEW_DEVICES, owner_id)
        with site.database.writing() as connection:
            if players.lock(connection, owner_id) and home_screen.spend(
                connection, hashed(token), made_since, key_hash
            ):
                cookie = identity.add_device(connection, owner_id)
    if cookie is None:
        cause = why("no-such-token", "That token works once, within %(minutes)s minutes.", minutes=TOKEN_MINUTES)
        raise NotFoundError(cause)
    visitor.take_token(cookie)
    return identity.who(site, visitor)
