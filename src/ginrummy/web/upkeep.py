"""What a server's first process does for its database, from before the workers start until after they have ended."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ginrummy.play import upkeep
from ginrummy.play.runtime.tokens import new_id
from ginrummy.store import serving
from ginrummy.store.database import SCHEMA, Database, UnavailableError
from ginrummy.web.logs import log

_SECONDS_BETWEEN_LOOKS = 60


def log_migration(database: Database, schema: str | None) -> None:
    if schema:
        log.info("migrating the database", database=database.label, from_schema=schema, to_schema=SCHEMA)
    else:
        log.warning(
            "made a new, empty database",
            database=database.label,
            advice="If this site has run before, its players are in another one: stop, and check --database.",
        )


def _repeat(chore: Callable[[], None], seconds: float, stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            chore()
        except UnavailableError:
            pass  # requests log it, and the next round tries again
        except Exception:
            log.exception("a chore failed, and will be tried again")
        stopping.wait(seconds)


@contextmanager
def looking_after(database: Database) -> Iterator[None]:
    server_id, stopping = new_id(), threading.Event()
    clear_out: Callable[[Database, float], int | None] = upkeep.clear_out  # at a start, whether or not it is due

    def tidy() -> None:
        nonlocal clear_out
        if visitors := clear_out(database, time.time()):
            log.info("cleared out", visitors=visitors)
        clear_out = upkeep.clear_out_if_due

    renew = partial(serving.renew_mark, database, server_id)
    marking = threading.Thread(target=_repeat, args=(renew, serving.RENEW_SECONDS, stopping), name="mark", daemon=True)
    tidying = threading.Thread(target=_repeat, args=(tidy, _SECONDS_BETWEEN_LOOKS, stopping), name="tidy", daemon=True)
    marking.start()
    tidying.start()
    try:
        yield
    finally:
        stopping.set()
        marking.join()
        tidying.join(5)  # a long clear-out can be left for the next start
        with suppress(UnavailableError):
            serving.remove_mark(database, server_id)
        database.checkpoint()
