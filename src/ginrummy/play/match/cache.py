"""The matches that this process moved last, so that their next move needs no read and no replay.

Nothing rests on it: the write that follows checks that the match is still as it was cached.
"""

import threading
from collections import OrderedDict
from typing import NamedTuple

from ginrummy.play.match import disclosure
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import HandResult
from ginrummy.rules.match import MatchState

_MOST_BYTES = 24_000_000
_POSITION_BYTES, _HAND_BYTES = 4000, 1200


class LoadedMatch(NamedTuple):
    """All that a move needs."""

    pov: Pov
    state: MatchState
    hands: list[HandResult]  # pre-encoded, since every reply repeats them all
    cached_for: str | None = None  # the device's token hash, if this came from the cache and not from the database

    @property
    def size(self) -> int:
        return _POSITION_BYTES + _HAND_BYTES * len(self.hands)


class MatchCache:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str], LoadedMatch] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def take(self, match_id: str, token_hash: str, now: float) -> LoadedMatch | None:
        with self._lock:
            kept = self._kept.pop((match_id, token_hash), None)
            if kept is None:
                return None
            self._bytes -= kept.size
        pov = kept.pov._replace(now=now)
        if disclosure.is_sealed(pov) != disclosure.is_sealed(kept.pov):
            return None  # its hands were shown for a day that has closed since
        return LoadedMatch(pov, kept.state, kept.hands, token_hash)

    def keep(self, loaded: LoadedMatch, token_hash: str) -> None:
        with self._lock:
            if self._kept.setdefault((loaded.pov.row.id, token_hash), loaded) is loaded:
                self._bytes += loaded.size
            while self._bytes > _MOST_BYTES:
                self._bytes -= self._kept.popitem(last=False)[1].size
