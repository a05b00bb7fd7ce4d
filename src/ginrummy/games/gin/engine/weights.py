"""All that a Master has learnt, and its file: plain arrays in a zip, with no pickle."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Floats
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH, HISTORY_WIDTH, SUMMARY_WIDTH
from ginrummy.games.gin.engine.match_equity import ENDINGS_SHAPE
from ginrummy.games.gin.engine.network import DEPTH, Network, aligned_zeros
from ginrummy.games.gin.engine.opponent_model import TOKEN_KINDS, BeliefNet
from ginrummy.games.gin.engine.simd import MOST_INDEXES, VECTOR_WIDTH
from ginrummy.games.gin.engine.workspace import Workspace, new_workspace

Arrays: TypeAlias = Mapping[str, NDArray[Any]]
Shapes: TypeAlias = list[tuple[int, int]]

# What each network is called in files of weights and checkpoints, which must stay readable.
BELIEF_KEY, POLICY_KEY, VALUE_KEY = "belief", "policy", "judge"
DEADWOOD_KEY, CRITIC_KEY, SAMPLER_KEY = "deadwood", "critic", "sampler"


class WeightsError(ValueError):
    """A file of weights that cannot be used. The message says why, in a line."""


def _layer_shapes(*widths: int) -> Shapes:
    return [(inputs + 1, outputs) for inputs, outputs in pairwise(widths)]  # the extra row is the bias


def network_shapes(inputs: int, hidden_widths: Sequence[int]) -> Shapes:
    return _layer_shapes(inputs, *hidden_widths, VECTOR_WIDTH)


def belief_shapes(embedding_width: int, hidden_width: int) -> Shapes:
    return [(TOKEN_KINDS, embedding_width), *_layer_shapes(HISTORY_WIDTH, embedding_width, hidden_width, VECTOR_WIDTH)]


def shipped_file(name: str) -> Path:
    return Path(__file__).with_name("trained") / f"{name}.npz"


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return {name: np.asarray(archive[name]) for name in archive.files}
    except OSError as error:
        raise WeightsError(f"Cannot read {path}: {error.strerror or 'it is damaged'}.") from None
    except (BadZipFile, EOFError, NotImplementedError, ValueError, ZlibError):
        raise WeightsError(f"{path} is damaged, or was not written by ginrummy train.") from None


def _unusable(name: str) -> WeightsError:
    return WeightsError(f"The weights have no usable {name!r}: they are damaged, or from another version.")


def checked(arrays: Arrays, name: str, shape: tuple[int, ...]) -> Floats:
    array = arrays.get(name)
    if array is None or array.shape != shape or array.dtype != np.float32 or not np.isfinite(array).all():
        raise _unusable(name)
    return array


def _stored_width(arrays: Arrays, name: str) -> int:
    """Kernels check no bounds, and write a whole vector at a time."""
    layer = arrays.get(name)
    if (
        layer is None
        or layer.ndim != 2
        or not layer.size
        or layer.shape[1] % VECTOR_WIDTH
        or layer.shape[1] > MOST_INDEXES
    ):
        raise _unusable(name)
    return int(layer.shape[1])


def unpack_network(arrays: Arrays, name: str, shapes: Shapes) -> Network:
    layers = tuple(aligned_zeros(*shape) for shape in shapes)
    for depth, layer in enumerate(layers):
        layer[:] = checked(arrays, f"{name}.{depth}", layer.shape)
    return layers


def unpack_any_size(arrays: Arrays, name: str, features: int) -> Network:
    """Its widths are the file's, and it may know only the first of today's features."""
    hidden_widths = [_stored_width(arrays, f"{name}.{depth}") for depth in range(DEPTH - 1)]
    inputs = min(len(arrays[f"{name}.0"]) - 1, features)
    return unpack_network(arrays, name, network_shapes(inputs, hidden_widths))


def _unpack_deadwood_net(arrays: Arrays) -> Network:
    """The first Master has none, and knows none of the features that come from it."""
    if f"{DEADWOOD_KEY}.0" in arrays:
        return unpack_any_size(arrays, DEADWOOD_KEY, SUMMARY_WIDTH)
    return tuple(aligned_zeros(*shape) for shape in network_shapes(0, [VECTOR_WIDTH] * (DEPTH - 1)))


def _unpack_belief_net(arrays: Arrays) -> BeliefNet:
    widths = (
        _stored_width(arrays, f"{BELIEF_KEY}.{BeliefNet._fields.index(part)}") for part in ("embeddings", "hidden")
    )
    return BeliefNet(*unpack_network(arrays, BELIEF_KEY, belief_shapes(*widths)))


def pack_network(name: str, network: Network) -> dict[str, Floats]:
    return {f"{name}.{depth}": layer for depth, layer in enumerate(network)}


class Weights(NamedTuple):
    belief_net: BeliefNet
    deadwood_net: Network
    policy: Network  # scores the shortlisted moves against each other
    value_net: Network  # gives any move its payoff, for the coach
    endings: Floats  # how hands end, for the match equity table

    @classmethod
    def unpack(cls, arrays: Arrays) -> "Weights":
        return cls(
            _unpack_belief_net(arrays),
            _unpack_deadwood_net(arrays),
            unpack_any_size(arrays, POLICY_KEY, FEATURE_WIDTH),
            unpack_any_size(arrays, VALUE_KEY, FEATURE_WIDTH),
            checked(arrays, "endings", ENDINGS_SHAPE).copy(),
        )

    def pack(self) -> dict[str, Floats]:
        networks = pack_network(BELIEF_KEY, self.belief_net) | pack_network(DEADWOOD_KEY, self.deadwood_net)
        networks |= pack_network(POLICY_KEY, self.policy) | pack_network(VALUE_KEY, self.value_net)
        return networks | {"endings": self.endings}

    def new_workspace(self) -> Workspace:
        return new_workspace([self.deadwood_net, self.policy, self.value_net], [self.belief_net])
