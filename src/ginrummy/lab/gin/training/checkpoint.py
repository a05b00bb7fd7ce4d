"""Saving a run so that it can go on exactly where it stopped."""

from collections.abc import Mapping
from dataclasses import asdict, astuple
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.gin.engine.weights import Weights, WeightsError, checked, read_arrays
from ginrummy.lab.gin.training.learner import Learner
from ginrummy.lab.gin.training.plan import Plan
from ginrummy.lab.gin.training.trainer import Trainer

_RIVAL = "rival/"


def write_arrays(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Replace the file in one step, so that an interrupted run leaves the old one whole."""
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def save_checkpoint(trainer: Trainer, path: Path) -> None:
    arrays: dict[str, NDArray[Any]] = {
        "step": np.array(trainer.step),
        "plan": np.array(astuple(trainer.plan), np.float64),
        "new_endings": trainer.new_endings,
        **trainer.learner.pack(),
    }
    for optimizer in trainer.optimizers.values():
        arrays |= optimizer.pack()
    if trainer.rival is not None:
        arrays |= {_RIVAL + name: array for name, array in trainer.rival.pack().items()}
    write_arrays(path, arrays)


def load_checkpoint(path: Path) -> Trainer:
    arrays = read_arrays(path)
    try:
        settings = zip(asdict(Plan()).items(), arrays["plan"].tolist(), strict=True)
        plan = Plan(**{name: type(usual)(value) for (name, usual), value in settings})
        step = int(arrays["step"])
    except (KeyError, OverflowError, TypeError, ValueError):
        raise WeightsError(f"{path} is not a checkpoint of this version of ginrummy train.") from None
    rival = {name.removeprefix(_RIVAL): array for name, array in arrays.items() if name.startswith(_RIVAL)}
    trainer = Trainer(plan, Learner.unpack(arrays), Weights.unpack(rival) if rival else None)
    trainer.step = step
    trainer.new_endings[:] = checked(arrays, "new_endings", trainer.new_endings.shape)
    for optimizer in trainer.optimizers.values():
        optimizer.restore(arrays)
    return trainer
