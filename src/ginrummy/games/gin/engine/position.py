"""From a view to what the kernels are given: the terms of the hand, its events, and where the turn stands."""

from typing import NamedTuple

import numpy as np

from ginrummy.games.card import NAMES, Card, Cards
from ginrummy.games.compiler.jit import Structs
from ginrummy.games.errors import MalformedError
from ginrummy.games.gin.engine import info_state
from ginrummy.games.gin.engine.candidates import AT_OFFER, AT_PICKUP, AT_THROW
from ginrummy.games.gin.engine.evaluation import EVENT, replay_both_seats
from ginrummy.games.seats import Seat
from ginrummy.rules.moves import PASS, Action, Event
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

ACTION_CODES = {
    Action.DRAW: info_state.DRAW,
    Action.TAKE: info_state.TAKE,
    Action.PASS: info_state.PASS,
    Action.DISCARD: info_state.DISCARD,
    Action.KNOCK: info_state.KNOCK,
    Action.BIG_GIN: info_state.BIG_GIN,
}
TERMS = list(info_state.Terms._fields)
# Packed ahead, so that a hand's events become an array in one join. A missing card must still be safe as an index.
_PACKED_EVENTS = {
    Event(by, action, card): np.array(
        (by is Seat.OPPONENT, ACTION_CODES.get(action, info_state.KNOCK), card or 0), EVENT
    ).tobytes()
    for by in Seat
    for action in Action
    for card in (*NAMES, None)
}


class Turn(NamedTuple):
    """The viewer's turn. A take and its throw are one move, so a turn that has taken is still at its pickup."""

    hand: Cards  # as the turn began
    upcard: Card
    events: Structs  # before the turn
    drawn: Cards
    taken: Cards
    phase: int

    @classmethod
    def of(cls, view: View) -> "Turn":
        events, drawn, taken = _turn_so_far(view)
        hand = view.cards ^ drawn ^ taken
        if view.upcard is None or hand.bit_count() != HAND_SIZE:
            raise MalformedError("The view has no move to make in a hand.")
        packed = np.frombuffer(b"".join([_PACKED_EVENTS[event] for event in events]), EVENT)
        took_the_offer = taken and view.rules.opening_offer and all(event.action is Action.PASS for event in events)
        phase = AT_THROW if drawn else AT_OFFER if took_the_offer or PASS in view.legal else AT_PICKUP
        return cls(hand, view.upcard, packed, drawn, taken, phase)


def terms_of(view: View, seat: Seat = Seat.YOU) -> info_state.Terms:
    rules = view.rules
    return info_state.Terms(
        target=rules.target,
        score=min(view.scores[seat], rules.target - 1),
        their_score=min(view.scores[not seat], rules.target - 1),
        hand_number=view.hand_number,
        is_dealer=view.dealer is seat,
        knock_limit=view.knock_limit,
        multiplier=view.multiplier,
        gin_bonus=rules.gin_bonus,
        undercut_bonus=rules.undercut_bonus,
        big_gin_bonus=rules.big_gin_bonus,
        tie_is_undercut=rules.tie_is_undercut,
    )


def both_info_states(view: View, turn: Turn) -> Structs:
    """The viewer's, and the opponent's without its hand."""
    info_states = np.zeros(len(Seat), info_state.INFO_STATE)
    info_states[TERMS] = [terms_of(view, seat) for seat in Seat]
    replay_both_seats(info_states, turn.hand, turn.upcard, turn.events, turn.drawn)
    return info_states


def _turn_so_far(view: View) -> tuple[tuple[Event, ...], Cards, Cards]:
    """The events before this turn, and the card that it has drawn or else taken."""
    if view.cards.bit_count() == HAND_SIZE:
        return view.events, 0, 0
    by, action, card = view.events[-1] if view.events else (None, None, None)
    if by is not Seat.YOU or action not in (Action.DRAW, Action.TAKE):
        return view.events, view.cards & -view.cards, 0  # another program's view may leave the draw out
    picked = view.cards & (0 if card is None else 1 << card)
    if action is Action.TAKE and picked:
        return view.events[:-1], 0, picked
    return view.events[:-1], picked or view.cards & -view.cards, 0
