"""One step of a match between friends: written, announced, and tried again if the other player got in first."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ginrummy.play.errors import BusyError, OvertakenError
from ginrummy.play.friends import clock
from ginrummy.play.match import finding, replies, saving
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.pov import Pov
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.match import Match
from ginrummy.store import changes, friends
from ginrummy.store.database import Connection
from ginrummy.store.friends import FriendRow

T = TypeVar("T")
_TRIES = 5


class Change(NamedTuple):
    position: Match
    cut: str | None
    terms: FriendRow


def until_settled(attempt: Callable[[], T]) -> T:
    """`attempt` reads the match, decides and writes. Whoever loses a race decides again on what is then true."""
    for _ in range(_TRIES):
        with suppress(OvertakenError):
            return attempt()
    raise BusyError("The match is changing too fast. Try again.")


def write(connection: Connection, before: Pov, change: Change) -> Pov:
    pov, _ = saving.write(connection, before, change.position, change.cut)
    terms = clock.restarted(change.terms, change.position, pov.now)
    friends.change(connection, terms)
    changes.announce(connection, [pov.stamp])
    return pov._replace(company=before.friends._replace(terms=terms, seq=pov.row.seq))


def take(
    site: Site, visitor: Visitor, first_read: LoadedMatch, decide: Callable[[Pov, Match], Change]
) -> replies.Match:
    match_id, unused = first_read.pov.row.id, [first_read]

    def attempt() -> replies.Match:
        before, position, hands, _ = unused.pop() if unused else finding.load(site, visitor, match_id)
        change = decide(before, position)
        with site.database.writing() as connection:
            pov = write(connection, before, change)
        site.watchers.tell(pov.stamp)
        if pov.is_over or pov.row.hands_played > before.row.hands_played:
            return finding.show(site, visitor, match_id)
        return replies.whole(pov, change.position, hands)

    return until_settled(attempt)
