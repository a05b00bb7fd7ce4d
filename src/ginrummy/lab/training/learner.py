"""The networks under training: Master's weights, and the critic that teaches them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.belief import Belief
from ginrummy.bots.master.compiling import Floats
from ginrummy.bots.master.features import FEATURE_WIDTH
from ginrummy.bots.master.mind import CLUES_A_CARD
from ginrummy.bots.master.network import Network, aligned_zeros
from ginrummy.bots.master.stakes import BY_KNOCK, BY_UNDERCUT, ENDINGS_SHAPE, GIN_ONLY, MARGINS
from ginrummy.bots.master.weights import BELIEF_SHAPES, Shapes, Weights, pack_network, scorer_shapes, unpack_network
from ginrummy.lab.training.critic import CRITIC_WIDTH

_PRIOR_HANDS, _PRIOR_MARGIN = 30, 12


def prior_endings() -> Floats:
    """A few imagined hands at every score, so that the table of chances can be solved before any are played."""
    endings = np.zeros(ENDINGS_SHAPE, np.float32)
    endings[:] = _PRIOR_HANDS / 3 / _PRIOR_MARGIN * np.exp(-np.arange(MARGINS) / _PRIOR_MARGIN)
    endings[GIN_ONLY, :, :, BY_KNOCK] = endings[GIN_ONLY, :, :, BY_UNDERCUT] = 0
    return endings


def _random_network(shapes: Shapes, random: np.random.Generator) -> Network:
    """The last layer starts at zero, so that an untrained network has no opinion."""
    layers = tuple(aligned_zeros(*shape) for shape in shapes)
    for layer in layers[:-1]:
        layer[:-1] = random.normal(0, 1 / np.sqrt(len(layer)), layer[:-1].shape)
    return layers


class Learner(NamedTuple):
    weights: Weights
    critic: Network

    @classmethod
    def untrained(cls, seed: int) -> "Learner":
        random = np.random.default_rng(seed)
        belief = Belief(*_random_network(BELIEF_SHAPES, random))
        belief.clues[:] = random.normal(0, 0.5 / np.sqrt(CLUES_A_CARD), belief.clues.shape)
        policy, judge, critic = (
            _random_network(scorer_shapes(inputs), random) for inputs in (FEATURE_WIDTH, FEATURE_WIDTH, CRITIC_WIDTH)
        )
        return cls(Weights(belief, policy, judge, prior_endings()), critic)

    @classmethod
    def unpack(cls, arrays: Mapping[str, NDArray[Any]]) -> "Learner":
        return cls(Weights.unpack(arrays), unpack_network(arrays, "critic", scorer_shapes(CRITIC_WIDTH)))

    def pack(self) -> dict[str, Floats]:
        return self.weights.pack() | pack_network("critic", self.critic)

    @property
    def networks(self) -> dict[str, Network]:
        belief, policy, judge, _ = self.weights
        return {"belief": belief, "policy": policy, "judge": judge, "critic": self.critic}
