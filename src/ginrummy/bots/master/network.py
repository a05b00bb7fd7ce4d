"""The forward pass of a small network, with every sum in a fixed order.

A layer is one matrix: a row for each input, and the bias as the last row. Its width is a multiple of `LANES`.
"""

from typing import TypeAlias

import numpy as np

from ginrummy.bots.master.compiling import Floats, jitable
from ginrummy.bots.master.lanes import LANES, Lanes, larger, load, spread, store

Network: TypeAlias = tuple[Floats, ...]

BLOCK = 4  # rows that share one pass over the weights; buffers have room for a whole last block
RECTIFIED, LINEAR = 0.0, -np.inf
HIDDEN_WIDTHS = (192, 96, 64)
SCORER_DEPTH = len(HIDDEN_WIDTHS) + 1
_CACHE_LINE = 64


def aligned_zeros(rows: int, columns: int) -> Floats:
    """A matrix that starts on a cache line, so that no vector load straddles two."""
    spare = np.zeros(rows * columns + _CACHE_LINE, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + rows * columns].reshape(rows, columns)


@jitable
def dense(inputs: Floats, rows: int, layer: Floats, outputs: Floats, floor: float) -> None:
    """One layer for the first `rows` rows. Columns of `inputs` past those that the layer knows are ignored."""
    bias_row, least = len(layer) - 1, spread(floor)
    for column in range(0, layer.shape[1], LANES):
        for row in range(0, rows, BLOCK):
            first = second = third = fourth = load(layer, bias_row, column)
            for signed_source in range(bias_row):
                source = np.uint64(signed_source)  # spares a check for negative indexes
                weights = load(layer, signed_source, column)
                first = first + weights * spread(inputs[row, source])
                second = second + weights * spread(inputs[row + 1, source])
                third = third + weights * spread(inputs[row + 2, source])
                fourth = fourth + weights * spread(inputs[row + 3, source])
            store(outputs, row, column, larger(first, least))
            store(outputs, row + 1, column, larger(second, least))
            store(outputs, row + 2, column, larger(third, least))
            store(outputs, row + 3, column, larger(fourth, least))


@jitable
def forward(network: Network, inputs: Floats, rows: int, activations: Network) -> None:
    """Fill one matrix of `activations` for each layer. The answers are column 0 of the last."""
    for depth in range(len(network)):
        floor = LINEAR if depth == len(network) - 1 else RECTIFIED
        dense(activations[depth - 1] if depth else inputs, rows, network[depth], activations[depth], floor)


@jitable
def squash(logits: Lanes) -> Lanes:
    """Nearly the logistic function, with (1 − x/16)^16 for the exponential, whose last bit differs between systems."""
    one = spread(1.0)
    odds_against = larger(one + logits * spread(-1 / 16), spread(0.0))
    for _ in range(4):
        odds_against = odds_against * odds_against
    return one / (one + odds_against)
