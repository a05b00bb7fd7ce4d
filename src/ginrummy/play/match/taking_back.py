"""Taking a throw back: where that is allowed, and the position that it returns to."""

from ginrummy.play.errors import ConflictError, ForbiddenError, InvalidError
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import board_start
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action
from ginrummy.store.matches import Kind

_KINDS = frozenset({Kind.CASUAL, Kind.BOARD})


def _latest_throw(pov: Pov, hand: Hand) -> int | None:
    """Its place among the hand's events. Those before a position from the board were not played here."""
    seat, events, start = pov.own.seat, hand.events, board_start(pov.row)
    first = start["moves"] if start and not pov.row.hands_played else 0
    for place in reversed(range(first, len(events))):
        if events[place].action is Action.DISCARD and events[place].by == seat:
            return place
    return None


def is_possible(pov: Pov, state: MatchState) -> bool:
    hand = state.hand if pov.row.kind in _KINDS and state.turn is not None else None
    return hand is not None and _latest_throw(pov, hand) is not None


def before_latest_throw(pov: Pov, state: MatchState, seq: int) -> MatchState:
    """All that followed the throw is undone with it. The stock keeps its order, so the seal still holds."""
    if pov.row.kind not in _KINDS:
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
    return state._replace(hand=Hand.deal(hand.deck, hand.dealer, hand.rules).replay(moves))
