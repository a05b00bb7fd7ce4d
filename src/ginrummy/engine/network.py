"""The forward pass of a small network, with every sum in a fixed order.

A layer is one matrix: a row for each input, and the bias as the last row. Its width is a multiple of `VECTOR_WIDTH`.
"""

from typing import TypeAlias

import numpy as np

from ginrummy.engine.compiler.jit import Floats, jitable
from ginrummy.engine.simd import VECTOR_WIDTH, Vector, broadcast, load, maximum, store

Network: TypeAlias = tuple[Floats, ...]

BLOCK = 4  # rows that share one pass over the weights; buffers have room for a whole last block
RELU, LINEAR = 0.0, -np.inf
SCORER_DEPTH = 4  # layers in a network that gives each candidate a number: the policy, the value net or the critic
_CACHE_LINE = 64


def aligned_zeros(rows: int, columns: int) -> Floats:
    """A matrix that starts on a cache line, so that no vector load straddles two."""
    spare = np.zeros(rows * columns + _CACHE_LINE, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + rows * columns].reshape(rows, columns)


@jitable
def dense(inputs: Floats, rows: int, layer: Floats, outputs: Floats, floor: float) -> None:
    """One layer for the first `rows` rows. Columns of `inputs` past those that the layer knows are ignored."""
    bias_row, least = len(layer) - 1, broadcast(floor)
    for column in range(0, layer.shape[1], VECTOR_WIDTH):
        for row in range(0, rows, BLOCK):
            first = second = third = fourth = load(layer, bias_row, column)
            for signed_source in range(bias_row):
                source = np.uint64(signed_source)  # spares a check for negative indexes
                weights = load(layer, signed_source, column)
                first = first + weights * broadcast(inputs[row, source])
                second = second + weights * broadcast(inputs[row + 1, source])
                third = third + weights * broadcast(inputs[row + 2, source])
                fourth = fourth + weights * broadcast(inputs[row + 3, source])
            store(outputs, row, column, maximum(first, least))
            store(outputs, row + 1, column, maximum(second, least))
            store(outputs, row + 2, column, maximum(third, least))
            store(outputs, row + 3, column, maximum(fourth, least))


@jitable
def forward(network: Network, inputs: Floats, rows: int, activations: Network) -> None:
    """Fill one matrix of `activations` for each layer. The outputs are column 0 of the last."""
    for depth in range(len(network)):
        floor = LINEAR if depth == len(network) - 1 else RELU
        dense(activations[depth - 1] if depth else inputs, rows, network[depth], activations[depth], floor)


@jitable
def sigmoid(logits: Vector) -> Vector:
    """Nearly the logistic function, with (1 − x/16)^16 for the exponential, whose last bit differs between systems."""
    one = broadcast(1.0)
    odds_against = maximum(one + logits * broadcast(-1 / 16), broadcast(0.0))
    for _ in range(4):
        odds_against = odds_against * odds_against
    return one / (one + odds_against)
