"""The `ginrummy` command."""

import sys
from collections.abc import Callable

import typer

from ginrummy.cli.commands import arena, mine, records, score, serve, train, upkeep, views
from ginrummy.cli.errors import CommandError
from ginrummy.rules import RulesError

_COMMANDS: list[Callable[..., None]] = [
    *(serve.serve, score.score, records.verify, records.review, views.analyse),
    *(arena.arena, views.bot, train.train, mine.mine),
    *(upkeep.backup, upkeep.restore, upkeep.copy, upkeep.players, upkeep.lock_name, upkeep.strike, upkeep.clear_out),
]


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(help="Gin Rummy against the computer.")(lambda: None)
    for command in _COMMANDS:
        app.command(command.__name__.replace("_", "-"))(command)
    return app


def main() -> None:
    try:
        build_app()(prog_name="ginrummy")
    except (CommandError, RulesError) as error:
        print(f"ginrummy: {error}", file=sys.stderr)
        sys.exit(1)
