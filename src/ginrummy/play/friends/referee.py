"""What a seat may do in a match between friends, beyond the rules of play: deal together, give up, and claim."""

from ginrummy.play import calendar
from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.friends import clock
from ginrummy.play.friends.steps import Change
from ginrummy.play.match import referee
from ginrummy.play.match.pov import Pov
from ginrummy.rules.match import Match
from ginrummy.rules.moves import DEAL, Move

_NOBODY_YET = "Nobody has accepted this invitation yet. You can withdraw it."


def _deal(pov: Pov, position: Match, seq: int, own_cut: str) -> Change:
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
        return Change(position, row.cut, terms._replace(cut_1=own_cut) if pov.seat else terms._replace(cut_0=own_cut))
    both = own_cut + others_cut if pov.seat == row.first_dealer else others_cut + own_cut
    return Change(*referee.play(pov, position, DEAL, row.seq, both), terms._replace(cut_0=None, cut_1=None))


def play(pov: Pov, position: Match, move: Move, seq: int, cut: str) -> Change:
    if move == DEAL and position.turn is None and not position.is_over:
        return _deal(pov, position, seq, cut)
    return Change(*referee.play(pov, position, move, seq, cut), pov.friends.terms)


def resign(pov: Pov, position: Match, seq: int | None = None) -> Change:
    if not pov.friends.terms.accepted:
        raise InvalidError(_NOBODY_YET)
    return Change(referee.resign(pov, position, seq), pov.row.cut, pov.friends.terms)


def claim(pov: Pov, position: Match, seq: int | None) -> Change:
    terms = pov.friends.terms
    if seq not in (None, pov.row.seq):
        raise ConflictError("The match has moved on since you last saw it.")
    if terms.due_at is None:
        raise ConflictError("This match is over." if terms.accepted else _NOBODY_YET)
    if pov.seat in clock.awaited(terms, position):
        raise ConflictError("The match is waiting for you, so there is nothing to claim.")
    if pov.now < terms.due_at:
        raise ConflictError(f"The other player has until {calendar.in_words(terms.due_at)}.")
    return Change(position.time_out(pov.seat.other), pov.row.cut, terms)
