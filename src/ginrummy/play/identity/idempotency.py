"""An `Idempotency-Key`: what it was first used for, so that a request which arrives twice is carried out once."""

from ginrummy.language.marks import why
from ginrummy.play.errors import InvalidError
from ginrummy.play.runtime.tokens import hashed, looks_random
from ginrummy.play.site import Site, Visitor
from ginrummy.store import start_keys
from ginrummy.store.database import Connection
from ginrummy.store.start_keys import KEPT_SECONDS, StartKeyRow


def earlier_use(
    site: Site, connection: Connection, visitor: Visitor, player_id: str | None, request: str
) -> StartKeyRow | None:
    """The player's use of the visitor's key or, with no player, the use that made one. Others with the key wait."""
    key = visitor.idempotency_key
    if not key or not (player_id or looks_random(key)):  # a key that could be guessed never stands in for a cookie
        return None
    use, kept_since = start_keys.lock_and_find(connection, hashed(key), player_id), site.clock() - KEPT_SECONDS
    if use and use.created_at < kept_since:
        start_keys.forget(connection, [use.key_hash], kept_since)
        return None
    if use and use.request != request:
        raise InvalidError(why("key-used", "That Idempotency-Key was used to start something else. Send a new one."))
    return use


def note_use(
    site: Site, connection: Connection, visitor: Visitor, player_id: str, request: str, outcome: str, *, is_new: bool
) -> None:
    """`outcome` is the id of what was started, and `is_new` whether this request made the player."""
    if key := visitor.idempotency_key:
        start_keys.add(connection, StartKeyRow(hashed(key), player_id, request, outcome, is_new, site.clock()))
