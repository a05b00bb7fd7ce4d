"""A network that learns, by playing itself, how many points each side will score in a hand."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ginrummy.games.errors import MalformedError
from ginrummy.games.foresight.mind import Mind, mind_of
from ginrummy.lab.learner import Floats, Learner

SEED = 1
_LOSS = np.diag([1.0, 0.05, 0.05])  # the lead decides nearly every choice
_RATE, _WHIMS, _STEPS_KEPT = 3e-3, 0.15, 4


def save(layers: list[Floats], path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **{f"layer{depth}": layer for depth, layer in enumerate(layers)})


class Course(NamedTuple):
    """`examples` is given a mind, how many are wanted, a seed, and the share of turns that explore."""

    file_name: str
    widths: tuple[int, ...]
    examples: Callable[[Mind, int, int, float], tuple[Floats, Floats]]
    steps: int
    tables_a_step: int

    def train(self, seed: int) -> Iterator[list[Floats]]:
        """The network after each step, which plays until it has its tables, and learns from the latest few steps'."""
        learner = Learner(seed, self.widths, _LOSS)
        learner.layers[0] *= 0.3  # a feature that is seldom seen should say little
        learner.layers[-1] *= 0.1
        kept: list[tuple[Floats, Floats]] = []
        for step in range(self.steps):
            left, play_seed = 1 - step / self.steps, int(learner.random.integers(2**31))
            made = self.examples(mind_of(learner.layers), self.tables_a_step, play_seed, _WHIMS * (0.4 + 0.6 * left))
            kept = [*kept[-min(_STEPS_KEPT - 1, 1 + step // 8) :], made]
            rows, targets = map(np.concatenate, zip(*kept, strict=True))
            learner.fit(rows, targets, _RATE * (0.05 + 0.95 * left))
            yield learner.layers

    def make(self, folder: Path, seed: int | None, steps: int | None) -> Path:
        if steps == 0:
            raise MalformedError("A network needs at least one step.")
        for layers in self._replace(steps=steps or self.steps).train(SEED if seed is None else seed):
            save(layers, folder / self.file_name)
        return folder / self.file_name
