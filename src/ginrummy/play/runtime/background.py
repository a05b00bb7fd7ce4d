"""Keeping slow work out of the way of moves: child processes, warming up, and the garbage collector."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import cache

from ginrummy.language.marks import why
from ginrummy.play.errors import BusyError

START_METHOD = "spawn"  # a fork would copy the server's threads' locks and its connections
LOW_PRIORITY, LOWEST_PRIORITY = 5, 19  # as `nice` counts
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_PATIENCE_SECONDS = 90
_MOST_WAITING = 16  # each holds one of the threads that other requests need too


def exit_with_parent() -> None:
    """In a child process: do not outlive a parent that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, name="watch-parent", daemon=True).start()


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    exit_with_parent()


def child_process() -> ProcessPoolExecutor:
    """One process, started at its first task, that ends with the server even if that is killed."""
    return ProcessPoolExecutor(1, multiprocessing.get_context(START_METHOD), _prepare)


@cache
def give_way(niceness: int) -> None:
    """Lower this process's priority, once."""
    if hasattr(os, "nice"):
        os.nice(niceness)


def set_libraries_aside() -> None:
    """Keep what is loaded now from the garbage collector, whose full passes over it would stall every move."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def stop_children() -> None:
    """Without waiting for their work: all of it can be done again."""
    for child in multiprocessing.active_children():
        child.kill()
        child.join()  # until it has gone, it has the database open


class WarmUps:
    """Runs each warm-up function once. They must be picklable. No game's waits for another's."""

    def __init__(self) -> None:
        self._done: dict[Callable[[], None], threading.Event] = {}
        self._turns: dict[str, threading.Lock] = {}  # two of one game's may need the same kernels
        self._waiting = threading.Semaphore(_MOST_WAITING)
        self._starting = threading.Lock()  # so that no process starts after `close`
        self._is_closed = False

    def _run(self, game: str, warm_up: Callable[[], None]) -> None:
        try:
            # A child fills the cache: the compiler would hold this process's interpreter lock, and keep its memory.
            with self._turns.setdefault(game, threading.Lock()), suppress(BrokenExecutor), child_process() as compiler:
                with self._starting:
                    if self._is_closed:
                        return
                    compiled = compiler.submit(warm_up)
                compiled.result()
                warm_up()
            set_libraries_aside()
        finally:
            self._done[warm_up].set()

    def start(self, game: str, warm_up: Callable[[], None]) -> threading.Event:
        """Returns at once, with what will be set when it is done."""
        if warm_up not in self._done and self._done.setdefault(warm_up, new := threading.Event()) is new:
            threading.Thread(target=self._run, args=(game, warm_up), name="warm-up", daemon=True).start()
        return self._done[warm_up]

    def close(self) -> None:
        """Gives up those that wait. The one in progress ends with its process, in `stop_children`."""
        with self._starting:
            self._is_closed = True

    def wait_for(self, game: str, warm_up: Callable[[], None], name: str, patience: float | None) -> None:
        done = self.start(game, warm_up)
        if not done.is_set() and self._waiting.acquire(blocking=False):
            done.wait(_PATIENCE_SECONDS if patience is None else min(patience, _PATIENCE_SECONDS))
            self._waiting.release()
        if not done.is_set():
            raise BusyError(why("warming-up", "%(who)s is still warming up, which can take a minute.", who=name))
