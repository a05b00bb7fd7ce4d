"""Refereeing: whether a seat may do what it asks, and the change that follows."""

from typing import NamedTuple

from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.game import DEAL, State, unlogged
from ginrummy.language.marks import why
from ginrummy.play.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import dealt, fixed_cut, positions, shuffle_for
from ginrummy.store.friends import FriendRow

STALE = why("stale", "The match has moved on since you last saw it, so this was not played.")
NOBODY_YET = why("seat-empty", "Nobody has accepted this invitation yet. You can withdraw it.")


class Change(NamedTuple):
    state: State
    cut: str | None  # of the state's hand
    terms: FriendRow | None = None  # between people, if they change
    is_help: bool = False
    clock_runs_on: bool = False  # the other seat was to move already, and still is


def _deal(pov: Pov, state: State, offered_cut: str) -> Change:
    number = pov.row.hands_played + 1
    fixed = fixed_cut(pov.row, number)
    cut = offered_cut if fixed is None else fixed
    return Change(state.deal(shuffle_for(pov.row, number, cut)), cut)


def _deal_together(pov: Pov, state: State, seq: int, own_cut: str) -> Change:
    """The cards are dealt once both have cut. The first dealer's cut comes first."""
    row, terms = pov.row, pov.friends.terms
    others_cut = terms.cut_of(pov.other.seat)
    # Neither the other player's cut nor their taking the seat changes anything that this `deal` rests on.
    oldest = row.seq - (others_cut is not None) if row.hands_played else 0
    has_cut = terms.cut_of(pov.seat) is not None
    if not (seq == row.seq if has_cut else oldest <= seq <= row.seq):
        raise ConflictError(STALE)
    if has_cut:
        raise InvalidError(
            why("deal-asked-for", "You have asked for this deal already. It waits for the other player.")
        )
    if others_cut is None:
        return Change(state, row.cut, terms._replace(cut_1=own_cut) if pov.seat else terms._replace(cut_0=own_cut))
    both = own_cut + others_cut if pov.seat == row.first_dealer else others_cut + own_cut
    return _deal(pov, state, both)._replace(terms=terms._replace(cut_0=None, cut_1=None))


def _chose_at_the_same_time(pov: Pov, state: State, seq: int) -> bool:
    """Since `seq`, only the friend has moved, and all that while this seat was to move too."""
    row, missed = pov.row, pov.row.seq - seq
    if not (pov.pairing and pov.seat in state.to_move and row.cut is not None and 0 < missed <= len(state.log)):
        return False
    before_each = positions(dealt(row, row.hands_played + 1, row.cut), row.moves)[-missed - 1 : -1]
    movers = {unlogged(entry)[0] for entry in state.log[-missed:]}
    return movers == {pov.seat.other} and all(pov.seat in position.to_move for position in before_each)


def play(pov: Pov, state: State, move: str, seq: int, offered_cut: str) -> Change:
    if move == DEAL and pov.pairing and not state.to_move and not pov.is_over:
        return _deal_together(pov, state, seq, offered_cut)
    if seq != pov.row.seq and not _chose_at_the_same_time(pov, state, seq):
        raise ConflictError(STALE)
    if move == DEAL:
        return _deal(pov, state, offered_cut)
    return Change(state.play(pov.seat, move), pov.row.cut, clock_runs_on=pov.seat.other in state.to_move)


def resign(pov: Pov, state: State, seq: int | None = None) -> Change:
    """Between people, until both have had their cards, this calls the match off."""
    terms = pov.pairing.terms if pov.pairing else None
    if terms and not terms.accepted:
        raise InvalidError(NOBODY_YET)
    if seq not in (None, pov.row.seq):
        raise ConflictError(why("stale", "The match has moved on since you last saw it, so it was not given up."))
    lost = state.forfeited(Forfeit(pov.seat, Ending.RESIGNATION))
    return Change(lost, pov.row.cut, terms and terms._replace(called_off=pov.may_call_off))


def can_take_back(pov: Pov, state: State) -> bool:
    return pov.mode["take_backs"] and pov.game.can_take_back is not None and pov.game.can_take_back(state, pov.seat)


def take_back(pov: Pov, state: State, seq: int) -> Change:
    if pov.game.take_back is None:
        raise NotFoundError(why("no-take-backs", "%(name)s has no taking back.", name=pov.game.name))
    if not pov.mode["take_backs"]:
        raise ForbiddenError(
            why("no-take-backs", "A throw can be taken back only in a casual match against the computer.")
        )
    if seq != pov.row.seq:
        raise ConflictError(why("stale", "The match has moved on since you last saw it, so nothing was taken back."))
    return Change(pov.game.take_back(state, pov.seat), pov.row.cut, is_help=True)
