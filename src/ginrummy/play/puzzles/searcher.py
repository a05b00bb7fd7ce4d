"""The queue of searches for mistakes. They are made among the rollouts, and then kept in the database."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.store import matches, mistakes, players, reviews
from ginrummy.store.database import Database, UnavailableError
from ginrummy.store.mistakes import MistakeRow
from ginrummy.store.reviews import ReviewRow


class Search(NamedTuple):
    review: ReviewRow | None = None  # checked
    mistakes: Sequence[MistakeRow] = ()


class Searcher:
    def __init__(self, database: Database, rollouts: JobQueue) -> None:
        self._database, self._jobs = database, rollouts
        self._queued: set[tuple[str, str]] = set()
        self._lock = threading.Lock()

    def queue(self, player_id: str, match_id: str, owner: str, search: Callable[[], Search]) -> None:
        """Behind any deep analysis that someone is waiting for."""
        with self._lock:
            if (player_id, match_id) in self._queued:
                return
            outcome = self._jobs.submit(owner, search, can_wait=True)
            self._queued.add((player_id, match_id))
        outcome.add_done_callback(partial(self._keep, player_id, match_id))

    def _keep(self, player_id: str, match_id: str, outcome: Future[Search]) -> None:
        try:
            found = _found_by(outcome)
            with self._database.writing() as connection:
                if players.lock(connection, player_id) and matches.among(connection, player_id, [match_id]):
                    mistakes.add_search(connection, player_id, match_id, found.mistakes)
                    if found.review:
                        reviews.add(connection, found.review, replace=True)
        except (BusyError, UnavailableError):
            pass  # the next request queues it again
        finally:
            self._queued.discard((player_id, match_id))


def _found_by(outcome: Future[Search]) -> Search:
    """A search that failed by a fault of ours would fail for ever, and hold up the player's others."""
    try:
        return outcome.result()
    except (BusyError, UnavailableError):
        raise
    except Exception:
        logging.getLogger(__name__).exception("a search for mistakes failed, and its match is passed over")
        return Search()
