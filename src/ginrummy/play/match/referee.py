"""Refereeing: whether a seat may do what it asks, and the change that follows."""

from typing import NamedTuple

from ginrummy.play.errors import ConflictError, ForbiddenError, InvalidError
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import board_start, deck_for, fixed_cut
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DEAL, Action, Move
from ginrummy.store.friends import FriendRow

STALE = "The match has moved on since you last saw it, so this was not played."
NOBODY_YET = "Nobody has accepted this invitation yet. You can withdraw it."


class Change(NamedTuple):
    state: MatchState
    cut: str | None  # of the state's hand
    terms: FriendRow | None = None  # between people, if they change
    is_help: bool = False


def _deal(pov: Pov, state: MatchState, offered_cut: str) -> Change:
    number = pov.row.hands_played + 1
    fixed = fixed_cut(pov.row, number)
    cut = offered_cut if fixed is None else fixed
    return Change(state.deal(deck_for(pov.row, number, cut)), cut)


def _deal_together(pov: Pov, state: MatchState, seq: int, own_cut: str) -> Change:
    """The cards are dealt once both have cut. The first dealer's cut comes first."""
    row, terms = pov.row, pov.friends.terms
    others_cut = terms.cut_of(pov.other.seat)
    # Neither the other player's cut nor their taking the seat changes anything that this `deal` rests on.
    oldest = row.seq - (others_cut is not None) if row.hands_played else 0
    has_cut = terms.cut_of(pov.seat) is not None
    if not (seq == row.seq if has_cut else oldest <= seq <= row.seq):
        raise ConflictError(STALE)
    if has_cut:
        raise InvalidError("You have asked for this deal already. It waits for the other player.")
    if others_cut is None:
        return Change(state, row.cut, terms._replace(cut_1=own_cut) if pov.seat else terms._replace(cut_0=own_cut))
    both = own_cut + others_cut if pov.seat == row.first_dealer else others_cut + own_cut
    return _deal(pov, state, both)._replace(terms=terms._replace(cut_0=None, cut_1=None))


def play(pov: Pov, state: MatchState, move: Move, seq: int, offered_cut: str) -> Change:
    if move == DEAL and pov.pairing and state.turn is None and not state.is_over:
        return _deal_together(pov, state, seq, offered_cut)
    if seq != pov.row.seq:
        raise ConflictError(STALE)
    return _deal(pov, state, offered_cut) if move == DEAL else Change(state.play(pov.seat, move), pov.row.cut)


def resign(pov: Pov, state: MatchState, seq: int | None = None) -> Change:
    """Between people, until both have had their cards, this calls the match off."""
    terms = pov.pairing.terms if pov.pairing else None
    if terms and not terms.accepted:
        raise InvalidError(NOBODY_YET)
    if seq not in (None, pov.row.seq):
        raise ConflictError("The match has moved on since you last saw it, so it was not given up.")
    return Change(state.resign(pov.seat), pov.row.cut, terms and terms._replace(called_off=terms.may_be_called_off))


def _latest_throw(pov: Pov, hand: Hand) -> int | None:
    """Its place among the hand's events. Those before a position from the board were not played here."""
    seat, events, start = pov.own.seat, hand.events, board_start(pov.row)
    first = start["moves"] if start and not pov.row.hands_played else 0
    for place in reversed(range(first, len(events))):
        if events[place].action is Action.DISCARD and events[place].by == seat:
            return place
    return None


def can_take_back(pov: Pov, state: MatchState) -> bool:
    hand = state.hand if pov.mode["take_backs"] and state.turn is not None else None
    return hand is not None and _latest_throw(pov, hand) is not None


def take_back(pov: Pov, state: MatchState, seq: int) -> Change:
    """All that followed the throw is undone with it. The stock keeps its order, so the seal still holds."""
    if not pov.mode["take_backs"]:
        raise ForbiddenError("A throw can be taken back only in a casual match against the computer.")
    if seq != pov.row.seq:
        raise ConflictError("The match has moved on since you last saw it, so nothing was taken back.")
    hand = state.hand
    if hand is None or state.turn is None:
        raise InvalidError("A throw can be taken back only while its hand goes on.")
    place = _latest_throw(pov, hand)
    if place is None:
        raise InvalidError("You have no throw to take back in this hand.")
    moves = [event.move for event in hand.events[:place]]
    earlier = Hand.deal(hand.deck, hand.dealer, hand.rules).replay(moves)
    return Change(state._replace(hand=earlier), pov.row.cut, is_help=True)
