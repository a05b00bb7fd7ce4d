"""One step of a match between friends: written, announced, and tried again if the other player got in first."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ginrummy.play.errors import BusyError, OvertakenError
from ginrummy.play.friends import clock
from ginrummy.play.match import finding, replies, saving
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.pov import Pov
from ginrummy.play.runtime.heartbeat import announce_update
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.match import MatchState
from ginrummy.store import changes, friends, matches
from ginrummy.store.database import Connection, UnavailableError
from ginrummy.store.friends import FriendRow, Shown

T = TypeVar("T")
_TRIES = 5


class Change(NamedTuple):
    state: MatchState
    cut: str | None
    terms: FriendRow


def until_settled(attempt: Callable[[], T]) -> T:
    """`attempt` reads the match, decides and writes. Whoever loses a race decides again on what is then true."""
    for _ in range(_TRIES):
        with suppress(OvertakenError):
            return attempt()
    raise BusyError("The match is changing too fast. Try again.")


def _shown_by(state: MatchState) -> Shown:
    return Shown.ENDING if state.is_over else Shown.CARDS if state.hand else Shown.NOTHING


def write(connection: Connection, before: Pov, change: Change) -> Pov:
    """The seat that takes the step is taken to be sent the outcome."""
    pov, _ = saving.write(connection, before, change.state, change.cut)
    terms = clock.restarted(change.terms.showing(pov.seat, _shown_by(change.state)), change.state, pov.now)
    if not friends.change(connection, before.friends.terms, terms):
        raise OvertakenError
    changes.announce(connection, [pov.stamp])
    return pov._replace(pairing=before.friends._replace(terms=terms, seq=pov.row.seq))


def _note_shown(site: Site, pov: Pov, state: MatchState) -> Pov:
    """No step, since that would refuse a move that the other player has just sent."""
    before = pov.friends.terms
    terms = before.showing(pov.seat, _shown_by(state))
    if before.due_at is None:
        terms = clock.restarted(terms, state, pov.now)
    with site.database.writing() as connection:
        if not (matches.lock_at(connection, pov.row.id, pov.row.seq) and friends.change(connection, before, terms)):
            raise OvertakenError
        (stamp,) = announce_update(connection, [pov.row.id])
    site.watchers.tell(stamp)
    return pov._replace(pairing=pov.friends._replace(terms=terms))


def show(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    """Any match. Between friends, the first sight of a hand starts the player's clock."""

    def attempt() -> replies.Match:
        pov, state, hands, _ = finding.load(site, visitor, match_id)
        if pov.pairing and pov.pairing.terms.shown_to(pov.seat) < _shown_by(state):
            with suppress(UnavailableError):  # a match can be read on a full disk, and its clock then waits
                pov = _note_shown(site, pov, state)
        return replies.whole(pov, state, hands)

    return until_settled(attempt)


def take(
    site: Site, visitor: Visitor, first_read: LoadedMatch, decide: Callable[[Pov, MatchState], Change]
) -> replies.Match:
    match_id, unused = first_read.pov.row.id, [first_read]

    def attempt() -> replies.Match:
        before, state, hands, _ = unused.pop() if unused else finding.load(site, visitor, match_id)
        change = decide(before, state)
        with site.database.writing() as connection:
            pov = write(connection, before, change)
        site.watchers.tell(pov.stamp)
        if pov.is_over or pov.row.hands_played > before.row.hands_played:
            return show(site, visitor, match_id)
        return replies.whole(pov, change.state, hands)

    return until_settled(attempt)
