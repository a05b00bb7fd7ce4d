"""The forward pass of a small network, with every sum in a fixed order.

A layer is one matrix: a row for each input, and the bias as the last row. Its width is a multiple of `VECTOR_WIDTH`.
"""

from typing import Any, TypeAlias

import numpy as np

from ginrummy.games.compiler.jit import Floats, jitable
from ginrummy.games.gin.engine.simd import (
    VECTOR_WIDTH,
    Vector,
    append_set_bits,
    broadcast,
    index_list,
    load,
    maximum,
    nonzero_bits,
    store,
)

Network: TypeAlias = tuple[Floats, ...]

BLOCK = 4  # rows that share one pass over the weights; buffers have room for a whole last block
RELU, LINEAR = 0.0, -np.inf
DEPTH = 4  # layers in every network but the belief net
_CACHE_LINE = 64


def aligned_zeros(rows: int, columns: int) -> Floats:
    """A matrix that starts on a cache line, so that no vector load straddles two. One may run past its end."""
    spare = np.zeros(rows * columns + _CACHE_LINE + VECTOR_WIDTH, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + rows * columns].reshape(rows, columns)


@jitable
def copy_row(source: Floats, source_row: int, target: Floats, target_row: int, columns: int) -> None:
    origin, copy = source[source_row], target[target_row]
    for column in range(columns):
        copy[column] = origin[column]


@jitable
def list_active(inputs: Floats, rows: range, sources: range, active: Any) -> int:
    """List the sources that are not zero in all these rows, and return their number."""
    count = 0
    for start in range(sources.start, sources.stop, VECTOR_WIDTH):
        found = 0
        for row in rows:
            found |= nonzero_bits(load(inputs, row, start))
        found &= (1 << min(sources.stop - start, VECTOR_WIDTH)) - 1
        count = append_set_bits(active, count, found, start)
    return count


@jitable
def _add_sources(
    inputs: Floats, rows: int, layer: Floats, sources: range, start: Floats, outputs: Floats, floor: float
) -> None:
    """The last row of `start`, plus these sources' terms. Most are zero, and leaving those out changes no sum."""
    least, active = broadcast(floor), index_list()
    for row in range(0, rows, BLOCK):
        count = list_active(inputs, range(row, min(row + BLOCK, rows)), sources, active)
        is_half_block = rows - row <= BLOCK // 2
        for column in range(0, layer.shape[1], VECTOR_WIDTH):
            first = second = third = fourth = load(start, len(start) - 1, column)
            for index in range(count):
                source = active[index]
                weights = load(layer, source, column)
                first = first + weights * broadcast(inputs[row, source])
                second = second + weights * broadcast(inputs[row + 1, source])
                if not is_half_block:
                    third = third + weights * broadcast(inputs[row + 2, source])
                    fourth = fourth + weights * broadcast(inputs[row + 3, source])
            store(outputs, row, column, maximum(first, least))
            store(outputs, row + 1, column, maximum(second, least))
            store(outputs, row + 2, column, maximum(third, least))
            store(outputs, row + 3, column, maximum(fourth, least))


@jitable
def dense(inputs: Floats, rows: int, layer: Floats, outputs: Floats, floor: float) -> None:
    """One layer for the first `rows` rows. Columns of `inputs` past those that the layer knows are ignored."""
    _add_sources(inputs, rows, layer, range(len(layer) - 1), layer, outputs, floor)


@jitable
def _upper_layers(network: Network, rows: int, activations: Network) -> None:
    for depth in range(1, len(network)):
        floor = LINEAR if depth == len(network) - 1 else RELU
        dense(activations[depth - 1], rows, network[depth], activations[depth], floor)


@jitable
def forward(network: Network, inputs: Floats, rows: int, activations: Network) -> None:
    """Fill one matrix of `activations` for each layer. The outputs are the last."""
    dense(inputs, rows, network[0], activations[0], RELU)
    _upper_layers(network, rows, activations)


@jitable
def forward_alike(network: Network, inputs: Floats, rows: int, alike: int, sums: Floats, activations: Network) -> None:
    """As `forward`, where every row's first `alike` columns are the first row's. They are summed once, in `sums`."""
    layer = network[0]
    _add_sources(inputs, 1, layer, range(alike), layer, sums, LINEAR)
    _add_sources(inputs, rows, layer, range(alike, len(layer) - 1), sums[:1], activations[0], RELU)
    _upper_layers(network, rows, activations)


@jitable
def sigmoid(logits: Vector) -> Vector:
    """Nearly the logistic function, with (1 − x/16)^16 for the exponential, whose last bit differs between systems."""
    one = broadcast(1.0)
    odds_against = maximum(one + logits * broadcast(-1 / 16), broadcast(0.0))
    for _ in range(4):
        odds_against = odds_against * odds_against
    return one / (one + odds_against)
