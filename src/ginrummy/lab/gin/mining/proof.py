"""Proving by rollouts that a position has a clear answer, and giving up early where it has none."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.engine.analysis import Option
from ginrummy.games.gin.engine.deep import USUAL_EFFORT, Estimate, Rollouts, estimate
from ginrummy.games.gin.puzzles.puzzle import AS_GOOD, CLEARLY_WORSE, Figures, id_of
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.view import View

MOST_RIGHT = 3
_ROUND, _FEWEST_FOR_A_RIVAL, _MOST_DEALS = 64, 192, 640
_ERRORS_AHEAD = 3
# Of many positions tried, some look clear by luck. So a wrong move must be worse with this many errors to spare.
_SPARE_ERRORS = 2.25
_SPARE_ERRORS_IN_FEW_DEALS = 3.5  # few deals misjudge their own error
_FOR_A_KNOCK = 0.01  # more again, since sampled hands are a little worse than real ones, which flatters a knock
_MOST_ERROR_OF_A_RIGHT_MOVE = 0.004


class Proof(NamedTuple):
    win_chance: float
    right: tuple[Move, ...]
    figures: dict[Move, Figures]
    deals: tuple[int, ...]


def least_cost(best: Option, other: Option) -> float:
    """Of a wrong move."""
    knocks, other_knocks = ((option.then or option.move).action is Action.KNOCK for option in (best, other))
    return CLEARLY_WORSE + _FOR_A_KNOCK * (knocks and not other_knocks)


class Trial:
    """Moves played out in the same deals, each in as many as it needs. The engine cannot deal a stock twice, so a
    move is compared with the best only in the rounds that they played together.
    """

    def __init__(self, view: View, best: Option, salt: int = 0) -> None:
        seed = int(id_of(view), 16) + 2 * salt
        self._sample = engine.hand_sampler(view, seed)
        self._rollouts = Rollouts(engine, view, seed + 1, USUAL_EFFORT.throws)
        self._best, self._equities = best, np.empty(0)
        self._costs: dict[Option, np.ndarray] = {}
        self._own: dict[Option, np.ndarray] = {}

    def play(self, others: Sequence[Option], deals: int = _ROUND) -> None:
        leading, *rows = self._rollouts.play([self._best, *others], self._sample(deals))
        self._equities = np.append(self._equities, leading)
        for option, row in zip(others, rows, strict=True):
            self._costs[option] = np.append(self._costs.get(option, ()), leading - row)
            self._own[option] = np.append(self._own.get(option, ()), row)

    def deals(self, option: Option) -> int:
        return len(self._equities if option is self._best else self._costs.get(option, ()))

    def cost(self, option: Option) -> Estimate:
        return estimate(self._costs[option])

    def chance(self, option: Option) -> Estimate:
        return estimate(self._equities if option is self._best else self._own[option])


def _is_wrong(trial: Trial, best: Option, option: Option) -> bool:
    cost, error = trial.cost(option)
    spare = _SPARE_ERRORS if trial.deals(option) >= _FEWEST_FOR_A_RIVAL else _SPARE_ERRORS_IN_FEW_DEALS
    return cost - spare * error >= least_cost(best, option) and cost >= _ERRORS_AHEAD * error


def _is_as_good(trial: Trial, option: Option) -> bool:
    cost, error = trial.cost(option)
    is_measured = trial.deals(option) >= _FEWEST_FOR_A_RIVAL and error <= _MOST_ERROR_OF_A_RIGHT_MOVE
    return is_measured and abs(cost) <= AS_GOOD


def _is_hopeless(trial: Trial, best: Option, option: Option, *, is_wanted_right: bool) -> bool:
    """Whether more deals are unlikely to put the move where it has to be."""
    (cost, error), deals = trial.cost(option), trial.deals(option)
    last_error = error * sqrt(deals / _MOST_DEALS)
    if deals >= _MOST_DEALS:
        return True
    if is_wanted_right:
        return abs(cost) - error / 2 > AS_GOOD or last_error > _MOST_ERROR_OF_A_RIGHT_MOVE
    return cost + (error - last_error) / 2 < least_cost(best, option) + _SPARE_ERRORS * last_error


def _settle(trial: Trial, best: Option, others: Sequence[Option], right: Sequence[Option]) -> bool:
    running = list(others)
    while running:
        trial.play(running)
        running = [
            option
            for option in running
            if not (_is_as_good(trial, option) if option in right else _is_wrong(trial, best, option))
        ]
        if any(_is_hopeless(trial, best, option, is_wanted_right=option in right) for option in running):
            return False
    return True


def _figures(trial: Trial, best: Option, others: Sequence[Option]) -> Proof:
    """Rollouts may prefer another of the right moves to `best`: costs are then counted from that one."""
    costs = {best: Estimate(0.0, 0.0)} | {option: trial.cost(option) for option in others}
    ranked = sorted(costs, key=lambda option: costs[option].mean)
    least = costs[ranked[0]].mean
    errors = {option: cost.error for option, cost in costs.items()}
    errors[best] = errors[ranked[1] if ranked[0] is best else ranked[0]]
    figures = {
        option.move: Figures(
            *(round(figure, 4) for figure in (costs[option].mean - least, errors[option], trial.chance(option).error))
        )
        for option in ranked
    }
    right = tuple(move for move, each in figures.items() if each.cost < CLEARLY_WORSE)
    return Proof(round(trial.chance(best).mean - least, 4), right, figures, tuple(map(trial.deals, ranked)))


def prove(view: View, right: Sequence[Option], wrong: Sequence[Option]) -> Proof | None:
    """That the `right` moves are alike, and every other clearly worse. Both lists have the likeliest best first."""
    best, *alike = right
    trial, nearest, rest = Trial(view, best), [*alike, *wrong[:2]], wrong[2:]
    if not (_settle(trial, best, nearest, right) and _settle(trial, best, rest, right)):
        return None
    proof = _figures(trial, best, [*alike, *wrong])
    return proof if proof.figures[best.move].cost <= AS_GOOD and _are_alike(proof.figures, proof.right) else None


def _are_alike(figures: Mapping[Move, Figures], moves: Sequence[Move]) -> bool:
    return all(figures[move].cost <= AS_GOOD for move in moves)
