"""All that Master has learnt, and its file: plain arrays in a zip, with no pickle."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.belief import CLUE_KINDS, Belief
from ginrummy.bots.master.compiling import Floats
from ginrummy.bots.master.features import FEATURE_WIDTH, HISTORY_WIDTH
from ginrummy.bots.master.lanes import LANES
from ginrummy.bots.master.mind import BELIEF_WIDTHS
from ginrummy.bots.master.network import HIDDEN_WIDTHS, Network, aligned_zeros
from ginrummy.bots.master.stakes import ENDINGS_SHAPE

SHIPPED = Path(__file__).with_name("weights.npz")
Shapes = list[tuple[int, int]]


class WeightsError(ValueError):
    """A file of weights that cannot be used. The message says why, in a line."""


def layer_shapes(*widths: int) -> Shapes:
    return [(inputs + 1, outputs) for inputs, outputs in pairwise(widths)]


def scorer_shapes(inputs: int) -> Shapes:
    return layer_shapes(inputs, *HIDDEN_WIDTHS, LANES)


BELIEF_SHAPES = [(CLUE_KINDS, BELIEF_WIDTHS[0]), *layer_shapes(HISTORY_WIDTH, *BELIEF_WIDTHS)]


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return {name: np.asarray(archive[name]) for name in archive.files}
    except OSError as error:
        raise WeightsError(f"Cannot read {path}: {error.strerror or 'it is damaged'}.") from None
    except (BadZipFile, EOFError, NotImplementedError, ValueError, ZlibError):
        raise WeightsError(f"{path} is damaged, or was not written by ginrummy train.") from None


def checked(arrays: Mapping[str, NDArray[Any]], name: str, shape: tuple[int, ...]) -> Floats:
    array = arrays.get(name)
    if array is None or array.shape != shape or array.dtype != np.float32 or not np.isfinite(array).all():
        raise WeightsError(f"The weights have no usable {name!r}: they are damaged, or from another version.")
    return array


def unpack_network(arrays: Mapping[str, NDArray[Any]], name: str, shapes: Shapes) -> Network:
    layers = tuple(aligned_zeros(*shape) for shape in shapes)
    for depth, layer in enumerate(layers):
        layer[:] = checked(arrays, f"{name}.{depth}", layer.shape)
    return layers


def pack_network(name: str, network: Network) -> dict[str, Floats]:
    return {f"{name}.{depth}": layer for depth, layer in enumerate(network)}


class Weights(NamedTuple):
    belief: Belief
    policy: Network  # scores the shortlisted moves against each other
    judge: Network  # gives any move its payoff, for the coach
    endings: Floats  # how hands end, for the table of match-winning chances

    @classmethod
    def unpack(cls, arrays: Mapping[str, NDArray[Any]]) -> "Weights":
        return cls(
            Belief(*unpack_network(arrays, "belief", BELIEF_SHAPES)),
            unpack_network(arrays, "policy", scorer_shapes(FEATURE_WIDTH)),
            unpack_network(arrays, "judge", scorer_shapes(FEATURE_WIDTH)),
            checked(arrays, "endings", ENDINGS_SHAPE).copy(),
        )

    def pack(self) -> dict[str, Floats]:
        networks = pack_network("belief", self.belief) | pack_network("policy", self.policy)
        return networks | pack_network("judge", self.judge) | {"endings": self.endings}


@cache
def shipped_weights() -> Weights:
    return Weights.unpack(read_arrays(SHIPPED))
