import json
from typing import Annotated

import typer

from ginrummy.cli.lines import complain, input_lines, write_line
from ginrummy.cli.views import view_on
from ginrummy.coach.types import RatedMove
from ginrummy.rules.errors import RulesError
from ginrummy.rules.view_check import check_view


def _describe(rated: RatedMove) -> str:
    cost = "" if rated["grade"] == "best" else f"−{100 * rated['cost']:.1f}"
    error = f"± {100 * rated['error']:.1f}" if "error" in rated else ""
    return f"{rated['move']:<11}{rated['win_chance']:>6.1%}{cost:>7} {error:<6} {rated['grade']:<11}{rated['reason']}"


def command(
    deep: Annotated[bool, typer.Option("--deep", help="Roll out the best few moves: up to a second a view.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object a line.")] = False,
) -> None:
    """Rate every legal move. Standard input has one view of the bot protocol a line."""
    from ginrummy.coach.analysis import analyse

    failed = False
    for line in input_lines():
        try:
            check_view(view := view_on(line))
        except RulesError as error:
            failed = True
            complain(line, error)
            if as_json:  # so that answers stay in step with their views
                write_line(json.dumps({"error": str(error), "line": line.number}))
            continue
        moves = analyse(view, deep=deep)
        write_line(json.dumps({"moves": moves}) if as_json else "\n".join([*map(_describe, moves), ""]))
    if failed:
        raise typer.Exit(1)
