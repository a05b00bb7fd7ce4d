"""The `ginrummy` command."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from ginrummy.cli import commands
from ginrummy.cli.errors import CommandError
from ginrummy.rules import RulesError


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(help="Gin Rummy against the computer.")(lambda: None)
    for module in iter_modules(commands.__path__):
        app.command(module.name.replace("_", "-"))(import_module(f"{commands.__name__}.{module.name}").command)
    return app


def main() -> None:
    try:
        build_app()(prog_name="ginrummy")
    except (CommandError, RulesError) as error:
        print(f"ginrummy: {error}", file=sys.stderr)
        sys.exit(1)
