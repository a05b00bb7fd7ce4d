"""Keeping slow work out of the way of moves: child processes, and the garbage collector."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import cache

LOW_PRIORITY, LOWEST_PRIORITY = 5, 19  # as `nice` counts
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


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
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)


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
