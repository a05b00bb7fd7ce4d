"""The commands that answer views of the bot protocol, one a line."""

import json
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import Line, complain, input_lines, write_line
from ginrummy.cli.rule_options import GameOption
from ginrummy.games.errors import IllegalError, MalformedError, RulesError, quoted
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.rules.view_check import check_view
from ginrummy.rules.view_reader import read_view


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(f"This is not JSON (column {error.colno}). Write each view on one line.") from None
    except RecursionError:
        raise MalformedError("This JSON is nested too deeply to be a view.") from None
    except ValueError:
        raise MalformedError("This JSON has a number too long to read.") from None


def _of_game(line: Line, game_id: str) -> object:
    data = _parsed(line.text)
    if isinstance(data, dict) and data.get("game", game_id) != game_id:
        raise MalformedError(f"This is a view of the game {quoted(data['game'])}, and not of {game_id}.")
    return data


def bot(
    level: Annotated[str, typer.Argument(help="One of the game's levels, like hard; or a yardstick, like random.")],
    game: GameOption = "gin",
) -> None:
    """Play by the bot protocol: read one view a line as JSON, and write one move a line."""
    from ginrummy.games.registry import game_named
    from ginrummy.lab.errors import PlayerError
    from ginrummy.lab.players import built_in

    played = game_named(game)
    try:
        choose = built_in(level, played)
    except PlayerError as error:
        raise CommandError(str(error)) from None
    for line in input_lines():
        # Answers carry no line numbers, so going on past a bad line would put every later move out of step.
        try:
            view = played.read_view(_of_game(line, played.id))
            if not view.legal:
                raise IllegalError("The view has no legal move: it is not this seat's turn, or the match is over.")
            move = choose(view)
            if not played.allows(view, str(move)):
                raise IllegalError(f"The view's cards and rules allow '{move}', but its legal moves leave that out.")
        except RulesError as error:
            raise CommandError(f"line {line.number}: {error}") from None
        write_line(str(move))


def _describe(rated: RatedMove) -> str:
    cost = "" if rated["grade"] == "best" else f"−{100 * rated['cost']:.1f}"
    error = f"± {100 * rated['error']:.1f}" if "error" in rated else ""
    return f"{rated['move']:<11}{rated['win_chance']:>6.1%}{cost:>7} {error:<6} {rated['grade']:<11}{rated['reason']}"


def analyse(
    deep: Annotated[bool, typer.Option("--deep", help="Roll out the best few moves: up to a second a view.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object a line.")] = False,
) -> None:
    """Rate every legal move. Standard input has one view of the bot protocol a line."""
    from ginrummy.games.gin.coach.analysis import analyse

    failed = False
    for line in input_lines():
        try:
            check_view(view := read_view(_of_game(line, "gin")))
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
