"""Fitting a small network of rectified layers, for the games whose Hard has one."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_BATCH = 512


class Learner:
    """Adam, on the errors' squares as `loss` weighs them. A layer's last row is its bias."""

    def __init__(self, seed: int, widths: Sequence[int], loss: NDArray[np.float64]) -> None:
        self.random, self.updates = np.random.default_rng(seed), 0
        self.layers: list[Floats] = [
            self.random.normal(0, rows**-0.5, (rows + 1, columns)).astype(np.float32)
            for rows, columns in pairwise(widths)
        ]
        self.means, self.squares = ([np.zeros_like(layer) for layer in self.layers] for _ in range(2))
        self.loss = loss.astype(np.float32)

    def update(self, inputs: Floats, targets: Floats, rate: float) -> None:
        values, self.updates = [inputs], self.updates + 1
        for layer in self.layers:
            summed = values[-1] @ layer[:-1] + layer[-1]
            values.append(summed if layer is self.layers[-1] else np.maximum(summed, 0))
        errors = (values.pop() - targets) @ self.loss / len(inputs)
        for layer, mean, square, given in reversed([*zip(self.layers, self.means, self.squares, values, strict=True)]):
            gradient = np.vstack([given.T @ errors, errors.sum(axis=0)])
            if layer is not self.layers[0]:
                errors = errors @ layer[:-1].T * (given > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            layer -= rate * (mean / (np.sqrt(square / (1 - 0.99**self.updates)) + 1e-8) + 0.01 * layer)

    def fit(self, rows: Floats, targets: Floats, rate: float) -> None:
        """Once through, with a rate that falls to nothing."""
        batches = np.array_split(self.random.permutation(len(rows)), len(rows) // _BATCH + 1)
        for done, batch in enumerate(batches):
            self.update(rows[batch], targets[batch], rate * (1 - done / len(batches)))
