"""Deep analyses, worked out in the site's queue of rollouts. Answers are kept for a while, in memory."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from ginrummy.coach.types import RatedMove
from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

_MOST_KEPT = 500


class Asked(NamedTuple):
    view: View
    also: tuple[Move, ...]
    opponent: str  # what the reasons call them

    def moves(self, *, deep: bool) -> list[RatedMove]:
        from ginrummy.coach.analysis import analyse

        return analyse(self.view, deep=deep, also=self.also, opponent=self.opponent)


class Analyst:
    def __init__(self, rollouts: JobQueue) -> None:
        self._rollouts = rollouts
        self._outcomes: LRUCache[Asked, Future[list[RatedMove]]] = LRUCache(_MOST_KEPT)
        self._lock = threading.Lock()

    def answer(self, asked: Asked, owner: str, before_starting: Callable[[], None]) -> list[RatedMove] | None:
        """None while it is being worked out. A failure is raised once, and the next request starts again."""
        with self._lock:
            outcome = self._outcomes.get(asked)
            if outcome is None or (outcome.done() and isinstance(outcome.exception(), BusyError)):
                before_starting()
                self._outcomes[asked] = self._rollouts.submit(owner, partial(asked.moves, deep=True))
                return None
            if outcome.done() and outcome.exception():
                del self._outcomes[asked]
        return outcome.result() if outcome.done() else None
