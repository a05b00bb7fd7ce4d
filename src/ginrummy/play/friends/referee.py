"""What a seat may do in a match between friends, beyond the rules of play: deal together, give up, call off, claim."""

from math import ceil

from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.friends import clock
from ginrummy.play.friends.steps import Change
from ginrummy.play.match import referee
from ginrummy.play.match.pov import Pov
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DEAL, Move

_NOBODY_YET = "Nobody has accepted this invitation yet. You can withdraw it."
_OVER = "This match is over."
_UNITS = ((86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))


def _deal(pov: Pov, state: MatchState, seq: int, own_cut: str) -> Change:
    """The cards are dealt once both have cut. The first dealer's cut comes first."""
    row, terms = pov.row, pov.friends.terms
    others_cut = terms.cut_of(pov.other.seat)
    # Neither the other player's cut nor their taking the seat changes anything that this `deal` rests on.
    oldest = row.seq - (others_cut is not None) if row.hands_played else 0
    has_cut = terms.cut_of(pov.seat) is not None
    if not (seq == row.seq if has_cut else oldest <= seq <= row.seq):
        raise ConflictError(referee.STALE)
    if has_cut:
        raise InvalidError("You have asked for this deal already. It waits for the other player.")
    if others_cut is None:
        return Change(state, row.cut, terms._replace(cut_1=own_cut) if pov.seat else terms._replace(cut_0=own_cut))
    both = own_cut + others_cut if pov.seat == row.first_dealer else others_cut + own_cut
    return Change(*referee.play(pov, state, DEAL, row.seq, both), terms._replace(cut_0=None, cut_1=None))


def play(pov: Pov, state: MatchState, move: Move, seq: int, cut: str) -> Change:
    if move == DEAL and state.turn is None and not state.is_over:
        return _deal(pov, state, seq, cut)
    return Change(*referee.play(pov, state, move, seq, cut), pov.friends.terms)


def resign(pov: Pov, state: MatchState, seq: int | None = None) -> Change:
    """Until both have had their cards, this calls the match off."""
    terms = pov.friends.terms
    if not terms.accepted:
        raise InvalidError(_NOBODY_YET)
    return Change(referee.resign(pov, state, seq), pov.row.cut, terms._replace(called_off=terms.may_be_called_off))


def call_off(pov: Pov, state: MatchState) -> Change:
    """Unlike giving up, it can never become a loss on its way."""
    if pov.is_over:
        raise ConflictError(_OVER)
    if pov.friends.terms.accepted and not pov.friends.terms.may_be_called_off:
        raise ConflictError("You have both had your cards now, so the match stands.")
    return resign(pov, state)


def _time_left(seconds: float) -> str:
    size, unit = next((size, unit) for size, unit in _UNITS if seconds >= 2 * size or size == 1)
    count = ceil(seconds / size)
    return f"{count} {unit}{'' if count == 1 else 's'}"


def claim(pov: Pov, state: MatchState, seq: int | None) -> Change:
    terms = pov.friends.terms
    if seq not in (None, pov.row.seq):
        raise ConflictError("The match has moved on since you last saw it.")
    if pov.is_over or not terms.accepted:
        raise ConflictError(_OVER if terms.accepted else _NOBODY_YET)
    if pov.seat in clock.awaited(terms, state):
        raise ConflictError("The match is waiting for you, so there is nothing to claim.")
    if terms.due_at is None:
        raise ConflictError("The other player has not had their cards, so no clock runs. You can call the match off.")
    if pov.now < terms.due_at:
        raise ConflictError(f"The other player still had {_time_left(terms.due_at - pov.now)} left.")
    return Change(state.time_out(pov.seat.other), pov.row.cut, terms)


def drop_rematch(pov: Pov, state: MatchState) -> Change:
    """Withdraw this seat's offer, or decline the other's."""
    terms = pov.friends.terms
    if terms.rematch_id:
        raise ConflictError("The rematch has been accepted already.")
    declined_by = pov.own.seat if terms.rematch_by == pov.other.seat else None
    return Change(state, pov.row.cut, terms._replace(rematch_by=None, declined_by=declined_by))
