"""What only friends can do at the table: claim on time, call the match off, agree on a rematch, and say something."""

from functools import partial

from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.game import State
from ginrummy.language.marks import term, why
from ginrummy.language.words import number
from ginrummy.play import identity
from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.friends.invitations import add_rematch
from ginrummy.play.identity.idempotency import earlier_use, note_use
from ginrummy.play.identity.names import clean_name
from ginrummy.play.match import clock, finding, moves, referee, replies
from ginrummy.play.match.finding import LoadedMatch
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.referee import Change
from ginrummy.play.match.replies import Phrase
from ginrummy.play.match.starting import start_once
from ginrummy.play.match.stored import restore
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.heartbeat import announce_update
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Hooks, Site, Visitor
from ginrummy.store import friends, notes
from ginrummy.store.changes import Stamp
from ginrummy.store.database import Connection
from ginrummy.store.notes import NoteRow

_OVER = why("match-over", "This match is over.")
LONGEST_NOTE = 280
MOST_NOTES = 1000  # in one match


def _call_off(pov: Pov, state: State) -> Change:
    """Unlike giving up, it can never become a loss on its way."""
    if pov.is_over:
        raise ConflictError(_OVER)
    if pov.row.event_id:
        raise ConflictError(
            why("cannot-call-off", "This match is part of a club's round robin, so it cannot be called off.")
        )
    if pov.friends.terms.accepted and not pov.may_call_off:
        raise ConflictError(why("cannot-call-off", "You have both had your hands now, so the match stands."))
    return referee.resign(pov, state)


def _claim(pov: Pov, state: State, seq: int | None) -> Change:
    terms = pov.friends.terms
    if seq not in (None, pov.row.seq):
        raise ConflictError(why("stale", "The match has moved on since you last saw it."))
    if pov.is_over or not terms.accepted:
        raise ConflictError(_OVER if terms.accepted else referee.NOBODY_YET)
    if pov.seat in clock.awaited(terms, state):
        raise ConflictError(why("your-move", "The match is waiting for you, so there is nothing to claim."))
    if terms.due_at is None and pov.may_call_off:
        raise ConflictError(
            why("no-clock", "The other player has not had their hand, so no clock runs. You can call the match off.")
        )
    if terms.due_at is None:
        raise ConflictError(why("no-clock", "The other player has not had their hand, so no clock runs."))
    if pov.now < terms.due_at:
        raise ConflictError(
            why(
                "time-left",
                "The other player still had %(time)s left.",
                time=partial(clock.time_left, terms.due_at - pov.now),
            )
        )
    return Change(state.forfeited(Forfeit(pov.seat.other, Ending.TIME)), pov.row.cut)


def _drop_rematch(pov: Pov, state: State) -> Change:
    """Withdraw this seat's offer, or decline the other's."""
    terms = pov.friends.terms
    if terms.rematch_id:
        raise ConflictError(why("rematch-accepted", "The rematch has been accepted already."))
    declined_by = pov.own.seat if terms.rematch_by == pov.other.seat else None
    return Change(state, pov.row.cut, terms._replace(rematch_by=None, declined_by=declined_by))


def _load(site: Site, visitor: Visitor, match_id: str) -> LoadedMatch:
    loaded = finding.load(site, visitor, match_id)
    if loaded.pov.pairing is None:
        raise InvalidError(
            why("not-with-a-friend", "That is only for a match with a friend, and this one is against the computer.")
        )
    return loaded


def claim(site: Site, visitor: Visitor, match_id: str, seq: int | None) -> replies.Match:
    site.limiter.spend(limits.MOVES, _load(site, visitor, match_id).pov.player_id)
    site.heartbeat.settle_clocks()
    return moves.take_step(site, visitor, match_id, partial(_claim, seq=seq))


