"""The networks under training: Master's weights, the critic that teaches them, and the hand sampler."""

from typing import NamedTuple

import numpy as np

from ginrummy.games.compiler.jit import Floats
from ginrummy.games.gin.engine.critic import CRITIC_WIDTH
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH, SUMMARY_WIDTH
from ginrummy.games.gin.engine.hand_sampler import SAMPLER_WIDTH
from ginrummy.games.gin.engine.match_equity import BY_KNOCK, BY_UNDERCUT, ENDINGS_SHAPE, GIN_ONLY, MARGINS
from ginrummy.games.gin.engine.network import Network, aligned_zeros
from ginrummy.games.gin.engine.weights import (
    BELIEF_KEY,
    CRITIC_KEY,
    DEADWOOD_KEY,
    POLICY_KEY,
    SAMPLER_KEY,
    VALUE_KEY,
    Arrays,
    Shapes,
    Weights,
    WeightsError,
    belief_shapes,
    network_shapes,
    pack_network,
    unpack_any_size,
    unpack_network,
)
from ginrummy.games.gin.engine.workspace import TOKENS_A_CARD

# The size of the networks that training makes. Play takes any size, from the file.
_HIDDEN_WIDTHS = (256, 128, 96)
_SHAPES = {
    BELIEF_KEY: belief_shapes(embedding_width=128, hidden_width=64),
    DEADWOOD_KEY: network_shapes(SUMMARY_WIDTH, (128, 96, 64)),
    POLICY_KEY: network_shapes(FEATURE_WIDTH, _HIDDEN_WIDTHS),
    VALUE_KEY: network_shapes(FEATURE_WIDTH, _HIDDEN_WIDTHS),
    CRITIC_KEY: network_shapes(CRITIC_WIDTH, _HIDDEN_WIDTHS),
    SAMPLER_KEY: network_shapes(SAMPLER_WIDTH, (160, 96, 64)),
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


def _graft(name: str, trained: Floats, layer: Floats, *, has_bias: bool = True) -> None:
    """Put a trained layer in the corner of a new one. Its units ignore the new inputs, and so act as before."""
    inputs, units = len(trained) - has_bias, trained.shape[1]
    if len(trained) > len(layer) or units > layer.shape[1]:
        raise WeightsError(f"The weights' {name!r} is larger than the networks that training makes.")
    layer[:, :units] = 0
    layer[:inputs, :units] = trained[:inputs]
    if has_bias:
        layer[-1, :units] = trained[-1]


def _critic_of(arrays: Arrays, weights: Weights) -> Network:
    """Its own inputs follow the policy's, so those that the policy has since gained go in between."""
    first, *upper = unpack_any_size(arrays, CRITIC_KEY, CRITIC_WIDTH)
    known = len(weights.policy[0]) - 1
    return np.insert(first, [known] * (FEATURE_WIDTH - known), 0, axis=0), *upper


class Learner(NamedTuple):
    weights: Weights
    critic: Network
    sampler: Network

    @classmethod
    def untrained(cls, seed: int) -> "Learner":
        random = np.random.default_rng(seed)
        arrays = {"endings": prior_endings()}
        for key, shapes in _SHAPES.items():
            arrays |= pack_network(key, _random_network(shapes, random))
        embeddings = arrays[f"{BELIEF_KEY}.0"]
        embeddings[:] = random.normal(0, 0.5 / np.sqrt(TOKENS_A_CARD), embeddings.shape)
        critic, sampler = (unpack_network(arrays, key, _SHAPES[key]) for key in (CRITIC_KEY, SAMPLER_KEY))
        return cls(Weights.unpack(arrays), critic, sampler)

    @classmethod
    def unpack(cls, arrays: Arrays) -> "Learner":
        """Smaller networks, such as the first Master's, are grown to today's size and play as they did."""
        learner, weights = cls.untrained(0), Weights.unpack(arrays)
        trained = {
            BELIEF_KEY: weights.belief_net,
            POLICY_KEY: weights.policy,
            VALUE_KEY: weights.value_net,
            CRITIC_KEY: _critic_of(arrays, weights),
        }
        for key, features in ((DEADWOOD_KEY, SUMMARY_WIDTH), (SAMPLER_KEY, SAMPLER_WIDTH)):
            if f"{key}.0" in arrays:
                trained[key] = unpack_any_size(arrays, key, features)
        for key, network in trained.items():
            for depth, (old, new) in enumerate(zip(network, learner.networks[key], strict=True)):
                _graft(f"{key}.{depth}", old, new, has_bias=old is not weights.belief_net.embeddings)
        learner.weights.endings[:] = weights.endings
        return learner

    def pack(self) -> dict[str, Floats]:
        return self.weights.pack() | pack_network(CRITIC_KEY, self.critic) | pack_network(SAMPLER_KEY, self.sampler)

    @property
    def networks(self) -> dict[str, Network]:
        belief_net, deadwood_net, policy, value_net, _ = self.weights
        playing = {BELIEF_KEY: belief_net, DEADWOOD_KEY: deadwood_net, POLICY_KEY: policy, VALUE_KEY: value_net}
        return playing | {CRITIC_KEY: self.critic, SAMPLER_KEY: self.sampler}
