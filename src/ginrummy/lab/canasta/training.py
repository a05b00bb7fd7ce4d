"""Hard's network learns, by playing itself, how many points each side will score in a hand."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ginrummy.games.canasta.engine import outlook
from ginrummy.games.canasta.engine.network import WIDTHS, mind_of
from ginrummy.games.errors import MalformedError
from ginrummy.lab.canasta.self_play import examples
from ginrummy.lab.learner import Floats, Learner

SEED, STEPS, TABLES_A_STEP = 1, 100, 50_000
_LOSS = np.diag([1.0, 0.05, 0.05])  # the lead decides nearly every choice
_RATE, _WHIMS, _STEPS_KEPT = 3e-3, 0.15, 4


def train(seed: int, steps: int = STEPS, tables: int = TABLES_A_STEP) -> Iterator[list[Floats]]:
    """The network after each step, which plays until it has that many tables, and learns from the latest few steps'."""
    learner = Learner(seed, WIDTHS, _LOSS)
    learner.layers[0] *= 0.3  # a feature that is seldom seen should say little
    learner.layers[-1] *= 0.1
    kept: list[tuple[Floats, Floats]] = []
    for step in range(steps):
        left = 1 - step / steps
        made = examples(
            mind_of(learner.layers), tables, int(learner.random.integers(2**31)), _WHIMS * (0.4 + 0.6 * left)
        )
        kept = [*kept[-min(_STEPS_KEPT - 1, 1 + step // 8) :], made]
        rows, targets = map(np.concatenate, zip(*kept, strict=True))
        learner.fit(rows, targets, _RATE * (0.05 + 0.95 * left))
        yield learner.layers


def save(layers: list[Floats], path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **{f"layer{depth}": layer for depth, layer in enumerate(layers)})


def make(folder: Path, seed: int | None, steps: int | None) -> Path:
    if steps == 0:
        raise MalformedError("A network needs at least one step.")
    for layers in train(SEED if seed is None else seed, steps or STEPS):
        save(layers, folder / outlook.SHIPPED.name)
    return folder / outlook.SHIPPED.name
