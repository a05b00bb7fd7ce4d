"""Refereeing: whether a seat may do what it asks, and the position that follows."""

from ginrummy.play.errors import ConflictError
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import deck_for, fixed_cut
from ginrummy.rules.match import Match
from ginrummy.rules.moves import DEAL, Move

STALE = "The match has moved on since you last saw it, so this was not played."


def play(pov: Pov, position: Match, move: Move, seq: int, offered_cut: str) -> tuple[Match, str | None]:
    """The next position, and the cut of its hand."""
    row = pov.row
    if seq != row.seq:
        raise ConflictError(STALE)
    if move != DEAL:
        return position.play(pov.seat, move), row.cut
    number = row.hands_played + 1
    fixed = fixed_cut(row, number)
    cut = offered_cut if fixed is None else fixed
    return position.deal(deck_for(row, number, cut)), cut


def resign(pov: Pov, position: Match, seq: int | None) -> Match:
    if seq not in (None, pov.row.seq):
        raise ConflictError("The match has moved on since you last saw it, so it was not given up.")
    return position.resign(pov.seat)
