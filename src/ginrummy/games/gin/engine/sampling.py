"""The kernels that sample the opponent's hand in a turn just evaluated, and settle a knock against those hands."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import Cards
from ginrummy.games.compiler.jit import Structs, kernel
from ginrummy.games.gin.engine.hand_sampler import BATCH, SamplerMemory, sample_hands
from ginrummy.games.gin.engine.match_equity import BY_UNDERCUT
from ginrummy.games.gin.engine.network import Network
from ginrummy.games.gin.engine.simulator.showdown import settle_knock
from ginrummy.games.gin.engine.workspace import Workspace


@kernel
def fill_with_hands(
    hands: NDArray[np.int64],
    workspace: Workspace,
    info_states: Structs,
    sampler: Network,
    memory: SamplerMemory,
    generators: Structs,
) -> None:
    for start in range(0, len(hands), BATCH):
        sample_hands(hands[start : start + BATCH], workspace, info_states[0], sampler, memory, generators[0])


@kernel
def knock_results(info_states: Structs, kept: Cards, hands: NDArray[np.int64]) -> tuple[int, int]:
    """How many of these hands undercut the knock, and the points that it scores against all the rest."""
    undercuts = total = 0
    for theirs in hands:
        outcome, _, points = settle_knock(info_states[0], kept, theirs)
        undercuts += outcome == BY_UNDERCUT
        total += max(points, 0) * info_states[0].multiplier
    return undercuts, total
