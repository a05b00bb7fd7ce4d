"""The networks under training: Master's weights, and the critic that teaches them."""

from typing import NamedTuple

import numpy as np

from ginrummy.engine.compiler.jit import Floats
from ginrummy.engine.features.layout import FEATURE_WIDTH
from ginrummy.engine.match_equity import BY_KNOCK, BY_UNDERCUT, ENDINGS_SHAPE, GIN_ONLY, MARGINS
from ginrummy.engine.network import Network, aligned_zeros
from ginrummy.engine.opponent_model import BeliefNet
from ginrummy.engine.weights import (
    BELIEF_KEY,
    POLICY_KEY,
    VALUE_KEY,
    Arrays,
    Shapes,
    Weights,
    belief_shapes,
    pack_network,
    scorer_shapes,
    unpack_network,
)
from ginrummy.engine.workspace import TOKENS_A_CARD
from ginrummy.lab.training.critic import CRITIC_WIDTH

CRITIC_KEY = "critic"
# The size of the networks that training makes. Play takes any size, from the file.
_HIDDEN_WIDTHS = (192, 96, 64)
_SHAPES = {
    BELIEF_KEY: belief_shapes(embedding_width=96, hidden_width=64),
    POLICY_KEY: scorer_shapes(FEATURE_WIDTH, _HIDDEN_WIDTHS),
    VALUE_KEY: scorer_shapes(FEATURE_WIDTH, _HIDDEN_WIDTHS),
    CRITIC_KEY: scorer_shapes(CRITIC_WIDTH, _HIDDEN_WIDTHS),
}
_PRIOR_HANDS, _PRIOR_MARGIN = 30, 12


def prior_endings() -> Floats:
    """A few imagined hands at every score, so that the match equity table can be solved before any are played."""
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
        belief_net = BeliefNet(*_random_network(_SHAPES[BELIEF_KEY], random))
        belief_net.embeddings[:] = random.normal(0, 0.5 / np.sqrt(TOKENS_A_CARD), belief_net.embeddings.shape)
        policy, value_net, critic = (
            _random_network(_SHAPES[key], random) for key in (POLICY_KEY, VALUE_KEY, CRITIC_KEY)
        )
        return cls(Weights(belief_net, policy, value_net, prior_endings()), critic)

    @classmethod
    def unpack(cls, arrays: Arrays) -> "Learner":
        """Networks of another size are refused."""
        networks = {key: unpack_network(arrays, key, shapes) for key, shapes in _SHAPES.items()}
        return cls(Weights.unpack(arrays), networks[CRITIC_KEY])

    def pack(self) -> dict[str, Floats]:
        return self.weights.pack() | pack_network(CRITIC_KEY, self.critic)

    @property
    def networks(self) -> dict[str, Network]:
        belief_net, policy, value_net, _ = self.weights
        return {BELIEF_KEY: belief_net, POLICY_KEY: policy, VALUE_KEY: value_net, CRITIC_KEY: self.critic}