def call_off(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    _load(site, visitor, match_id)
    return moves.take_step(site, visitor, match_id, _call_off)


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
        pov, state, _ = _load(site, visitor, match_id)
        terms = pov.friends.terms
        if terms.rematch_id:
            return terms.rematch_id, False
        if not pov.is_over:
            raise InvalidError(why("match-not-over", "Finish this match first."))
        if pov.other.player_id is None:
            raise ConflictError(
                why("friend-deleted", "The other player has deleted their record, so there can be no rematch.")
            )
        if pov.friends.people[pov.other.seat].friendship is None:
            raise ConflictError(
                why("not-a-friend", "This player is no longer on your list of friends, so there can be no rematch.")
            )
        if terms.rematch_by == pov.seat:
            return pov.row.id, False

        def accept(connection: Connection, _player_id: str) -> Pov:
            # This step first: it fails if the other player has been deleted since the read.
            rematch_id = new_id()
            moves.save(connection, site.hooks, pov, Change(state, pov.row.cut, terms._replace(rematch_id=rematch_id)))
            return add_rematch(connection, pov, rematch_id)

        if terms.rematch_by is None:
            site.limiter.spend(limits.MOVES, pov.player_id)
            offered = terms._replace(rematch_by=pov.own.seat, declined_by=None)
            moves.save(site.database, site.hooks, pov, Change(state, pov.row.cut, offered))
            found = pov.row.id, False
        else:
            found = (
                start_once(site, visitor, f"rematch {pov.row.id}", accept, against=pov.other.player_id).match_id,
                True,
            )
        site.watchers.tell(Stamp(pov.row.id, pov.row.seq + 1))
        return found

    shown, is_created = moves.until_settled(attempt)
    return moves.show(site, visitor, shown), is_created


def drop_rematch(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    """With no offer standing, as when the request is sent twice, it changes nothing."""
    if _load(site, visitor, match_id).pov.friends.terms.rematch_by is None:
        return moves.show(site, visitor, match_id)
    return moves.take_step(site, visitor, match_id, _drop_rematch)


def _with_a_listener(site: Site, visitor: Visitor, match_id: str) -> Pov:
    pov = _load(site, visitor, match_id).pov
    if pov.other.player_id is None:
        raise ConflictError(why("seat-empty", "There is nobody in the other seat to hear it."))
    if pov.friends.people[pov.other.seat].friendship is None:
        raise ConflictError(
            why("not-a-friend", "This player is no longer on your list of friends, so nothing was sent.")
        )
    return pov


def react(site: Site, visitor: Visitor, match_id: str, phrase: Phrase) -> None:
    pov = _with_a_listener(site, visitor, match_id)
    site.limiter.spend(limits.REACTIONS, pov.player_id)
    with site.database.writing() as connection:
        stamps = announce_update(connection, [pov.row.id])
        friends.react(connection, pov.row.id, pov.own.seat, phrase, pov.now)
    for stamp in stamps:
        site.watchers.tell(stamp)


def write_note(site: Site, visitor: Visitor, match_id: str, typed: str) -> replies.Match:
    text = clean_name(" ".join(typed.split()), term("A note"), LONGEST_NOTE)
    pov = _with_a_listener(site, visitor, match_id)
    request, stamps = f"note {pov.row.id}", []
    with site.database.writing() as connection:
        identity.lock_player(connection, pov.player_id)
        if not earlier_use(site, connection, visitor, pov.player_id, request):
            site.limiter.spend(limits.NOTES, pov.player_id)
            stamps = announce_update(connection, [pov.row.id])  # which makes the other's note wait for its number
            if (next_number := notes.last_number(connection, pov.row.id) + 1) > MOST_NOTES:
                raise ConflictError(
                    why("too-many-notes", "A match holds %(most)s notes at most.", most=partial(number, MOST_NOTES))
                )
            notes.add(connection, NoteRow(pov.row.id, next_number, pov.own.seat, pov.player_id, text, pov.now))
            note_use(site, connection, visitor, pov.player_id, request, pov.row.id, is_new=False)
    for stamp in stamps:
        site.watchers.tell(stamp)
    return moves.show(site, visitor, match_id)


def read_notes(site: Site, visitor: Visitor, match_id: str, up_to: int) -> None:
    pov = _load(site, visitor, match_id).pov
    site.limiter.spend(limits.MOVES, pov.player_id)
    with site.database.writing(one_statement=True) as connection:
        notes.mark_read(connection, pov.row.id, pov.other.seat, up_to)


def leave_every_table(connection: Connection, hooks: Hooks, player_id: str, now: float) -> None:
    """A deleted player's friends win what was under way, and no rematch or invitation to them stays on offer."""
    friends.withdraw_all_to(connection, player_id)
    for pov in finding.povs_of(connection, friends.unsettled(connection, player_id), now):
        state = restore(pov.row)
        no_offer = Change(state, pov.row.cut, pov.friends.terms._replace(rematch_by=None))
        moves.save(connection, hooks, pov, no_offer if pov.is_over else referee.resign(pov, state))
