"""The coach's second look: the value net's payoffs, corrected by the critic's over as many hands as they need."""

from math import fsum, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Structs
from ginrummy.games.gin.engine.hand_sampler import BATCH
from ginrummy.games.gin.engine.match_equity import MatchEquities
from ginrummy.games.gin.engine.second_look import Looker, trust_in, weigh_another_batch
from ginrummy.games.gin.engine.workspace import Workspace

_FEWEST_HANDS, _MOST_HANDS = 2 * BATCH, 8 * BATCH
_ERROR_SOUGHT = 0.006  # in match equity, of the costs of the next-best moves
_NEXT_BEST = 2
_HOPELESS = 0.45  # a move this far behind, in payoff, is a blunder whatever a look would show


class Scale(NamedTuple):
    """A payoff is worth `level + unit * payoff` in match equity."""

    level: float
    unit: float


def _mean(sample: NDArray[np.float64]) -> float:
    """With an exact sum, which no processor's way of adding can change."""
    return fsum(sample.tolist()) / len(sample)


def _error_of_mean(sample: NDArray[np.float64]) -> float:
    return sqrt(_mean((sample - _mean(sample)) ** 2) / len(sample))


def corrections(
    looker: Looker, workspace: Workspace, info_states: Structs, equities: MatchEquities, moves: list[int], scale: Scale
) -> list[float]:
    """What to add to the payoff of each of these candidates, of which the first is Master's choice."""
    payoffs = {index: (float(workspace.candidates["equity"][index]) - scale.level) / scale.unit for index in moves}
    best = moves[0]
    rivals = [index for index in moves[1:] if payoffs[best] - payoffs[index] < _HOPELESS]
    weighed = [best, *sorted(rivals, key=lambda index: -payoffs[index])]
    looker.looks["is_weighed"] = False
    looker.looks["is_weighed"][weighed] = True
    looker.generators["state"] = info_states["hand"]
    found = np.empty((len(weighed), 0))

    def is_clear() -> bool:
        errors = (_error_of_mean(found[0] - rival) for rival in found[1 : 1 + _NEXT_BEST])
        return all(scale.unit * error <= _ERROR_SOUGHT for error in errors)

    while (hands := found.shape[1]) < _FEWEST_HANDS or (hands < _MOST_HANDS and not is_clear()):
        weigh_another_batch(looker, workspace, info_states, equities, max(weighed) + 1)
        found = np.hstack([found, looker.payoffs[weighed]])
    shifts = {index: trust_in(hands) * (_mean(row) - payoffs[index]) for index, row in zip(weighed, found, strict=True)}
    return [shifts.get(index, shifts[best]) for index in moves]
