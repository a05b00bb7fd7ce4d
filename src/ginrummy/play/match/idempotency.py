"""Starting a match exactly once, however often the request arrives, and making its player if there is none."""

from collections.abc import Callable
from typing import NamedTuple

from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.players import identity
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import hashed, looks_random
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches, players, start_keys
from ginrummy.store.database import Connection
from ginrummy.store.matches import Kind
from ginrummy.store.start_keys import KEPT_SECONDS, StartKeyRow


class Started(NamedTuple):
    match_id: str
    is_created: bool  # by this request, or by an earlier copy of it
    added: Pov | None = None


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
        raise InvalidError("That Idempotency-Key was used to start something else. Send a new one.")
    return use


def note_use(
    site: Site, connection: Connection, visitor: Visitor, player_id: str, request: str, outcome: str, *, is_new: bool
) -> None:
    """`outcome` is the id of the match or the puzzle, and `is_new` whether this request made the player."""
    if key := visitor.idempotency_key:
        start_keys.add(connection, StartKeyRow(hashed(key), player_id, request, outcome, is_new, site.clock()))


def _is_untouched(pov: Pov) -> bool:
    if pov.row.kind == Kind.BOARD:  # it begins in the middle of a hand
        return pov.row.played_at is None
    has_cut = pov.pairing is not None and pov.pairing.terms.cut_of(pov.seat) is not None
    return pov.row.cut is None and not (has_cut or pov.is_over)


def _token_again(connection: Connection, use: StartKeyRow) -> str:
    """A newcomer's first answer was lost, and took their cookie with it."""
    # Once the player has played, their cookie has plainly arrived, and the key stands in for it no longer.
    theirs = povs_of(connection, matches.any_of(connection, use.player_id, most=2), use.created_at)
    if [_is_untouched(pov) for pov in theirs] != [True]:
        raise ConflictError("That Idempotency-Key has been used. Send its player's cookie, or a new key.")
    return identity.add_device(connection, use.player_id)


def start_once(
    site: Site,
    visitor: Visitor,
    request: str,
    begin: Callable[[Connection, str], Pov],
    only_try_at: str | None = None,
    against: str | None = None,
) -> Started:
    """`begin` adds a match for a player id, unless they have had their try at the day or challenge `only_try_at`.

    `request` says what was asked for, so that one key cannot be used for two things. `against` is a second player
    whom `begin` seats.
    """
    player, token = identity.find(site, visitor), None
    with site.database.writing() as connection:
        if player:
            if against:
                players.lock_each(connection, [player.id, against])
            identity.lock_player(connection, player.id)
        if use := earlier_use(site, connection, visitor, player.id if player else None, request):
            token = None if player else _token_again(connection, use)
            started = Started(use.match_id, is_created=True)
        elif player and only_try_at and (earlier := matches.only_try(connection, player.id, only_try_at)):
            started = Started(earlier.row.id, is_created=False)
        else:
            site.limiter.spend(limits.NEW_MATCHES, visitor.network)
            if player is None:
                player, token = identity.add(site, connection, visitor)
            pov = begin(connection, player.id)
            note_use(site, connection, visitor, player.id, request, pov.row.id, is_new=token is not None)
            started = Started(pov.row.id, is_created=True, added=pov)
    if token:
        visitor.take_token(token)
    return started
