"""Recovery codes, which carry a player to another device."""

import re
import unicodedata
from typing import NotRequired

from typing_extensions import TypedDict

from ginrummy.play.errors import ConflictError, InvalidError, NotFoundError, RefusedError
from ginrummy.play.players import deletion, identity
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import ID_LENGTH, as_id, hashed, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches, players, puzzles
from ginrummy.store.database import Connection
from ginrummy.store.players import PlayerRow

_LOOK_ALIKES = str.maketrans("oil", "011")
_CODE_GROUP = 4
_LONGEST_TYPED = 200  # room for any spacing


class RecoveryCode(TypedDict):
    code: str
    qr_svg: NotRequired[str]


def new_code(site: Site, visitor: Visitor, named: str | None) -> RecoveryCode:
    """Only its hash is kept, so it is shown once. It replaces any earlier code."""
    player, code = identity.find_or_make(site, visitor, named), new_id()
    with site.database.writing() as connection:
        identity.lock_player(connection, player.id)
        players.set_recovery_hash(connection, player.id, hashed(code))
    groups = (code[start : start + _CODE_GROUP] for start in range(0, ID_LENGTH, _CODE_GROUP))
    return {"code": "-".join(groups).upper()}


def _as_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed) if len(typed) <= _LONGEST_TYPED else ""
    if code := as_id(re.sub(r"[\W_]", "", plain).lower().translate(_LOOK_ALIKES)):
        return code
    raise InvalidError(f"A recovery code has {ID_LENGTH} letters and digits, like 4F7K-2M9Q-X3TB-8HWD-5RNC.")


def _owner_of(site: Site, visitor: Visitor, typed: str) -> PlayerRow:
    """Only wrong codes count towards the limit, since a whole class may be entering theirs from one address."""
    site.limiter.check(limits.RECOVERIES, visitor.network)
    try:
        code = _as_code(typed)
        with site.database.reading() as connection:
            if owner := players.by_recovery_hash(connection, hashed(code)):
                return owner
        raise NotFoundError("No player has that recovery code. Check it, or make a new one on your other device.")
    except RefusedError:
        site.limiter.count(limits.RECOVERIES, visitor.network)
        raise


def _warn_of_own_record(connection: Connection, present: PlayerRow) -> None:
    if matches.any_of(connection, present.id, most=1) or puzzles.solver(connection, present.id):
        raise ConflictError(
            f"This device has a record of its own, as {present.name}. "
            "Without that player's recovery code you will not be able to get back to it."
        )


def recover(site: Site, visitor: Visitor, typed: str, named: str | None, *, replace: bool, delete: bool) -> PlayerRow:
    """Make this device the code's player. The player that it was before is left as it is, or with `delete` deleted."""
    wanted = _owner_of(site, visitor, typed)
    site.limiter.spend(limits.NEW_DEVICES, visitor.network)
    if delete:
        deletion.thin_out(site, visitor, named, sparing=wanted.id)
    with site.database.writing() as connection:
        present = players.by_device(connection, visitor.token_hash)
        if present and present.id == wanted.id and not delete:
            return wanted
        if present or delete:
            deletion.check_deletable(connection, present, named)
        players.lock_each(connection, (player.id for player in (present, wanted) if player))
        if present and present.id != wanted.id:
            if delete:
                deletion.erase(connection, present.id, site.clock())
            elif not replace:
                _warn_of_own_record(connection, present)
        players.remove_device(connection, visitor.token_hash)
        token = identity.add_device(connection, wanted.id)
    if present:
        visitor.token = None  # spent, so not worth keeping as a spare
    visitor.take_token(token)
    return wanted
