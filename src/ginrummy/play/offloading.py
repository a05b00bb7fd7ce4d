"""Work that grows with a match or a player's record. Where it is heavy, the helper process does it.

Python runs one thread at a time, so heavy work in a request's own thread would hold up everyone's moves. What counts
as heavy is more than a few milliseconds.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ginrummy.play.runtime.documents import Packed, packed
from ginrummy.play.site import Site, Visitor

T = TypeVar("T")


def computed(site: Site, visitor: Visitor, work: Callable[[], T], *, is_heavy: bool) -> T:
    """`work` must be picklable, may only read, and must hold no connection of the caller's while it waits."""
    if not is_heavy:
        return work()
    outcome = site.helper.submit(visitor.network, work)
    with visitor.while_waiting():
        return outcome.result()


def document(site: Site, visitor: Visitor, make: Callable[[], T], *, is_heavy: bool) -> T | Packed[T]:
    """For a whole reply, which is long when it is heavy."""
    return computed(site, visitor, partial(packed, make), is_heavy=True) if is_heavy else make()
