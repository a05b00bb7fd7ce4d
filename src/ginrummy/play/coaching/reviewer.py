"""The queue of reviews. They are made in a child process of the lowest priority, and then kept in the database."""

import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial

from ginrummy.coach.lesson import Place
from ginrummy.coach.sentences import COMPUTER, FRIEND
from ginrummy.coach.types import Review
from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.records.record import Record
from ginrummy.records.verify import replay
from ginrummy.store import reviews
from ginrummy.store.database import Database
from ginrummy.store.reviews import ReviewKey, ReviewRow


def review_of(
    record: Record,
    *,
    checked: bool = False,
    hand_number: int | None = None,
    deeper: Collection[Place] = (),
    earlier: Review | None = None,
) -> Review:
    """Of the match or of one hand. From the record alone, so that it can hold nothing that the record keeps back."""
    from ginrummy.coach.review import review

    replayed = replay(record)
    opponent = COMPUTER if record.level else FRIEND
    make = partial(review, replayed.match.rules, opponent=opponent, deeper=deeper, earlier=earlier)
    if hand_number:
        return make(replayed.hands[:hand_number], first_hand=hand_number)
    return make(replayed.hands, forfeit=replayed.match.forfeit, checked=checked)


class Reviewer:
    """Makes each review once, however many ask. With `replaces`, in place of the one that is stored."""

    def __init__(self, database: Database, jobs: JobQueue, *, replaces: bool = False) -> None:
        self._database, self._jobs, self._replaces = database, jobs, replaces
        self._queued: dict[ReviewKey, Future[ReviewRow]] = {}
        self._failures: dict[ReviewKey, BaseException] = {}
        self._lock = threading.Lock()

    def is_working_on(self, key: ReviewKey) -> bool:
        """Raises, once, whatever made the last try at this review fail."""
        if failure := self._failures.pop(key, None):
            raise failure
        return key in self._queued

    def queue(self, key: ReviewKey, owner: str, make: Callable[[], ReviewRow], *, can_wait: bool) -> None:
        with self._lock:
            if key in self._queued:
                return
            outcome = self._queued[key] = self._jobs.submit(owner, make, can_wait=can_wait)
        outcome.add_done_callback(partial(self._keep, key))

    def hurry(self, key: ReviewKey, owner: str) -> None:
        if outcome := self._queued.get(key):
            self._jobs.hurry(outcome, owner)

    def _keep(self, key: ReviewKey, outcome: Future[ReviewRow]) -> None:
        try:
            made = outcome.result()
            with self._database.writing(one_statement=True) as connection:
                reviews.add(connection, made, replace=self._replaces)
        except BusyError:
            pass  # it lost its place or its process, and the next request for it queues it again
        except Exception as error:
            self._failures[key] = error
        finally:
            del self._queued[key]
