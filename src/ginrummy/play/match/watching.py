"""Opening a stream of a match's changes, for one of its players."""

from ginrummy.play.match import finding
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.watchers import Watcher
from ginrummy.play.site import Site, Visitor


def watch(site: Site, visitor: Visitor, match_id: str) -> Watcher:
    """The caller removes it from `site.watchers` when the stream ends."""
    pov = finding.own(site, visitor, match_id)
    site.limiter.spend(limits.STREAMS, pov.player_id)
    watcher = Watcher(pov.row.id, pov.own.seat if pov.pairing else None, pov.player_id, visitor.network, pov.row.seq)
    site.watchers.add(watcher)
    try:
        if pov.pairing:
            site.heartbeat.arrive((pov.row.id, pov.own.seat))
        site.relay.poll({pov.row.id})  # for a change between the read above and the joining
    except BaseException:
        site.watchers.remove(watcher)
        raise
    return watcher
