"""A player as they are shown to themselves."""

from ginrummy.play.match.listing import summaries
from ginrummy.play.match.replies import MatchSummary
from ginrummy.play.players import identity
from ginrummy.play.players.statistics import Statistics, statistics_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import statistics
from ginrummy.store.players import PlayerRow

RECENT_MATCHES = 10


class Player(identity.Identity):
    has_recovery_code: bool
    statistics: Statistics
    recent: list[MatchSummary]


def profile_of(site: Site, player: PlayerRow) -> Player:
    now = site.clock()
    with site.database.reading() as connection:
        return {
            **identity.identity_of(player),
            "has_recovery_code": player.recovery_hash is not None,
            "statistics": statistics_of(connection, player.id, now),
            "recent": summaries(
                statistics.latest_finished(connection, player.id, RECENT_MATCHES, counted_only=False), now
            ),
        }


def profile(site: Site, visitor: Visitor) -> Player:
    return profile_of(site, identity.find_or_make(site, visitor))
