"""A whole training run in a folder: steps, periodic evaluation, snapshots and the checkpoint."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import process_time
from typing import NamedTuple

from ginrummy.games.gin.engine.simulator.matches import Comparison, compare, usable_cores
from ginrummy.games.gin.engine.simulator.players import network_player, simple_player
from ginrummy.lab.gin.training.checkpoint import save_checkpoint, write_arrays
from ginrummy.lab.gin.training.trainer import SHARDS, Trainer
from ginrummy.rules.house import CLASSIC

CHECKPOINT, WEIGHTS = "checkpoint.npz", "weights.npz"
_EVALUATION_SEED = 1


class Progress(NamedTuple):
    """Counts are since this process started the run, or resumed it."""

    step: int
    decisions: int
    hands: int
    processor_seconds: float
    evaluation: Comparison | None  # against the rival if there is one, else the baseline


def evaluate(trainer: Trainer, matches: int, workers: int | None = None) -> Comparison:
    opponent = simple_player() if trainer.rival is None else network_player(trainer.rival)
    player, equities = network_player(trainer.learner.weights), trainer.game(CLASSIC).equities
    return compare(
        player, opponent, CLASSIC, equities, pairs=(matches + 1) // 2, seed=_EVALUATION_SEED, workers=workers
    )


def train(trainer: Trainer, folder: Path, *, every: int, matches: int, workers: int | None) -> Iterator[Progress]:
    """Train to the end of the plan, reporting each step. `every` so many steps, evaluate over `matches` and save."""
    decisions = hands = 0
    started = process_time()
    with ThreadPoolExecutor(min(workers or usable_cores(), SHARDS)) as pool:
        while trainer.step < trainer.plan.all_steps:
            report = trainer.advance(pool)
            decisions, hands, evaluation = decisions + report.decisions, hands + report.hands, None
            if trainer.step % every == 0 or trainer.step in (trainer.plan.steps, trainer.plan.all_steps):
                write_arrays(folder / f"step-{trainer.step}.npz", trainer.learner.pack())
                save_checkpoint(trainer, folder / CHECKPOINT)
                evaluation = evaluate(trainer, matches, workers)
            yield Progress(trainer.step, decisions, hands, process_time() - started, evaluation)
    write_arrays(folder / WEIGHTS, trainer.learner.pack())
