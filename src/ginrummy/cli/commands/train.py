import os
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.rule_options import GameOption
from ginrummy.games.gin.bots import LEVELS, MASTER_WEIGHTS
from ginrummy.lab.gin.training.plan import CONTINUATION, EXPLOITER, MOST_SEED, Plan

if TYPE_CHECKING:
    from ginrummy.lab.gin.training.run import Progress
    from ginrummy.lab.gin.training.trainer import Trainer

_USUAL = Plan()
_MOST_STEPS, _MOST_MATCHES = 10**9, 10**7
_WEIGHTS = "a file of weights, or shipped ones: master, or a version such as master-1"
_SHIPPED = {"master": MASTER_WEIGHTS} | {
    name: name for each in LEVELS["master"].versions.values() if (name := each.weights)
}


def train(
    folder: Annotated[Path, typer.Argument(help="Where the checkpoint, the snapshots and weights.npz go.")],
    game: GameOption = "gin",
    seed: Annotated[int | None, typer.Option(min=0, max=MOST_SEED, show_default=str(_USUAL.seed))] = None,
    steps: Annotated[
        int | None,
        typer.Option(min=0, max=_MOST_STEPS, help="Steps for the player.", show_default=str(_USUAL.steps)),
    ] = None,
    value_steps: Annotated[
        int | None,
        typer.Option(
            "--judge-steps",
            min=0,
            max=_MOST_STEPS,
            help="Steps for the coach's value network and the hand sampler.",
            show_default=str(_USUAL.value_steps),
        ),
    ] = None,
    sampler_steps: Annotated[
        int | None, typer.Option(min=0, max=_MOST_STEPS, help="More steps for the sampler alone.", show_default="0")
    ] = None,
    start: Annotated[str | None, typer.Option(help=f"Start from {_WEIGHTS}.", show_default="nothing")] = None,
    exploit: Annotated[str | None, typer.Option(help=f"Start from, and play only against, {_WEIGHTS}.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from the folder's checkpoint.")] = False,
    every: Annotated[int, typer.Option(min=1, help="Steps between evaluations and checkpoints.")] = 1000,
    matches: Annotated[int, typer.Option(min=2, max=_MOST_MATCHES, help="Matches in each evaluation.")] = 1000,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Threads.", show_default="one a core")] = None,
) -> None:
    """Train Master's networks by self-play. The same seed and steps give the same weights on the same machine.

    With --game cribbage, make its Hard's tables, which takes no other option and gives the same on every machine.
    With --game chinchon, canasta or remi, train its Hard's network, which takes only --seed and --steps.
    """
    from ginrummy.games.registry import DEFAULT, game_named

    if (chosen := game_named(game)) is not DEFAULT:
        if resume or (value_steps, sampler_steps, start, exploit) != (None,) * 4:
            raise CommandError(f"Those options are for Gin Rummy's Master, and not for {chosen.name}.")
        _make_for_hard(chosen.id, folder, seed, steps)
        return

    from ginrummy.games.gin.engine.weights import WeightsError
    from ginrummy.lab.gin.training.checkpoint import load_checkpoint
    from ginrummy.lab.gin.training.run import CHECKPOINT, WEIGHTS

    given = {"seed": seed, "steps": steps, "value_steps": value_steps, "sampler_steps": sampler_steps}
    settings = {name: value for name, value in given.items() if value is not None}
    if resume and (settings or start or exploit):
        raise CommandError("--resume goes on with the run's own settings: leave out the seed, steps and weights.")
    if start and exploit:
        raise CommandError("--exploit starts from the weights that it plays against: leave out --start.")
    try:
        if not resume and (folder / CHECKPOINT).exists():
            raise CommandError(f"{folder} holds a run already: add --resume, or name another folder.")
        trainer = load_checkpoint(folder / CHECKPOINT) if resume else _new_trainer(settings, start, exploit)
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise CommandError(f"Cannot write in {folder}.")
        _run(trainer, folder, every, matches, jobs)
    except WeightsError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(f"Cannot write in {folder}: {error.strerror}.") from None
    except KeyboardInterrupt:
        saved = (folder / CHECKPOINT).exists()
        raise CommandError("Stopped. Add --resume to go on." if saved else "Stopped before any checkpoint.") from None
    print(f"The weights are in {folder / WEIGHTS}.")


def _make_for_hard(game: str, folder: Path, seed: int | None, steps: int | None) -> None:
    """Each game's `lab` folder has a `make`, which gives the file that it wrote."""
    make = import_module(f"ginrummy.lab.{game}.training").make
    try:
        folder.mkdir(parents=True, exist_ok=True)
        print(f"Wrote {make(folder, seed, steps)}.")
    except OSError as error:
        raise CommandError(f"Cannot write in {folder}: {error.strerror}.") from None


def _new_trainer(settings: dict[str, int], start: str | None, exploit: str | None) -> "Trainer":
    from ginrummy.games.gin.engine.weights import Weights, read_arrays, shipped_file
    from ginrummy.lab.gin.training.learner import Learner
    from ginrummy.lab.gin.training.trainer import Trainer

    plan = replace(EXPLOITER if exploit else CONTINUATION if start else _USUAL, **settings)
    source = exploit or start
    if source is None:
        return Trainer(plan, Learner.untrained(plan.seed))
    arrays = read_arrays(shipped_file(_SHIPPED[source]) if source in _SHIPPED else Path(source))
    return Trainer(plan, Learner.unpack(arrays), Weights.unpack(arrays) if exploit else None)


def _describe(progress: "Progress", trainer: "Trainer") -> str:
    opponent = "the baseline" if trainer.rival is None else "its rival"
    return (
        f"Step {progress.step:,} of {trainer.plan.all_steps:,}: wins {progress.evaluation} against {opponent}"
        f" ({progress.hands:,} hands, {progress.decisions:,} decisions,"
        f" {progress.processor_seconds / 60:.1f} processor minutes)"
    )


def _run(trainer: "Trainer", folder: Path, every: int, matches: int, jobs: int | None) -> None:
    from rich.console import Console
    from rich.progress import Progress as Bar

    from ginrummy.lab.gin.training.run import train

    with Bar(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Training", total=trainer.plan.all_steps, completed=trainer.step)
        for progress in train(trainer, folder, every=every, matches=matches, workers=jobs):
            bar.update(task, completed=progress.step)
            if progress.evaluation is not None:
                print(_describe(progress, trainer), flush=True)
