"""From a view to the engine's opinion of every legal move."""

import threading
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import NAMES, Card, Cards, each
from ginrummy.games.compiler.jit import Structs
from ginrummy.games.errors import MalformedError
from ginrummy.games.gin.engine import info_state
from ginrummy.games.gin.engine.candidates import AT_THROW
from ginrummy.games.gin.engine.chance import new_generator
from ginrummy.games.gin.engine.closer_values import Scale, corrections
from ginrummy.games.gin.engine.critic import CRITIC_WIDTH
from ginrummy.games.gin.engine.evaluation import evaluate_turn
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT
from ginrummy.games.gin.engine.hand_sampler import SAMPLER_WIDTH, new_sampler_memory
from ginrummy.games.gin.engine.match_equity import MatchEquities, equity_after, equity_unit, solve_match_equities
from ginrummy.games.gin.engine.network import Network
from ginrummy.games.gin.engine.position import TERMS, Turn, terms_of
from ginrummy.games.gin.engine.sampling import fill_with_hands, knock_results
from ginrummy.games.gin.engine.second_look import Looker, masters_choice, new_looker
from ginrummy.games.gin.engine.weights import (
    CRITIC_KEY,
    SAMPLER_KEY,
    Arrays,
    Weights,
    read_arrays,
    shipped_file,
    unpack_any_size,
)
from ginrummy.games.seats import Seat
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Move
from ginrummy.rules.view import View

_THROWS = {info_state.DISCARD: DISCARDS, info_state.KNOCK: KNOCKS}
_OTHER_MOVES = {info_state.DRAW: DRAW, info_state.PASS: PASS, info_state.BIG_GIN: BIG_GIN}
_RULE_SETS_KEPT = 16
_HANDS_FOR_A_KNOCK = 384


class Option(NamedTuple):
    move: Move
    then: Move | None  # the throw that the policy would follow a take with
    kept: Cards
    deadwood: int
    meld_outs: Cards  # the unseen cards that would meld with those kept
    gin_outs: Cards
    equity: float  # the chance of winning the match; meaningless without `with_equity`
    correction: float = 0.0  # what a second look added to the value net's payoff, which `equity` includes
    # For a knock or a gin, or a take that leads to one, against sampled hands. Also only `with_equity`.
    undercut_chance: float | None = None
    likely_points: float | None = None  # the mean of what it scores when it is not undercut


class Analysis(NamedTuple):
    options: list[Option]  # one for each legal move, Master's choice first
    belief: Structs  # about the opponent's hand, by card
    their_deadwood: float
    equity_unit: float  # what a payoff of 1 is worth

    @property
    def best(self) -> Option:
        return self.options[0]


class RolloutNets(NamedTuple):
    critic: Network
    sampler: Network


class _ThreadMemory(threading.local):
    def __init__(self, weights: Weights) -> None:
        self.workspace, self.info_states = weights.new_workspace(), np.zeros(1, info_state.INFO_STATE)
        self.terms = self.info_states[TERMS]  # a view of those fields
        self.looker: Looker | None = None  # made when it is first needed


