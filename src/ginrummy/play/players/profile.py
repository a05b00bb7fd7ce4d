"""A player as they are shown to themselves, and everything that is stored about them."""

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.match.history import record_of
from ginrummy.play.match.listing import summaries
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.players import identity, preferences
from ginrummy.play.players.preferences import Preferences
from ginrummy.play.players.statistics import Statistics, statistics_of
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.records.record import Record
from ginrummy.store import challenges, matches, statistics
from ginrummy.store.players import PlayerRow

RECENT_MATCHES = 10


class Player(TypedDict):
    name: str
    name_locked: bool
    has_recovery_code: bool
    statistics: Statistics
    recent: list[MatchSummary]


class ExportedMatch(MatchSummary):
    record: Record


class Export(Player):
    created_at: str
    settings: Preferences
    challenges: list[str]
    matches: list[ExportedMatch]


def _profile(site: Site, player: PlayerRow) -> Player:
    now = site.clock()
    with site.database.reading() as connection:
        return {
            "name": player.name,
            "name_locked": player.name_locked,
            "has_recovery_code": player.recovery_hash is not None,
            "statistics": statistics_of(connection, player.id, now),
            "recent": summaries(
                statistics.latest_finished(connection, player.id, RECENT_MATCHES, counted_only=False), now
            ),
        }


def profile(site: Site, visitor: Visitor) -> Player:
    return _profile(site, identity.find_or_make(site, visitor))


def export(site: Site, visitor: Visitor) -> Export:
    """Each match comes with its record, so an open day's secrets and undrawn cards stay out of this too."""
    player = identity.find_or_make(site, visitor)
    site.limiter.spend(limits.DOWNLOADS, player.id)
    with site.database.reading() as connection:
        povs = [Pov(*found, site.clock()) for found in matches.of_player(connection, player.id)]
        made = challenges.made_by(connection, player.id)
    return {
        **_profile(site, player),
        "created_at": calendar.timestamp(player.created_at),
        "settings": preferences.find(site, visitor) or {},
        "challenges": made,
        "matches": [{**summary(pov), "record": record_of(site, pov)} for pov in povs],
    }
