"""Recovery codes, which carry a player to another device."""

import re
import unicodedata

from typing_extensions import TypedDict

from ginrummy.play.errors import ConflictError, InvalidError, NotFoundError
from ginrummy.play.players.identity import add_device, find_or_make
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import ID_LENGTH, as_id, hashed, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches, players

_LOOK_ALIKES = str.maketrans("oil", "011")
_CODE_GROUP = 4


class RecoveryCode(TypedDict):
    code: str


def new_code(site: Site, visitor: Visitor) -> RecoveryCode:
    """Only its hash is kept, so it is shown once. It replaces any earlier code."""
    player, code = find_or_make(site, visitor), new_id()
    with site.database.writing(one_statement=True) as connection:
        players.set_recovery_hash(connection, player.id, hashed(code))
    groups = (code[start : start + _CODE_GROUP] for start in range(0, ID_LENGTH, _CODE_GROUP))
    return {"code": "-".join(groups).upper()}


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
