"""From a view to Master's opinion of every legal move."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ginrummy.bots.master import sight
from ginrummy.bots.master.appraisal import EVENT_BITS, THEIRS, appraise
from ginrummy.bots.master.candidates import AT_OFFER, AT_PICKUP, AT_THROW
from ginrummy.bots.master.compiling import Records
from ginrummy.bots.master.features import DEADWOOD_UNIT
from ginrummy.bots.master.mind import new_mind
from ginrummy.bots.master.stakes import Chances, solve_chances
from ginrummy.bots.master.weights import shipped_weights
from ginrummy.rules.card import NAMES, Card, Cards, each
from ginrummy.rules.errors import MalformedError
from ginrummy.rules.house import Rules
from ginrummy.rules.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Event, Move
from ginrummy.rules.seats import Seat
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

ACTION_CODES = {
    Action.DRAW: sight.DRAW,
    Action.TAKE: sight.TAKE,
    Action.PASS: sight.PASS,
    Action.DISCARD: sight.DISCARD,
    Action.KNOCK: sight.KNOCK,
    Action.BIG_GIN: sight.BIG_GIN,
}
_EVENT_CODES = {
    Event(by, action, card): (ACTION_CODES.get(action, sight.KNOCK) + THEIRS * by) << EVENT_BITS | (card or 0)
    for by in Seat
    for action in Action
    for card in (*NAMES, None)
}
_THROWS = {sight.DISCARD: DISCARDS, sight.KNOCK: KNOCKS}
_OTHER_MOVES = {sight.DRAW: DRAW, sight.PASS: PASS, sight.BIG_GIN: BIG_GIN}


class Option(NamedTuple):
    move: Move
    then: Move | None  # the throw that Master would follow a take with
    kept: Cards
    deadwood: int
    meld_outs: Cards  # the unseen cards that would meld with those kept
    gin_outs: Cards
    chance: float  # of winning the match, as the judge has it; meaningless unless the judge was asked


class Analysis(NamedTuple):
    options: list[Option]  # one for each legal move, Master's first
    odds: Records  # the belief, by card
    their_deadwood: float

    @property
    def best(self) -> Option:
        return self.options[0]


class _Desk(threading.local):
    def __init__(self) -> None:
        self.mind, self.sights = new_mind(), np.zeros(1, sight.SIGHT)
        self.terms = self.sights.view(np.int64)[: len(sight.TERMS)]


_desk = _Desk()


@lru_cache(maxsize=16)
def match_chances(rules: Rules) -> Chances:
    return solve_chances(shipped_weights().endings, rules)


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


def _begin_turn(view: View, events: tuple[Event, ...], hand: Cards) -> Callable[[Cards, int, bool], Records]:
    """A function that appraises the turn that began with these events and this hand, in this thread's memory."""
    if view.upcard is None or hand.bit_count() != HAND_SIZE:
        raise MalformedError("The view has no move to make in a hand.")
    rules, upcard, mind = view.rules, view.upcard, _desk.mind
    score, their_score = (min(points, rules.target - 1) for points in view.scores)
    terms = {
        "target": rules.target,
        "score": score,
        "their_score": their_score,
        "hand_number": view.hand_number,
        "is_dealer": view.dealer is Seat.YOU,
        "knock_limit": view.knock_limit,
        "multiplier": view.multiplier,
        "gin_bonus": rules.gin_bonus,
        "undercut_bonus": rules.undercut_bonus,
        "big_gin_bonus": rules.big_gin_bonus,
    }
    _desk.terms[:] = [terms[name] for name in sight.TERMS]
    codes = np.array([_EVENT_CODES[event] for event in events], np.int16)
    chances, weights = match_chances(rules), shipped_weights()

    def ranked_candidates(drawn: Cards, moment: int, judged: bool) -> Records:
        listed = appraise(mind, _desk.sights, chances, weights, hand, upcard, codes, drawn, moment, judged)
        candidates = mind.candidates[:listed]
        return candidates[np.lexsort((-candidates["score"], ~candidates["shortlisted"]))]

    return ranked_candidates


def analyse(view: View, *, judged: bool = False) -> Analysis:
    """Master's opinion of a position in which it is to move."""
    events, drawn, taken = _turn_so_far(view)
    moment = AT_THROW if drawn else AT_OFFER if PASS in view.legal else AT_PICKUP
    ranked = _begin_turn(view, events, view.cards ^ drawn ^ taken)(drawn, moment, judged)
    their_deadwood = float(_desk.mind.shared[0]["their_likely_deadwood"]) * DEADWOOD_UNIT
    return Analysis(_options(ranked, view, has_taken=taken != 0), _desk.mind.odds.copy(), their_deadwood)


def chances_after_drawing(view: View, possible: Cards) -> dict[Card, float]:
    """For each card that the viewer might now draw, the chance of winning the match with Master's throw after it."""
    ranked_candidates = _begin_turn(view, view.events, view.cards)
    return {card: float(ranked_candidates(1 << card, AT_THROW, True)[0]["chance"]) for card in each(possible)}


def _options(ranked: Records, view: View, has_taken: bool) -> list[Option]:
    """A take stands for the best throw that could follow it."""
    options: dict[Move, Option] = {}
    for action, takes, _, card, kept, deadwood, meld_outs, gin_outs, _, chance in ranked.tolist():
        move, then = _move_of(action, card), None
        if takes and not has_taken:
            move, then = TAKE, move
        if move not in options and move in view.legal:
            options[move] = Option(move, then, kept, deadwood, meld_outs, gin_outs, chance)
    if not options:
        raise MalformedError("None of the view's legal moves can be made with its cards.")
    return list(options.values())
