"""The queue of reviews. They are made in a child process of the lowest priority, and then kept in the database."""

import logging
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial

import orjson

from ginrummy import coach
from ginrummy.coach.types import Review
from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.background import child_process
from ginrummy.records.record import Record
from ginrummy.records.verify import replay
from ginrummy.store import reviews
from ginrummy.store.database import Database
from ginrummy.store.reviews import ReviewKey, ReviewRow

MOST_QUEUED = 200


def review_of(record: Record) -> Review:
    """From the record alone, so that a review can hold nothing that the record keeps back."""
    from ginrummy.coach.review import review

    replayed = replay(record)
    return review(replayed.match.rules, replayed.hands, resigned=replayed.match.forfeit is not None)


class Reviewer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._process: ProcessPoolExecutor | None = None
        self._queued: set[ReviewKey] = set()
        self._failures: dict[ReviewKey, BaseException] = {}
        self._lock = threading.Lock()

    def is_working_on(self, key: ReviewKey) -> bool:
        """Raises, once, whatever made the last try at this review fail."""
        if failure := self._failures.pop(key, None):
            raise failure
        return key in self._queued

    def queue(self, key: ReviewKey, record: Record) -> None:
        with self._lock:
            if key in self._queued:
                return
            if len(self._queued) >= MOST_QUEUED:
                raise BusyError("The coach has a long queue of reviews. Try again in a minute.")
            self._process = self._process or child_process(yielding=True)
            try:
                future = self._process.submit(review_of, record)
            except BrokenExecutor:
                self._process = child_process(yielding=True)
                future = self._process.submit(review_of, record)
            self._queued.add(key)
        future.add_done_callback(partial(self._keep, key))

    def _keep(self, key: ReviewKey, future: Future[Review]) -> None:
        try:
            made = future.result()
            row = ReviewRow(*key, coach.ENGINE, len(made["decisions"]), made["cost"], orjson.dumps(made).decode())
            with self._database.writing(one_statement=True) as connection:
                reviews.add(connection, row)
        except BrokenExecutor:
            logging.getLogger(__name__).warning("the review process ended; the next request starts another")
        except Exception as error:
            self._failures[key] = error
        finally:
            self._queued.discard(key)

    def close(self) -> None:
        if self._process:
            self._process.shutdown(cancel_futures=True)
