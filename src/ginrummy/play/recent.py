"""The matches that this process moved last, so that their next move needs no read and no replay.

Nothing rests on it: the write that follows checks that the match is still as it is remembered here.
"""

import threading
from collections import OrderedDict
from typing import NamedTuple

from ginrummy.rules.match import Match
from ginrummy.store.matches import MatchRow

_MOST_BYTES = 24_000_000
_POSITION_BYTES = 4000


class Loaded(NamedTuple):
    row: MatchRow
    results: str
    match: Match
    token_hash: str
    is_remembered: bool = False

    @property
    def size(self) -> int:
        return _POSITION_BYTES + len(self.results)


class RecentMatches:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str], Loaded] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def take(self, match_id: str, token_hash: str) -> Loaded | None:
        with self._lock:
            loaded = self._kept.pop((match_id, token_hash), None)
            self._bytes -= loaded.size if loaded else 0
        return loaded

    def keep(self, loaded: Loaded) -> None:
        with self._lock:
            if self._kept.setdefault((loaded.row.id, loaded.token_hash), loaded) is loaded:
                self._bytes += loaded.size
            while self._bytes > _MOST_BYTES:
                self._bytes -= self._kept.popitem(last=False)[1].size
