"""The commands that answer views of the bot protocol, one a line."""

import json
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import Line, complain, input_lines, write_line
from ginrummy.games.errors import IllegalError, MalformedError, RulesError
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.rules.hand import LAST_STOCK
from ginrummy.rules.moves import DEAL, DRAW, PASS, TAKE, Action
from ginrummy.rules.view import View
from ginrummy.rules.view_check import check_view
from ginrummy.rules.view_reader import read_view

_PICKUPS = {DRAW, TAKE, PASS}


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(f"This is not JSON (column {error.colno}). Write each view on one line.") from None
    except RecursionError:
        raise MalformedError("This JSON is nested too deeply to be a view.") from None
    except ValueError:
        raise MalformedError("This JSON has a number too long to read.") from None


def view_on(line: Line) -> View:
    return read_view(_parsed(line.text))


def bot(
    level: Annotated[
        str, typer.Argument(help="easy, medium, hard or master; or a yardstick: baseline, champion or random.")
    ],
) -> None:
    """Play by the bot protocol: read one view a line as JSON, and write one move a line."""
    from ginrummy.lab.errors import PlayerError
    from ginrummy.lab.players import built_in

    try:
        choose = built_in(level)
    except PlayerError as error:
        raise CommandError(str(error)) from None
    for line in input_lines():
        # Answers carry no line numbers, so going on past a bad line would put every later move out of step.
        try:
            view = _playable(view_on(line))
            move = choose(view)
            if move not in view.legal:
                raise IllegalError(f"The view's cards and rules allow '{move}', but its legal moves leave that out.")
        except RulesError as error:
            raise CommandError(f"line {line.number}: {error}") from None
        write_line(str(move))


def _playable(view: View) -> View:
    """Refuse legal moves that no position has, since a bot takes them on trust."""
    legal = set(view.legal)
    if not legal:
        raise IllegalError("The view has no legal move: it is not this seat's turn, or the match is over.")
    throwing = any(move.action in (Action.DISCARD, Action.KNOCK) for move in legal)
    if not (legal == {DEAL} or legal <= _PICKUPS or (throwing and legal.isdisjoint({DEAL, *_PICKUPS}))):
        raise MalformedError("The view's legal moves must be a deal, or ways to pick up, or throws: not a mixture.")
    if view.stock < LAST_STOCK:
        raise MalformedError(f"The view's 'stock' must be at least {LAST_STOCK}: the last cards are never drawn.")
    return view._replace(legal=tuple(dict.fromkeys(view.legal)))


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
