"""A match's finished hands, step by step."""

import threading
from collections.abc import Iterator
from functools import partial

from cachetools import TTLCache, cached

from ginrummy.games.registry import AnyReplayedHand
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.history import finished_hands, replaying
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import Outline, result_of, summary
from ginrummy.play.match.stored import positions, replayed
from ginrummy.play.offloading import computed, document
from ginrummy.play.runtime.documents import Packed, packed
from ginrummy.play.site import Site, Visitor
from ginrummy.store.database import Database
from ginrummy.store.hands import HandRow


class Replay(Outline):
    id: str | None
    hands: list[AnyReplayedHand]


def _replayed(pov: Pov, hands: list[HandRow]) -> Iterator[AnyReplayedHand]:
    for hand, start, _ in replayed(pov.row, hands):
        shown = pov.game.replayed(positions(start, hand.moves), pov.seat)
        yield {"number": hand.number, "result": result_of(pov, hand)} | shown


def replay_of(database: Database, pov: Pov) -> Replay:
    """Every finished hand with both players' cards face up. Frame N is the table after N moves."""
    return {**summary(pov), "hands": list(_replayed(pov, finished_hands(database, pov)))}


def own_replay(site: Site, visitor: Visitor, pov: Pov) -> Replay | Packed[Replay]:
    disclosure.check_record(pov)
    return document(site, visitor, partial(replay_of, site.database, pov), replaying(pov))


def anonymous_replay(database: Database, pov: Pov) -> Replay:
    """Without the ids that belong to its player: a challenge's would let a stranger into it."""
    return {**replay_of(database, pov), "id": None, "challenge_id": None}


# A crowd that follows one link waits for one replay to be made, and not for one each.
@cached(TTLCache(maxsize=8, ttl=30), key=lambda _database, pov: pov._replace(now=0), lock=threading.Lock())
def _for_spectators(database: Database, pov: Pov) -> Packed[Replay]:
    return packed(partial(anonymous_replay, database, pov))


def shared_replay(site: Site, visitor: Visitor, replay_id: str) -> Packed[Replay]:
    pov = finding.shared(site, replay_id)
    return computed(site, visitor, partial(_for_spectators, site.database, pov), replaying(pov))
