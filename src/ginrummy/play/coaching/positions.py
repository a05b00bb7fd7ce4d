"""What any game's analysis asks before it looks at a position that a visitor sends."""

from functools import partial

from ginrummy.games.game import Game
from ginrummy.play import identity
from ginrummy.play.match import finding
from ginrummy.play.match.pov import Pov
from ginrummy.play.offloading import computed, matches_of
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches
from ginrummy.store.database import Database

_MATCHES_CHECKED = 50  # above a round robin's


def spend(site: Site, visitor: Visitor, who: str, limit: limits.Limit, of_address: limits.Limit) -> None:
    site.limiter.check(of_address, visitor.network)
    site.limiter.spend(limit, who)
    site.limiter.count(of_address, visitor.network)


def admit(site: Site, visitor: Visitor) -> str | None:
    """Counts the request against the limits, and gives the asker's id if they are a player."""
    player = identity.find(site, visitor)
    spend(site, visitor, player.id if player else visitor.network, limits.ANALYSES, limits.ANALYSES_OF_ADDRESS)
    return player.id if player else None


def _under_way(database: Database, now: float, player_id: str, game: str) -> list[Pov]:
    with database.reading() as connection:
        return finding.povs_of(connection, matches.under_way(connection, player_id, game, _MATCHES_CHECKED), now)


def matches_under_way(site: Site, visitor: Visitor, player_id: str, game: Game) -> list[Pov]:
    """Those that the position could be help for."""
    work = partial(_under_way, site.database, site.clock(), player_id, game.id)
    return computed(site, visitor, work, matches_of(player_id))
