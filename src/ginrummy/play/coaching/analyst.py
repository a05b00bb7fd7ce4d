"""The queue of deep analyses, in a child process of the lowest priority. Answers are kept for a while, in memory."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from cachetools import LRUCache

from ginrummy.coach.types import RatedMove
from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.background import LOWEST_PRIORITY
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

MOST_QUEUED, _MOST_KEPT = 60, 500


def _analysed(view: View, also: tuple[Move, ...]) -> list[RatedMove]:
    from ginrummy.coach.analysis import analyse

    return analyse(view, deep=True, also=also)


class Analyst:
    """It has a process of its own, so that no review waits behind rollouts."""

    def __init__(self) -> None:
        self.jobs = JobQueue(
            most_waiting=MOST_QUEUED,
            niceness=LOWEST_PRIORITY,
            refusal="The coach has a long queue of deep analyses. Try again in a minute.",
        )
        self._outcomes: LRUCache[tuple[View, tuple[Move, ...]], Future[list[RatedMove]]] = LRUCache(_MOST_KEPT)
        self._lock = threading.Lock()

    def answer(
        self, view: View, also: tuple[Move, ...], owner: str, before_starting: Callable[[], None]
    ) -> list[RatedMove] | None:
        """None while it is being worked out. A failure is raised once, and the next request starts again."""
        with self._lock:
            outcome = self._outcomes.get((view, also))
            if outcome is None or (outcome.done() and isinstance(outcome.exception(), BusyError)):
                before_starting()
                self._outcomes[view, also] = self.jobs.submit(owner, partial(_analysed, view, also))
                return None
            if outcome.done() and outcome.exception():
                del self._outcomes[view, also]
        return outcome.result() if outcome.done() else None

    def close(self) -> None:
        self.jobs.close()
