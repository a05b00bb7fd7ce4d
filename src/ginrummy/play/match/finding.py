"""From a visitor or a link to a point of view. Someone else's match looks just like one that does not exist."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.game import State
from ginrummy.games.registry import AnyHandResult
from ginrummy.games.seats import pair
from ginrummy.language.marks import why
from ginrummy.play.errors import NotFoundError
from ginrummy.play.match import disclosure, replies
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id
from ginrummy.play.runtime.watchers import Watcher
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends, matches, moves, notes
from ginrummy.store.daily import Daily
from ginrummy.store.database import Connection
from ginrummy.store.matches import SeatedMatch

NOTES_SHOWN = 30
_NOT_YOURS = why("no-such-match", "There is no such match, or it is not yours.")


class LoadedMatch(NamedTuple):
    """All that a move, or a reply, needs."""

    pov: Pov
    state: State
    hands: list[AnyHandResult]


def povs_of(connection: Connection, found: Sequence[SeatedMatch], now: float) -> list[Pov]:
    """With the rest of each match between friends. One that has been deleted since it was found is left out."""
    friendly = {each.row.id for each in found if each.row.mode["between_people"]}
    pairings = friends.pairings(connection, list(friendly)) if friendly else {}
    gone = friendly - pairings.keys()
    return [Pov(*each, now, pairings.get(each.row.id)) for each in found if each.row.id not in gone]


def pov_of(connection: Connection, found: SeatedMatch | None, now: float, otherwise: str) -> Pov:
    povs = povs_of(connection, [found] if found else [], now)
    if not povs:
        raise NotFoundError(otherwise)
    return povs[0]


def own(site: Site, visitor: Visitor, match_id: str) -> Pov:
    with site.database.reading() as connection:
        found = matches.of_device(connection, as_id(match_id), visitor.token_hash)
        return pov_of(connection, found, site.clock(), _NOT_YOURS)


def _with_friend(site: Site, seated: SeatedMatch) -> Pov:
    with site.database.reading() as connection:
        pov = pov_of(connection, seated, site.clock(), _NOT_YOURS)
        pov = pov._replace(pairing=pov.friends._replace(notes=notes.latest(connection, pov.row.id, NOTES_SHOWN)))
        if not (pov.is_over and pov.other.player_id):
            return pov
        rivals = friends.head_to_head(connection, pov.player_id, pov.row.game, pov.other.player_id)
    wins = pair(pov.seat, sum(rival.wins for rival in rivals), sum(rival.losses for rival in rivals))
    return pov._replace(pairing=pov.friends._replace(wins=wins))


def load(site: Site, visitor: Visitor, match_id: str) -> LoadedMatch:
    found = moves.load(site.database, as_id(match_id), visitor.token_hash)
    if found is None:
        raise NotFoundError(_NOT_YOURS)
    seated, showdowns = found
    pov = _with_friend(site, seated) if seated.row.mode["between_people"] else Pov(*seated, site.clock())
    if pov.pairing and pov.pairing.seq != pov.row.seq:
        return load(site, visitor, match_id)  # the friend moved between the two reads
    hands = replies.hand_results(pov, showdowns)
    return LoadedMatch(pov, restore(pov.row), hands)


def only_try(connection: Connection, player_id: str, daily_or_challenge: Daily | str, now: float) -> Pov | None:
    found = matches.only_try(connection, player_id, str(daily_or_challenge))
    return None if found is None else Pov(*found, now)


def shared(site: Site, replay_id: str) -> Pov:
    """A spectator sits in the seat of whoever shared the link."""
    with site.database.reading() as connection:
        found = matches.by_replay_id(connection, as_id(replay_id))
        missing = why("no-such-replay", "There is no such replay. Check that the whole link was copied.")
        return disclosure.for_spectator(pov_of(connection, found, site.clock(), missing))


def watch(site: Site, visitor: Visitor, match_id: str) -> Watcher:
    """A stream of a match's changes, for one of its players. The caller removes it from `site.watchers`."""
    pov = own(site, visitor, match_id)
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
