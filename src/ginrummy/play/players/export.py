"""Everything that is stored about a player, as one document."""

from ginrummy.play import calendar
from ginrummy.play.match.history import record_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.players import identity, preferences
from ginrummy.play.players.preferences import Preferences
from ginrummy.play.players.profile import Player, profile_of
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.records.record import Record
from ginrummy.store import challenges, matches


class ExportedMatch(MatchSummary):
    record: Record


class Export(Player):
    created_at: str
    settings: Preferences
    challenges: list[str]
    matches: list[ExportedMatch]


def export_of(site: Site, visitor: Visitor) -> Export:
    """Each match comes with its record, so an open day's secrets and undrawn cards stay out of this too."""
    player = identity.find_or_make(site, visitor)
    site.limiter.spend(limits.DOWNLOADS, player.id)
    with site.database.reading() as connection:
        povs = [Pov(*found, site.clock()) for found in matches.of_player(connection, player.id)]
        made = challenges.made_by(connection, player.id)
    return {
        **profile_of(site, player),
        "created_at": calendar.timestamp(player.created_at),
        "settings": preferences.find(site, visitor) or {},
        "challenges": made,
        "matches": [{**summary(pov), "record": record_of(site, pov)} for pov in povs],
    }
