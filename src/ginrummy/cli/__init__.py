"""The `ginrummy` command."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from ginrummy.cli.commands import arena, mine, records, score, serve, train, upkeep, views
from ginrummy.cli.errors import CommandError
from ginrummy.cli.protocol_help import WithProtocol
from ginrummy.rules import RulesError

_COMMANDS: list[Callable[..., None]] = [
    *(serve.serve, score.score, records.verify, records.review, views.analyse),
    *(arena.arena, views.bot, train.train, mine.mine),
    *(upkeep.backup, upkeep.restore, upkeep.copy, upkeep.players, upkeep.lock_name, upkeep.strike, upkeep.clear_out),
]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"ginrummy {version('ginrummy')}")
        raise typer.Exit


def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Card games for two: the site, its coach, and an arena for your own bots."""


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_options)
    for command in _COMMANDS:
        kind = WithProtocol if command in (arena.arena, views.bot) else None
        app.command(command.__name__.replace("_", "-"), cls=kind)(command)
    return app


def main() -> None:
    try:
        build_app()(prog_name="ginrummy")
    except (CommandError, RulesError) as error:
        print(f"ginrummy: {error}", file=sys.stderr)
        sys.exit(1)
