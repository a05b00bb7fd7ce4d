"""Recovery codes, which carry a player to another device, and signing other devices out."""

import re
import unicodedata
from collections.abc import Callable
from typing import NotRequired

from typing_extensions import TypedDict

from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.clubs import membership
from ginrummy.play.errors import ConflictError, InvalidError, NotFoundError, RefusedError
from ginrummy.play.friends.people import bring_tables
from ginrummy.play.players import deletion
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import ID_LENGTH, as_id, hashed, looks_random, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import clubs, home_screen, matches, players, puzzles, start_keys
from ginrummy.store.database import Connection
from ginrummy.store.players import PlayerRow

LINK_MINUTES = 5
_LOOK_ALIKES = str.maketrans("oil", "011")
_CODE_GROUP = 4
_LONGEST_TYPED = 200  # room for any spacing


class RecoveryCode(TypedDict):
    code: str
    qr_svg: NotRequired[str]


def new_code(site: Site, visitor: Visitor, named: str | None, draw: Callable[[str], str] | None) -> RecoveryCode:
    """Only its hash is kept, so it is shown once. It replaces any earlier code.

    `draw` makes a QR code. Since a picture is easily taken, that holds a token which works once, and briefly.
    """
    player, code, token = identity.find_or_make(site, visitor, named), new_id(), new_id()
    with site.database.writing() as connection:
        identity.lock_as_own(connection, visitor, player.id)
        players.set_recovery_hash(connection, player.id, hashed(code))
        players.set_link(connection, player.id, hashed(token) if draw else None, site.clock())
    groups = (code[start : start + _CODE_GROUP] for start in range(0, ID_LENGTH, _CODE_GROUP))
    made: RecoveryCode = {"code": "-".join(groups).upper()}
    if draw:
        made["qr_svg"] = draw(token)
    return made


def sign_out_others(site: Site, visitor: Visitor, named: str | None) -> None:
    """With them go the keys and the tokens from which they could get a cookie again. The code stays."""
    player = identity.find(site, visitor)
    identity.check_named(player, named)
    if player is None:
        return
    with site.database.writing() as connection:
        identity.lock_as_own(connection, visitor, player.id)
        players.remove_other_devices(connection, player.id, visitor.token_hash)
        players.drop_spent_link(connection, player.id)
        home_screen.remove_all_of(connection, visitor.token_hash)
        start_keys.stop_standing_in(connection, player.id)


def _as_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed) if len(typed) <= _LONGEST_TYPED else ""
    if code := as_id(re.sub(r"[\W_]", "", plain).lower().translate(_LOOK_ALIKES)):
        return code
    raise InvalidError(
        why(
            "bad-recovery-code",
            "A recovery code has %(length)s letters and digits, like 4F7K-2M9Q-X3TB-8HWD-5RNC.",
            length=ID_LENGTH,
        )
    )


def _owner_of(site: Site, connection: Connection, code: str, key_hash: str) -> PlayerRow:
    """Of a recovery code, or of a QR code's token."""
    made_since = site.clock() - LINK_MINUTES * 60
    owner = players.by_recovery_hash(connection, hashed(code))
    if owner := owner or players.by_link(connection, hashed(code), made_since, key_hash):
        return owner
    raise NotFoundError(
        why(
            "no-such-recovery-code",
            "No player has that recovery code. Check it, or make a new one on your other device. A QR "
            "code works once, within %(minutes)s minutes.",
            minutes=LINK_MINUTES,
        )
    )


def _checked(site: Site, visitor: Visitor, typed: str, key_hash: str) -> tuple[str, PlayerRow]:
    """The code and its owner. No limit by address refuses a right code: it cannot be guessed, and many share one."""
    try:
        code = _as_code(typed)
        with site.database.reading() as connection:
            owner = _owner_of(site, connection, code, key_hash)
    except RefusedError:
        site.limiter.spend(limits.RECOVERIES, visitor.network)
        raise
    site.limiter.spend(limits.NEW_DEVICES, owner.id)
    return code, owner


def _refuse_to_lose_own_matches(connection: Connection, present: PlayerRow) -> None:
    has_played = matches.any_of(connection, present.id, most=1) or puzzles.solver(connection, present.id)
    if has_played or clubs.memberships(connection, present.id):
        raise ConflictError(
            why(
                "device-has-record",
                "This device has a record of its own, as %(name)s. Without that player's recovery code you "
                "will not be able to get back to it.",
                name=present.name,
            )
        )


def recover(
    site: Site, visitor: Visitor, typed: str, named: str | None, *, replace: bool, delete: bool, bring: bool
) -> PlayerRow:
    """Make this device the code's player. The player that it was before is kept, or with `delete` deleted.

    With `bring`, that player's clubs and unfinished matches with friends become the code's player's.
    """
    key = visitor.idempotency_key
    key_hash = hashed(key if key and looks_random(key) else new_id())  # only a repeat may use a spent token
    code, wanted = _checked(site, visitor, typed, key_hash)
    if delete:
        deletion.delete_most_matches(site, visitor, named, sparing=wanted.id)
    with site.database.writing() as connection:
        present = players.by_device(connection, visitor.token_hash)
        if present and present.id == wanted.id and not delete:
            return wanted
        if present or delete:
            deletion.check_deletable(connection, present, named)
        players.lock_each(connection, (player.id for player in (present, wanted) if player))
        # Again under the lock, since the code may have been replaced or the token spent meanwhile.
        if _owner_of(site, connection, code, key_hash).recovery_hash != hashed(code):
            players.spend_link(connection, wanted.id, key_hash)
        if present and present.id != wanted.id:
            if not (replace or delete):
                _refuse_to_lose_own_matches(connection, present)
            if bring:
                membership.bring_memberships(connection, present.id, wanted.id)
                bring_tables(connection, present.id, wanted.id, site.clock())
            if delete:
                deletion.erase(connection, site.hooks, present.id, site.clock())
        players.remove_device(connection, visitor.token_hash)
        token = identity.add_device(connection, wanted.id)
    if delete:
        site.database.checkpoint()
    if present:
        visitor.token = None  # spent, so not worth keeping as a spare
    visitor.take_token(token)
    return wanted
