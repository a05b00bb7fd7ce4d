"""Refereeing: whether a seat may do what it asks, and the position that follows."""

from ginrummy.play.errors import ConflictError
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import deck_for, fixed_cut
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DEAL, Move

STALE = "The match has moved on since you last saw it, so this was not played."


def play(pov: Pov, state: MatchState, move: Move, seq: int, offered_cut: str) -> tuple[MatchState, str | None]:
    """The next position, and the cut of its hand."""
    row = pov.row
    if seq != row.seq:
        raise ConflictError(STALE)
    if move != DEAL:
        return state.play(pov.seat, move), row.cut
    number = row.hands_played + 1
    fixed = fixed_cut(row, number)
    cut = offered_cut if fixed is None else fixed
    return state.deal(deck_for(row, number, cut)), cut


def resign(pov: Pov, state: MatchState, seq: int | None) -> MatchState:
    if seq not in (None, pov.row.seq):
        raise ConflictError("The match has moved on since you last saw it, so it was not given up.")
    return state.resign(pov.seat)
