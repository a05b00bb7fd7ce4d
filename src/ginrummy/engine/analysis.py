"""From a view to the engine's opinion of every legal move. This is where Python's values become the kernels' arrays."""

import threading
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from ginrummy.engine import info_state
from ginrummy.engine.candidates import AT_OFFER, AT_PICKUP, AT_THROW
from ginrummy.engine.compiler.jit import Structs
from ginrummy.engine.evaluation import EVENT, evaluate_turn
from ginrummy.engine.features.layout import DEADWOOD_UNIT
from ginrummy.engine.match_equity import MatchEquities, solve_match_equities
from ginrummy.engine.weights import Weights, read_arrays, shipped_file
from ginrummy.rules.card import NAMES, Card, Cards, each
from ginrummy.rules.errors import MalformedError
from ginrummy.rules.house import Rules
from ginrummy.rules.match import Match
from ginrummy.rules.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Event, Move
from ginrummy.rules.seats import Seat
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
# Packed ahead, so that a hand's events become an array in one join. A missing card must still be safe as an index.
_PACKED_EVENTS = {
    Event(by, action, card): np.array(
        (by is Seat.OPPONENT, ACTION_CODES.get(action, info_state.KNOCK), card or 0), EVENT
    ).tobytes()
    for by in Seat
    for action in Action
    for card in (*NAMES, None)
}
_THROWS = {info_state.DISCARD: DISCARDS, info_state.KNOCK: KNOCKS}
_OTHER_MOVES = {info_state.DRAW: DRAW, info_state.PASS: PASS, info_state.BIG_GIN: BIG_GIN}
_RULE_SETS_KEPT = 16


class Option(NamedTuple):
    move: Move
    then: Move | None  # the throw that the policy would follow a take with
    kept: Cards
    deadwood: int
    meld_outs: Cards  # the unseen cards that would meld with those kept
    gin_outs: Cards
    equity: float  # the chance of winning the match, by the value net; meaningless without `with_equity`


class Analysis(NamedTuple):
    options: list[Option]  # one for each legal move, the policy's choice first
    belief: Structs  # about the opponent's hand, by card
    their_deadwood: float

    @property
    def best(self) -> Option:
        return self.options[0]


class _ThreadMemory(threading.local):
    def __init__(self, weights: Weights) -> None:
        self.workspace, self.info_states = weights.new_workspace(), np.zeros(1, info_state.INFO_STATE)
        self.terms = self.info_states[list(info_state.Terms._fields)]  # a view of those fields


class Engine:
    """One set of weights, ready to analyse views on any number of threads."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self._memory = weights, _ThreadMemory(weights)
        self._solve = lru_cache(_RULE_SETS_KEPT)(partial(solve_match_equities, weights.endings))

    def match_equities(self, rules: Rules) -> MatchEquities:
        return self._solve(rules)

    def best_move(self, view: View) -> Move:
        """The first of `analyse`'s moves, without the work of listing the rest."""
        return next(self._ranked_options(view, with_equity=False)).move

    def analyse(self, view: View, *, with_equity: bool = False) -> Analysis:
        """A position in which the viewer is to move. The value net is run only `with_equity`."""
        options, workspace = list(self._ranked_options(view, with_equity)), self._memory.workspace
        their_deadwood = float(workspace.shared[0]["their_likely_deadwood"]) * DEADWOOD_UNIT
        return Analysis(options, workspace.belief.copy(), their_deadwood)

    def equities_after_drawing(self, view: View, possible: Cards) -> dict[Card, float]:
        """For each card that the viewer might now draw, the match equity of the policy's throw after it."""
        ranked_candidates = self._begin_turn(view, view.events, view.cards)
        return {card: float(ranked_candidates(1 << card, AT_THROW, True)[0]["equity"]) for card in each(possible)}

    def warm_up(self) -> None:
        """Compile or load every kernel that an analysis needs."""
        self.analyse(Match().deal(list(NAMES)).view(Seat.YOU), with_equity=True)

    def _ranked_options(self, view: View, with_equity: bool) -> Iterator[Option]:
        events, drawn, taken = _turn_so_far(view)
        phase = AT_THROW if drawn else AT_OFFER if PASS in view.legal else AT_PICKUP
        ranked = self._begin_turn(view, events, view.cards ^ drawn ^ taken)(drawn, phase, with_equity)
        return _options(ranked, view, has_taken=taken != 0)

    def _begin_turn(self, view: View, events: tuple[Event, ...], hand: Cards) -> Callable[[Cards, int, bool], Structs]:
        """A function that evaluates the turn that began with these events and this hand, in this thread's memory."""
        if view.upcard is None or hand.bit_count() != HAND_SIZE:
            raise MalformedError("The view has no move to make in a hand.")
        memory, upcard, equities = self._memory, view.upcard, self._solve(view.rules)
        workspace, info_states = memory.workspace, memory.info_states
        memory.terms[0] = _terms_of(view)
        packed = np.frombuffer(b"".join([_PACKED_EVENTS[event] for event in events]), EVENT)

        def ranked_candidates(drawn: Cards, phase: int, with_equity: bool) -> Structs:
            listed = evaluate_turn(
                workspace, info_states, equities, self.weights, hand, upcard, packed, drawn, phase, with_equity
            )
            candidates = workspace.candidates[:listed]
            return candidates[np.lexsort((-candidates["score"], ~candidates["shortlisted"]))]

        return ranked_candidates


@cache
def shipped_engine(weights_name: str) -> Engine:
    """The engine with a file of weights from `trained/`, such as "master-1"."""
    return Engine(Weights.unpack(read_arrays(shipped_file(weights_name))))


def _terms_of(view: View) -> info_state.Terms:
    rules = view.rules
    score, their_score = (min(points, rules.target - 1) for points in view.scores)
    return info_state.Terms(
        target=rules.target,
        score=score,
        their_score=their_score,
        hand_number=view.hand_number,
        is_dealer=view.dealer is Seat.YOU,
        knock_limit=view.knock_limit,
        multiplier=view.multiplier,
        gin_bonus=rules.gin_bonus,
        undercut_bonus=rules.undercut_bonus,
        big_gin_bonus=rules.big_gin_bonus,
    )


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


def _move_of(action: int, card: Card) -> Move:
    return _THROWS[action][card] if action in _THROWS else _OTHER_MOVES[action]


def _options(ranked: Structs, view: View, has_taken: bool) -> Iterator[Option]:
    """A take stands for the best throw that could follow it."""
    found: set[Move] = set()
    for action, takes, card, kept, deadwood, meld_outs, gin_outs, equity, *_ in ranked.tolist():
        move, then = _move_of(action, card), None
        if takes and not has_taken:
            move, then = TAKE, move
        if move not in found and move in view.legal:
            found.add(move)
            yield Option(move, then, kept, deadwood, meld_outs, gin_outs, equity)
    if not found:
        raise MalformedError("None of the view's legal moves can be made with its cards.")