class Engine:
    """One file's weights, ready to analyse views on any number of threads."""

    def __init__(self, arrays: Arrays) -> None:
        self.weights, self._arrays = Weights.unpack(arrays), arrays
        self._memory = _ThreadMemory(self.weights)
        self._solve = lru_cache(_RULE_SETS_KEPT)(partial(solve_match_equities, self.weights.endings))

    @property
    def can_sample(self) -> bool:
        """The first Master's file has no hand sampler."""
        return f"{SAMPLER_KEY}.0" in self._arrays

    @cached_property
    def rollout_nets(self) -> RolloutNets:
        sampler = unpack_any_size(self._arrays, SAMPLER_KEY, SAMPLER_WIDTH)
        return RolloutNets(unpack_any_size(self._arrays, CRITIC_KEY, CRITIC_WIDTH), sampler)

    def match_equities(self, rules: Rules) -> MatchEquities:
        return self._solve(rules)

    def new_looker(self) -> Looker:
        return new_looker(*self.rollout_nets)

    def best_move(self, view: View) -> Move:
        """The first of `analyse`'s moves, without the work of listing the rest."""
        _, best = next(self._ranked_options(view, with_equity=False, second_look=True))
        return best.move

    def analyse(self, view: View, *, with_equity: bool = False, second_look: bool = True) -> Analysis:
        """A position in which the viewer is to move. Moves are valued only `with_equity`.

        With `second_look`, moves and knocks are also weighed against sampled hands, which takes some
        milliseconds. Without, it is the networks' opinion alone, and the policy's choice is first.
        """
        indexes, found = zip(*self._ranked_options(view, with_equity, second_look), strict=True)
        options, memory, equities = list(found), self._memory, self._solve(view.rules)
        terms = terms_of(view)
        scale = Scale(float(equity_after(terms, equities, 0)), float(equity_unit(terms, equities)))
        if with_equity and second_look and self.can_sample:
            shifts = corrections(self._looker, memory.workspace, memory.info_states, equities, list(indexes), scale)
            options = [
                option._replace(equity=option.equity + scale.unit * shift, correction=shift)
                for option, shift in zip(options, shifts, strict=True)
            ]
            options = self._with_knocks_tried(options)
        their_deadwood = float(memory.workspace.shared[0]["their_likely_deadwood"]) * DEADWOOD_UNIT
        return Analysis(options, memory.workspace.belief.copy(), their_deadwood, scale.unit)

    def equities_after_drawing(self, view: View, possible: Cards) -> dict[Card, float]:
        """For each card that the viewer might now draw, the match equity of the policy's throw after it."""
        evaluate, equities = (
            self._begin_turn(self._memory, view, Turn.of(view)),
            self._memory.workspace.candidates["equity"],
        )
        return {card: float(equities[evaluate(1 << card, AT_THROW, True)[0]]) for card in each(possible)}

    def hand_sampler(self, view: View, seed: int) -> Callable[[int], NDArray[np.int64]]:
        """A function that gives so many hands that the opponent may hold, each drawn afresh."""
        memory, turn = _ThreadMemory(self.weights), Turn.of(view)
        self._begin_turn(memory, view, turn)(turn.drawn, turn.phase, False)
        return self._sampler_in(memory, seed)

    def warm_up(self, *, with_sampling: bool = False) -> None:
        """Compile or load the kernels that a move needs, and `with_sampling` those that the coach needs."""
        best = self.analyse(MatchState().deal(list(NAMES)).view(Seat.YOU), with_equity=with_sampling).best
        if with_sampling:
            self._tried_against(self._sampler_in(self._memory, seed=0)(1), best)

    @property
    def _looker(self) -> Looker:
        if self._memory.looker is None:
            self._memory.looker = self.new_looker()
        return self._memory.looker

    def _sampler_in(self, memory: _ThreadMemory, seed: int) -> Callable[[int], NDArray[np.int64]]:
        sampler, generator = self.rollout_nets.sampler, new_generator(seed)
        scratch = new_sampler_memory(sampler)

        def sample(count: int) -> NDArray[np.int64]:
            hands = np.empty(count, np.int64)
            fill_with_hands(hands, memory.workspace, memory.info_states, sampler, scratch, generator)
            return hands

        return sample

    def _with_knocks_tried(self, options: list[Option]) -> list[Option]:
        if not any(map(_ends_the_hand, options)):
            return options
        hands = self._sampler_in(self._memory, seed=0)(_HANDS_FOR_A_KNOCK)
        return [self._tried_against(hands, option) if _ends_the_hand(option) else option for option in options]

    def _tried_against(self, hands: NDArray[np.int64], option: Option) -> Option:
        undercuts, points = knock_results(self._memory.info_states, option.kept, hands)
        likely_points = points / max(len(hands) - undercuts, 1)
        return option._replace(undercut_chance=undercuts / len(hands), likely_points=likely_points)

    def _ranked_options(self, view: View, with_equity: bool, second_look: bool) -> Iterator[tuple[int, Option]]:
        turn, memory = Turn.of(view), self._memory
        order = self._begin_turn(memory, view, turn)(turn.drawn, turn.phase, with_equity)
        if second_look and self.can_sample:
            equities = self._solve(view.rules)
            order.insert(0, masters_choice(self._looker, memory.workspace, memory.info_states, equities, len(order)))
        return _options(memory.workspace.candidates, order, view, has_taken=turn.taken != 0)

    def _begin_turn(self, memory: _ThreadMemory, view: View, turn: Turn) -> Callable[[Cards, int, bool], list[int]]:
        """A function that evaluates the turn, given the card drawn in it if any, and ranks its candidates."""
        workspace, info_states, equities = memory.workspace, memory.info_states, self._solve(view.rules)
        memory.terms[0] = terms_of(view)
        hand, upcard, events, *_ = turn

        def ranked_candidates(drawn: Cards, phase: int, with_equity: bool) -> list[int]:
            listed = evaluate_turn(
                workspace, info_states, equities, self.weights, hand, upcard, events, drawn, phase, with_equity
            )
            candidates = workspace.candidates[:listed]
            order: list[int] = np.lexsort((-candidates["score"], ~candidates["shortlisted"])).tolist()
            return order

        return ranked_candidates


@cache
def shipped_engine(weights_name: str) -> Engine:
    """The engine with a file of weights from `trained/`, such as "master-1"."""
    return Engine(read_arrays(shipped_file(weights_name)))


def _ends_the_hand(option: Option) -> bool:
    return (option.then or option.move).action in (Action.KNOCK, Action.BIG_GIN)


def _move_of(action: int, card: Card) -> Move:
    return _THROWS[action][card] if action in _THROWS else _OTHER_MOVES[action]


def _options(candidates: Structs, order: list[int], view: View, has_taken: bool) -> Iterator[tuple[int, Option]]:
    """Each with the index of its candidate. A take stands for the best throw that could follow it."""
    found: set[Move] = set()
    for index in order:
        action, takes, card, kept, deadwood, meld_outs, gin_outs, equity, *_ = candidates[index].item()
        move, then = _move_of(action, card), None
        if takes and not has_taken:
            move, then = TAKE, move
        if move not in found and move in view.legal:
            found.add(move)
            yield index, Option(move, then, kept, deadwood, meld_outs, gin_outs, equity)
    if not found:
        raise MalformedError("None of the view's legal moves can be made with its cards.")
