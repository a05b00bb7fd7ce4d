"""Sending the notices that are due. Any number of servers can, and none holds anything that a kill would lose."""

import logging
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

import orjson

from ginrummy.language.catalogues import ENGLISH, languages
from ginrummy.language.words import speaking
from ginrummy.play.push import services
from ginrummy.play.push.notices import notice_for
from ginrummy.play.push.queueing import warn_of_clocks
from ginrummy.play.push.services import Message, Outcome
from ginrummy.store import push
from ginrummy.store.database import Database, UnavailableError
from ginrummy.store.push import NoticeRow, Occasion

ROUND_SECONDS = 1
CLAIM_SECONDS = 3 * services.TIMEOUT_SECONDS
RETRY_SECONDS = (5, 20, 60, 300, 1200, 3600)
_MOST_AT_ONCE = 32
_LONGEST_HELD_SECONDS = 24 * 3600  # by a push service, for a device that is off
_SOONEST_LOOK_SECONDS, _LATEST_LOOK_SECONDS = 3, 300

_log = logging.getLogger(__name__)


def _next_look(queued: NoticeRow, now: float) -> float:
    """For a player who is at the table. They may just have left it; but the longer they stay, the less the hurry."""
    stayed = 0 if queued.occasion == Occasion.CLOCK else now - queued.queued_at
    return now + min(max(stayed, _SOONEST_LOOK_SECONDS), _LATEST_LOOK_SECONDS)


class Sender:
    """One thread calls it, and does all the reading and writing. Others only wait for the push services."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE, "push")
        self._sending: dict[Future[Outcome], NoticeRow] = {}
        self._key = ""

    def send_due(self) -> None:
        """A push service that hangs holds this up for a moment only. Its answer is dealt with in a later round."""
        self._key = self._key or services.signing_key(self._database)
        self._settle_answered()
        warn_of_clocks(self._database, self._clock())
        while self._has_room() and (claimed := self._claim()):
            for queued in claimed:
                self._start(queued)
        self._settle_answered(ROUND_SECONDS)

    def finish(self) -> None:
        """Wait for every answer, since a notice that is not marked as sent is sent again."""
        self._settle_answered(CLAIM_SECONDS)

    def _has_room(self) -> bool:
        if len(self._sending) >= _MOST_AT_ONCE:
            wait(self._sending, ROUND_SECONDS, FIRST_COMPLETED)
            self._settle_answered()
        return len(self._sending) < _MOST_AT_ONCE

    def _claim(self) -> list[NoticeRow]:
        now = self._clock()
        with self._database.reading() as connection:
            if not push.any_due(connection, now):
                return []
        with self._database.writing(one_statement=True) as connection:
            return push.claim(connection, now, now + CLAIM_SECONDS, _MOST_AT_ONCE - len(self._sending))

    def _start(self, queued: NoticeRow) -> None:
        """A fault in one notice must not hold up those that were claimed with it."""
        try:
            if message := self._message_for(queued):
                self._sending[self._threads.submit(services.send, self._key, message)] = queued
        except UnavailableError:
            raise
        except Exception:
            _log.exception("a push notice could not be put into words")
            self._settle(queued, Outcome.FAILED)

    def _message_for(self, queued: NoticeRow) -> Message | None:
        """None for one that is stale, or must wait."""
        now = self._clock()
        with self._database.snapshot() as connection:
            if (reader := push.reader(connection, queued.subscription_id)) is None:
                return None
            wanted = orjson.loads(reader.language) if reader.language else reader.subscription.language
            with speaking(language := wanted if wanted in languages() else ENGLISH):
                notice = notice_for(connection, queued, reader.player_id, now)
        if notice and not notice.is_at_table:
            content = {"title": notice.title, "body": notice.body, "path": notice.path, "language": language}
            seconds = int(min((notice.until or float("inf")) - now, _LONGEST_HELD_SECONDS))
            return Message(reader.subscription, orjson.dumps(content), queued.subject, seconds)
        with self._database.writing(one_statement=True) as connection:
            if notice:
                push.settle(connection, queued, _next_look(queued, now))
            else:
                push.discard(connection, queued)
        return None

    def _settle_answered(self, patience: float = 0) -> None:
        for answer in wait(self._sending, patience).done:
            if error := answer.exception():
                _log.error("a push notice could not be sent: %s", type(error).__name__)
            self._settle(self._sending[answer], Outcome.FAILED if error else answer.result())
            del self._sending[answer]

    def _settle(self, queued: NoticeRow, outcome: Outcome) -> None:
        with self._database.writing(one_statement=True) as connection:
            if outcome is Outcome.GONE:
                push.remove_subscriptions(connection, [queued.subscription_id])
            elif outcome is Outcome.FAILED and queued.failures < len(RETRY_SECONDS):
                push.settle(connection, queued, self._clock() + RETRY_SECONDS[queued.failures], has_failed=True)
            else:
                push.settle(connection, queued, None)
