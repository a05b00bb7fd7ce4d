"""A player as they are shown to themselves."""

from functools import partial

from ginrummy.play.match.listing import summaries
from ginrummy.play.match.replies import MatchSummary
from ginrummy.play.offloading import computed
from ginrummy.play.players import identity
from ginrummy.play.players.statistics import Statistics, statistics_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import statistics
from ginrummy.store.players import PlayerRow

RECENT_MATCHES = 10
_LIGHT_SIZE = 40  # matches and hands


class Player(identity.Identity):
    has_recovery_code: bool
    statistics: Statistics
    recent: list[MatchSummary]


def read_profile(site: Site, player: PlayerRow) -> Player:
    now = site.clock()
    with site.database.reading() as connection:
        return {
            **identity.identity_of(player),
            "has_recovery_code": player.recovery_hash is not None,
            "statistics": statistics_of(connection, player.id, now),
            "recent": summaries(
                connection, statistics.latest_finished(connection, player.id, RECENT_MATCHES, counted_only=False), now
            ),
        }


def has_record_over(site: Site, player_id: str, size: int) -> bool:
    with site.database.reading() as connection:
        return statistics.has_more_than(connection, player_id, size)


def profile_of(site: Site, visitor: Visitor, player: PlayerRow) -> Player:
    is_heavy = has_record_over(site, player.id, _LIGHT_SIZE)
    return computed(site, visitor, partial(read_profile, site, player), is_heavy=is_heavy)


def profile(site: Site, visitor: Visitor) -> Player:
    return profile_of(site, visitor, identity.find_or_make(site, visitor))
