"""Starting a match exactly once, however often the request arrives, and making its player if there is none."""

from collections.abc import Callable
from typing import NamedTuple

from ginrummy.play import limits, players
from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.site import Site, Visitor
from ginrummy.play.tokens import hashed
from ginrummy.store import matches, start_keys
from ginrummy.store.database import Connection
from ginrummy.store.matches import MatchRow
from ginrummy.store.start_keys import StartKeyRow


class Started(NamedTuple):
    match_id: str
    is_created: bool  # by this request, or by an earlier copy of it
    new_row: MatchRow | None = None


def _repeat(connection: Connection, use: StartKeyRow, request: str, *, has_cookie: bool) -> str | None:
    """Check a repeated start. A newcomer's first answer took their cookie with it, so they get a token again."""
    if use.request != request:
        raise InvalidError("That Idempotency-Key was used to start something else. Send a new one.")
    if has_cookie:
        return None
    # Once the player has played, their cookie has plainly arrived, and the key stands in for it no longer.
    if [row.seq for row in matches.of_player(connection, use.player_id, most=2)] != [0]:
        raise ConflictError("That Idempotency-Key has been used. Send its player's cookie, or a new key.")
    return players.add_device(connection, use.player_id)


def start_once(
    site: Site,
    visitor: Visitor,
    request: str,
    begin: Callable[[Connection, str], MatchRow],
    earlier_try: Callable[[Connection, str], MatchRow | None] = lambda _connection, _player_id: None,
) -> Started:
    """`begin` adds a match for a player id, unless `earlier_try` finds the only one that they may have.

    `request` says what was asked for, so that one key cannot be used for two things.
    """
    player, token = players.find(site, visitor), None
    key_hash = visitor.idempotency_key and hashed(visitor.idempotency_key)
    with site.database.writing() as connection:
        if player:
            players.hold(connection, player.id)
        if key_hash and (use := start_keys.lock_and_find(connection, key_hash, player.id if player else None)):
            token = _repeat(connection, use, request, has_cookie=player is not None)
            started = Started(use.match_id, is_created=True)
        elif player and (earlier := earlier_try(connection, player.id)):
            started = Started(earlier.id, is_created=False)
        else:
            site.limiter.spend(limits.NEW_MATCHES, visitor.network)
            if player is None:
                player, token = players.add(site, connection, visitor)
            row = begin(connection, player.id)
            if key_hash:
                use = StartKeyRow(key_hash, player.id, request, row.id, token is not None, row.started_at)
                start_keys.add(connection, use)
            started = Started(row.id, is_created=True, new_row=row)
    visitor.token = token or visitor.token
    return started
