"""What a server's first process does for its database, from before the workers start until after they have ended."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ginrummy.play import upkeep
from ginrummy.play.clubs.events import move_on
from ginrummy.play.push.sender import ROUND_SECONDS, Sender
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
    server_id, stopping, has_tidied = new_id(), threading.Event(), False

    def tidy() -> None:
        nonlocal has_tidied
        move_on(database, time.time())
        clear_out = upkeep.clear_out_if_due if has_tidied else upkeep.clear_out
        if visitors := clear_out(database, time.time(), stopping):
            log.info("cleared out", visitors=visitors)
        has_tidied = True

    sender = Sender(database, time.time)
    chores = (
        (partial(serving.renew_mark, database, server_id), serving.RENEW_SECONDS),
        (tidy, _SECONDS_BETWEEN_LOOKS),
        (sender.send_due, ROUND_SECONDS),
    )
    threads = [
        threading.Thread(target=_repeat, args=(*chore, stopping), name="upkeep", daemon=True) for chore in chores
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join()
        with suppress(UnavailableError):
            sender.finish()
            serving.remove_mark(database, server_id)
        database.checkpoint()
