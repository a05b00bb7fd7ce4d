"""SOAP: Adam, run in the eigenbasis of each layer's gradient covariances.

The features are strongly correlated, and these layers are small enough for the rotation to cost almost nothing.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Floats
from ginrummy.games.gin.engine.network import Network
from ginrummy.games.gin.engine.weights import checked

_MOMENTUM, _VARIANCE_MEMORY, _COVARIANCE_MEMORY = 0.9, 0.99, 0.99
_STEPS_A_BASIS = 40
_WEIGHT_DECAY = 0.03
_TINY = 1e-9


def _refreshed(basis: Floats, covariance: Floats) -> Floats:
    """One step of orthogonal iteration, which keeps each direction near its place and so keeps its variance valid."""
    ridge = np.trace(covariance) / len(covariance) * 1e-6 + 1e-30
    return np.linalg.qr(covariance @ basis + ridge * basis)[0].astype(np.float32)


class _LayerState:
    def __init__(self, layer: Floats) -> None:
        rows, columns = layer.shape
        self.momentum, self.variance = np.zeros_like(layer), np.zeros_like(layer)
        self.row_covariance = np.zeros((rows, rows), np.float32)
        self.column_covariance = np.zeros((columns, columns), np.float32)
        self.row_basis, self.column_basis = np.eye(rows, dtype=np.float32), np.eye(columns, dtype=np.float32)

    def direction(self, gradient: Floats, step: int) -> Floats:
        rotated = self.row_basis.T @ gradient @ self.column_basis
        self.momentum += (1 - _MOMENTUM) * (gradient - self.momentum)
        self.variance += (1 - _VARIANCE_MEMORY) * (rotated * rotated + _TINY**2 - self.variance)
        spread = np.sqrt(self.variance / (1 - _VARIANCE_MEMORY**step))
        scaled = self.row_basis.T @ self.momentum @ self.column_basis / spread
        direction: Floats = self.row_basis @ np.clip(scaled, -1, 1) @ self.column_basis.T
        self.row_covariance += (1 - _COVARIANCE_MEMORY) * (gradient @ gradient.T - self.row_covariance)
        self.column_covariance += (1 - _COVARIANCE_MEMORY) * (gradient.T @ gradient - self.column_covariance)
        if step % _STEPS_A_BASIS == 1 or step < _STEPS_A_BASIS / 4:
            self.row_basis = _refreshed(self.row_basis, self.row_covariance)
            self.column_basis = _refreshed(self.column_basis, self.column_covariance)
        return direction


class Optimizer:
    """Changes a network's layers in place."""

    def __init__(self, name: str, network: Network) -> None:
        self._name, self._network = name, network
        self._states = [_LayerState(layer) for layer in network]

    def update(self, gradients: list[Floats], rate: float, step: int) -> None:
        """`step` counts this network's updates, from 1."""
        for layer, state, gradient in zip(self._network, self._states, gradients, strict=True):
            layer -= rate * (state.direction(gradient, step) + _WEIGHT_DECAY * layer)

    def pack(self) -> dict[str, Floats]:
        return {
            f"{self._name}.{depth}.{part}": array
            for depth, state in enumerate(self._states)
            for part, array in vars(state).items()
        }

    def restore(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        for name, array in self.pack().items():
            array[:] = checked(arrays, name, array.shape)
