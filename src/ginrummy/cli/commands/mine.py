import sys
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError


def mine(
    bank: Annotated[Path, typer.Argument(help="The file of puzzles. If it exists, mining goes on from its end.")],
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many puzzles it is to hold.")] = 1100,
    older: Annotated[
        Path | None, typer.Option("--from", exists=True, dir_okay=False, help="Prove this bank's puzzles afresh first.")
    ] = None,
) -> None:
    """Find Gin Rummy puzzles in self-play, and prove each by rollouts. Stop it at will, and run it again to go on."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from ginrummy.lab.gin.mining.miner import fill

    columns, found = (*Progress.get_default_columns(), MofNCompleteColumn()), 0
    try:
        with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            task = bar.add_task("Mining", total=count)
            for found in fill(bank, count, older):
                bar.update(task, completed=found)
    except OSError as error:
        raise CommandError(f"Cannot write {bank}: {error.strerror}.") from None
    except KeyboardInterrupt:
        raise CommandError(f"Stopped at {found:,} of {count:,}. The same command goes on from there.") from None
    print(f"{bank} holds {found:,} {'puzzle' if found == 1 else 'puzzles'}.")
