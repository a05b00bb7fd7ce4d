"""From a visitor or a link to a point of view. Someone else's match looks just like one that does not exist."""

from ginrummy.play.errors import NotFoundError
from ginrummy.play.match import disclosure, replies
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore
from ginrummy.play.runtime.tokens import as_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches, moves
from ginrummy.store.database import Connection

_NOT_YOURS = "There is no such match, or it is not yours."


def own(site: Site, visitor: Visitor, match_id: str) -> Pov:
    with site.database.reading() as connection:
        found = matches.of_device(connection, as_id(match_id), visitor.token_hash)
    if found is None:
        raise NotFoundError(_NOT_YOURS)
    return Pov(*found, site.clock())


def load(site: Site, visitor: Visitor, match_id: str) -> LoadedMatch:
    found = moves.load(site.database, as_id(match_id), visitor.token_hash)
    if found is None:
        raise NotFoundError(_NOT_YOURS)
    seated, showdowns = found
    pov = Pov(*seated, site.clock())
    return LoadedMatch(pov, restore(pov.row), [replies.hand_result(pov, showdown) for showdown in showdowns])


def show(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    pov, position, hands, _ = load(site, visitor, match_id)
    return replies.whole(pov, position, hands)


def only_try(connection: Connection, player_id: str, day_or_challenge: str, now: float) -> Pov | None:
    found = matches.only_try(connection, player_id, day_or_challenge)
    return None if found is None else Pov(*found, now)


def shared(site: Site, replay_id: str) -> Pov:
    """A spectator sits in the seat of whoever shared the link."""
    with site.database.reading() as connection:
        found = matches.by_replay_id(connection, as_id(replay_id))
    if found is None:
        raise NotFoundError("There is no such replay. Check that the whole link was copied.")
    pov = Pov(*found, site.clock())
    disclosure.check_spectator(pov)
    return pov
