"""Readying what is slow at its first use, such as compiled kernels, without holding up anything else."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.background import child_process, set_libraries_aside

_PATIENCE_SECONDS = 90
_MOST_WAITING = 16  # each holds one of the threads that other requests need too


class WarmUps:
    """Runs each warm-up function once. They must be picklable."""

    def __init__(self) -> None:
        self._done: dict[Callable[[], None], threading.Event] = {}
        self._one_at_a_time = threading.Lock()  # two may need the same kernels
        self._waiting = threading.Semaphore(_MOST_WAITING)
        self._starting = threading.Lock()  # so that no process starts after `close`
        self._is_closed = False

    def _run(self, warm_up: Callable[[], None]) -> None:
        try:
            # A child fills the cache: the compiler would hold this process's interpreter lock, and keep its memory.
            with self._one_at_a_time, suppress(BrokenExecutor), child_process() as compiler:
                with self._starting:
                    if self._is_closed:
                        return
                    compiled = compiler.submit(warm_up)
                compiled.result()
                warm_up()
            set_libraries_aside()
        finally:
            self._done[warm_up].set()

    def start(self, warm_up: Callable[[], None]) -> threading.Event:
        """Returns at once, with what will be set when it is done."""
        if warm_up not in self._done and self._done.setdefault(warm_up, new := threading.Event()) is new:
            threading.Thread(target=self._run, args=(warm_up,), name="warm-up", daemon=True).start()
        return self._done[warm_up]

    def close(self) -> None:
        """Gives up those that wait. The one in progress ends with its process, in `stop_children`."""
        with self._starting:
            self._is_closed = True

    def wait_for(self, warm_up: Callable[[], None], name: str, patience: float | None) -> None:
        done = self.start(warm_up)
        if not done.is_set() and self._waiting.acquire(blocking=False):
            done.wait(_PATIENCE_SECONDS if patience is None else min(patience, _PATIENCE_SECONDS))
            self._waiting.release()
        if not done.is_set():
            raise BusyError(f"{name} is still warming up, which can take a minute.")
