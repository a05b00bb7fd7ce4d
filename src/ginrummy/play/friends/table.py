"""What only friends can do at the table: claim on time, call the match off, agree on a rematch, and say something."""

from functools import partial

from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.friends import referee, seating, steps
from ginrummy.play.friends.replies import Phrase
from ginrummy.play.friends.steps import Change
from ginrummy.play.match import finding, replies
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.idempotency import start_once
from ginrummy.play.match.pov import Pov
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.heartbeat import announce_update
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends
from ginrummy.store.changes import Stamp
from ginrummy.store.database import Connection


def _load(site: Site, visitor: Visitor, match_id: str) -> LoadedMatch:
    loaded = finding.load(site, visitor, match_id)
    if loaded.pov.pairing is None:
        raise InvalidError("That is only for a match with a friend, and this one is against the computer.")
    return loaded


def claim(site: Site, visitor: Visitor, match_id: str, seq: int | None) -> replies.Match:
    site.limiter.spend(limits.MOVES, _load(site, visitor, match_id).pov.player_id)
    site.heartbeat.settle_clocks()
    return steps.take(site, visitor, _load(site, visitor, match_id), partial(referee.claim, seq=seq))


def call_off(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    return steps.take(site, visitor, _load(site, visitor, match_id), referee.call_off)


def leave(site: Site, visitor: Visitor, match_id: str) -> None:
    """The player has closed or hidden their page, so the end of its stream is no sign of an outage."""
    pov = _load(site, visitor, match_id).pov
    site.limiter.spend(limits.STREAMS, pov.player_id)
    if pov.friends.terms.due_at and pov.friends.terms.claimant != pov.other.seat:
        with site.database.writing(one_statement=True) as connection:
            friends.note_leaving(connection, pov.row.id, pov.now)


def rematch(site: Site, visitor: Visitor, match_id: str) -> tuple[replies.Match, bool]:
    """This match while the offer waits, and the new one once there is one; and whether this request made that."""

    def attempt() -> tuple[str, bool]:
        pov, state, _, _ = _load(site, visitor, match_id)
        terms = pov.friends.terms
        if terms.rematch_id:
            return terms.rematch_id, False
        if not pov.is_over:
            raise InvalidError("Finish this match first.")
        if pov.other.player_id is None:
            raise ConflictError("The other player has deleted their record, so there can be no rematch.")
        if terms.rematch_by == pov.seat:
            return pov.row.id, False

        def accept(connection: Connection, _player_id: str) -> Pov:
            # This step first: it fails if the other player has been deleted since the read.
            rematch_id = new_id()
            steps.write(connection, pov, Change(state, pov.row.cut, terms._replace(rematch_id=rematch_id)))
            return seating.add_rematch(connection, pov, rematch_id)

        if terms.rematch_by is None:
            site.limiter.spend(limits.MOVES, pov.player_id)
            offered = terms._replace(rematch_by=pov.own.seat, declined_by=None)
            with site.database.writing() as connection:
                steps.write(connection, pov, Change(state, pov.row.cut, offered))
            found = pov.row.id, False
        else:
            found = (
                start_once(site, visitor, f"rematch {pov.row.id}", accept, against=pov.other.player_id).match_id,
                True,
            )
        site.watchers.tell(Stamp(pov.row.id, pov.row.seq + 1))
        return found

    shown, is_created = steps.until_settled(attempt)
    return steps.show(site, visitor, shown), is_created


def drop_rematch(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    """With no offer standing, as when the request is sent twice, it changes nothing."""
    loaded = _load(site, visitor, match_id)
    if loaded.pov.friends.terms.rematch_by is None:
        return steps.show(site, visitor, match_id)
    return steps.take(site, visitor, loaded, referee.drop_rematch)


def react(site: Site, visitor: Visitor, match_id: str, phrase: Phrase) -> None:
    pov = _load(site, visitor, match_id).pov
    if pov.other.player_id is None:
        raise ConflictError("There is nobody in the other seat to hear it.")
    site.limiter.spend(limits.REACTIONS, pov.player_id)
    with site.database.writing() as connection:
        stamps = announce_update(connection, [pov.row.id])
        friends.react(connection, pov.row.id, pov.own.seat, phrase, pov.now)
    for stamp in stamps:
        site.watchers.tell(stamp)
