"""Brings the changes that other processes make to this one's watchers: by notices, with a poll behind them."""

import logging
import threading
import time
from contextlib import suppress

from ginrummy.play.runtime.heartbeat import BEAT_SECONDS, Heartbeat
from ginrummy.play.runtime.watchers import Watchers
from ginrummy.store import changes
from ginrummy.store.database import Database, UnavailableError

_QUICK_POLL_SECONDS, _SLOW_POLL_SECONDS = 0.2, 3.0
_MATCHES_POLLED_A_SECOND = 1500  # about a hundredth of a core
_RECONNECT_SECONDS = 1

_log = logging.getLogger(__name__)


class Relay:
    def __init__(self, database: Database, notices_from: Database, watchers: Watchers, heartbeat: Heartbeat) -> None:
        self._database, self._notices_from = database, notices_from
        self._watchers, self._heartbeat = watchers, heartbeat
        self._is_listening = False
        self._polled_at = self._beaten_at = float("-inf")
        self._stopping = threading.Event()
        self._poller = threading.Thread(target=self._keep_up, name="relay-poll", daemon=True)
        self._listener = threading.Thread(target=self._listen, name="relay-listen", daemon=True)

    def start(self) -> None:
        self._poller.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._poller.is_alive():
            self._poller.join()
            with suppress(UnavailableError):
                self._heartbeat.beat()  # the streams have ended, so this says that their players have left

    def _keep_up(self) -> None:
        while True:
            try:
                self._tick()
            except UnavailableError:
                pass  # requests log it, and the next tick tries again
            except Exception:
                _log.exception("the relay failed, and will try again")
                self._stopping.wait(_SLOW_POLL_SECONDS)
            if self._stopping.wait(_QUICK_POLL_SECONDS):
                return

    def _tick(self) -> None:
        if time.monotonic() - self._beaten_at >= BEAT_SECONDS:
            self._beaten_at = time.monotonic()
            self._heartbeat.beat()
        watched = self._watchers.match_ids()
        if not watched:
            return
        if self._database.file is None and self._listener.ident is None:
            self._listener.start()
        apart = _SLOW_POLL_SECONDS if self._is_listening else len(watched) / _MATCHES_POLLED_A_SECOND
        if time.monotonic() - self._polled_at >= min(apart, _SLOW_POLL_SECONDS):
            self._polled_at = time.monotonic()
            self.poll(watched)

    def poll(self, match_ids: set[str]) -> None:
        with self._database.reading() as connection:
            stamps = changes.stamps_of(connection, match_ids)
        for stamp in stamps:
            self._watchers.tell(stamp)
        self._watchers.close(match_ids - {stamp.match_id for stamp in stamps})

    def _on_listening(self) -> None:
        self._is_listening, self._polled_at = True, float("-inf")  # for the notices that were missed

    def _listen(self) -> None:
        while not self._stopping.is_set():
            try:
                changes.listen(self._notices_from, self._on_listening, self._watchers.tell, self._stopping)
            except changes.PooledError:
                _log.warning(
                    "a pooler carries no notices, so other servers' moves are polled for; set GINRUMMY_LISTEN_DATABASE"
                )
                return
            except UnavailableError as error:
                if self._is_listening:
                    _log.warning("lost the connection that hears of moves, and will poll until it is back: %s", error)
                self._is_listening = False
                self._stopping.wait(_RECONNECT_SECONDS)
