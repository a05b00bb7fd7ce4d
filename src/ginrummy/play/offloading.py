"""Work that grows with a match or a player's history. Where it is heavy, the helper process does it.

Python runs one thread at a time, so more than a few milliseconds in a request's own thread would hold up everyone's
moves. Work must be picklable, may only read, and must hold no connection of the caller's while it waits.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import NamedTuple, TypeVar

from ginrummy.language.words import SPOKEN, in_language
from ginrummy.play.runtime.documents import Packed, packed
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches
from ginrummy.store.database import Connection, Database

T = TypeVar("T")


class Effort(IntEnum):
    """How many matches, hands or decisions can be dealt with in each way in a few milliseconds."""

    LISTING = 500
    SUMMING = 40
    REPLAYING = 6


class Load(NamedTuple):
    """Its size is known, or is a query that counts what belongs to `owner` up to a limit."""

    effort: Effort
    size: int | Callable[[Connection, str, int], int]
    owner: str = ""


def matches_of(player_id: str, effort: Effort = Effort.LISTING) -> Load:
    """Listing a few means sorting them all."""
    return Load(effort, matches.count_up_to, player_id)


def is_heavy(database: Database, load: Load) -> bool:
    if isinstance(load.size, int):
        return load.size > load.effort
    with database.reading() as connection:
        return load.size(connection, load.owner, load.effort + 1) > load.effort


def waited_for(queue: JobQueue, visitor: Visitor, work: Callable[[], T]) -> T:
    outcome = queue.submit(visitor.network, partial(in_language, SPOKEN.get(), work))
    with visitor.while_waiting():
        return outcome.result()


def computed(site: Site, visitor: Visitor, work: Callable[[], T], load: Load) -> T:
    return waited_for(site.queues.helper, visitor, work) if is_heavy(site.database, load) else work()


def document(site: Site, visitor: Visitor, make: Callable[[], T], load: Load) -> T | Packed[T]:
    """For a whole reply, which is long when it is heavy."""
    return waited_for(site.queues.helper, visitor, partial(packed, make)) if is_heavy(site.database, load) else make()
