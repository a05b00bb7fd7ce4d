"""The computer players, as the server gets them. Master's kernels are compiled without holding up anything else."""

import threading
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from ginrummy.play.background import child_process, set_libraries_aside
from ginrummy.play.errors import BusyError

MASTER = "master"
_PATIENCE_SECONDS = 90
_MOST_WAITING = 16  # each holds one of the threads that the other levels' moves need too


def _load_master() -> None:
    from ginrummy.bots.master import warm_up

    warm_up()


class Opponents:
    def __init__(self) -> None:
        self._loader = threading.Thread(target=self._load, name="load-master", daemon=True)
        self._started = threading.Lock()
        self._loaded = threading.Event()
        self._waiting = threading.Semaphore(_MOST_WAITING)

    def _load(self) -> None:
        try:
            # A child fills the cache: the compiler would hold this process's interpreter lock, and keep its memory.
            with suppress(BrokenExecutor), child_process(yielding=False) as compiler:
                compiler.submit(_load_master).result()
                _load_master()
            set_libraries_aside()
        finally:
            self._loaded.set()

    def prepare_master(self) -> None:
        """Start loading Master, and return at once."""
        if self._started.acquire(blocking=False):
            self._loader.start()

    def wait_for_master(self, patience: float | None) -> None:
        if not self._loaded.is_set() and self._waiting.acquire(blocking=False):
            self.prepare_master()
            self._loaded.wait(_PATIENCE_SECONDS if patience is None else min(patience, _PATIENCE_SECONDS))
            self._waiting.release()
        if not self._loaded.is_set():
            raise BusyError("Master is still warming up, which can take a minute.")
