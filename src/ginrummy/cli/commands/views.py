"""The commands that answer views of the bot protocol, one a line."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import complain, input_lines, write_line
from ginrummy.cli.rule_options import GameOption, PresetOption, RulesOption, chosen_rules
from ginrummy.cli.wording import position_lines
from ginrummy.games.errors import IllegalError, MalformedError, RulesError, quoted
from ginrummy.games.game import Game, Json
from ginrummy.rules.view_check import check_view
from ginrummy.rules.view_reader import read_view

if TYPE_CHECKING:
    from ginrummy.cli.positions.asking import Question

_JSON = re.compile(r"\{|\[\s*[{\[\]]")  # a typed hand may begin with a bracket too
_MOVE_WIDTH = 11


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(f"This is not JSON (column {error.colno}). Write each view on one line.") from None
    except RecursionError:
        raise MalformedError("This JSON is nested too deeply to be a view.") from None
    except ValueError:
        raise MalformedError("This JSON has a number too long to read.") from None


def _of_game(text: str, game_id: str) -> object:
    data = _parsed(text)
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
            view = played.read_view(_of_game(line.text, played.id))
            if not view.legal:
                raise IllegalError("The view has no legal move: it is not this seat's turn, or the match is over.")
            move = choose(view)
            if not played.allows(view, str(move)):
                raise IllegalError(f"The view's cards and rules allow '{move}', but its legal moves leave that out.")
        except RulesError as error:
            raise CommandError(f"line {line.number}: {error}") from None
        write_line(str(move))


def _described(moves: list[Json]) -> Iterator[str]:
    width = max([_MOVE_WIDTH, *(len(rated["move"]) + 1 for rated in moves)])
    for rated in moves:
        cost = "" if rated["grade"] == "best" else f"−{100 * rated['cost']:.1f}"
        error = f"± {100 * rated['error']:.1f}" if "error" in rated else ""
        figures = f"{rated['win_chance']:>6.1%}{cost:>7} {error:<6}"
        yield f"{rated['move']:<{width}}{figures} {rated['grade']:<11}{rated['reason']}"


def _counted(count: Json) -> Iterator[str]:
    yield f"{' '.join(count['cards'])} with the starter {count['starter']}: {count['total']}"
    for each in count["combinations"]:
        yield f"{each['points']:>4}  {each['for']:<10}{' '.join(each['cards'])}"


def _viewed(text: str, game: Game | None) -> "Question":
    from ginrummy.cli.positions.asking import Question
    from ginrummy.games.registry import DEFAULT, game_named

    data = _of_game(text, game.id) if game else _parsed(text)
    game = game or (game_named(str(data.get("game", DEFAULT.id))) if isinstance(data, dict) else DEFAULT)
    if game is not DEFAULT:
        return Question(game, game.read_view(data))
    check_view(view := read_view(data))
    return Question(game, view)


def _answer(question: "Question", *, deep: bool, is_view: bool, as_json: bool) -> str:
    game, view = question.game, question.view
    if deep and not game.coach.has_rollouts:
        raise MalformedError(f"{game.name} has no rollouts: leave out --deep.")
    assumed = [f"Assumed: {' '.join(question.assumed)}"] if question.assumed else []
    if view is None:
        answer, lines = {"count": question.count}, [*assumed, *_counted(question.count)]
    else:
        if deep or question.deep:
            from ginrummy.games.gin.coach.analysis import analyse

            moves = analyse(cast(Any, view), deep=True)
        else:
            moves = game.coach.rate(view)
        answer, lines = {"moves": moves}, list(_described(moves))
        if not is_view:
            answer["view"], lines = view.to_json(), [*position_lines(view.to_json()), *assumed, "", *lines]
    return (
        json.dumps(answer if is_view else answer | {"assumed": question.assumed})
        if as_json
        else "\n".join([*lines, ""])
    )


def analyse(
    position: Annotated[
        list[str] | None,
        typer.Argument(
            help="A typed hand, a link to the analysis board or Cribbage's analyser, or a view of the bot protocol. "
            "Without it, standard input has one of those a line."
        ),
    ] = None,
    game: Annotated[
        str, typer.Option(metavar="ID", help="A typed hand's game. A link or a view tells its own.", show_default="gin")
    ] = "",
    pile: Annotated[str, typer.Option(metavar="CARDS", help="For a typed hand: the pile, its top card last.")] = "",
    score: Annotated[str, typer.Option(metavar="41-58", help="For a typed hand: the score, yours first.")] = "",
    dealer: Annotated[str, typer.Option(metavar="you|opponent", help="For a typed hand: who dealt.")] = "",
    preset: PresetOption = "classic",
    rules: RulesOption = None,
    deep: Annotated[bool, typer.Option("--deep", help="Roll out Gin Rummy's best few moves: up to a second.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object a line.")] = False,
) -> None:
    """Rate every legal move of a typed hand, a link or a view, like: ginrummy analyse 7H 8H 9H … --pile QS"""
    from ginrummy.cli.positions.asking import game_linked, question_in
    from ginrummy.games.registry import DEFAULT, game_named

    named = game_named(game) if game else None
    options = {part: text for part, text in {"pile": pile, "score": score, "dealer": dealer}.items() if text}

    def answer(text: str) -> str:
        if is_view := bool(_JSON.match(text)):
            if options or rules or preset != "classic":
                raise MalformedError("A view has its own pile, score, dealer and rules. Leave those options out.")
            question = _viewed(text, named)
        else:
            played = game_linked(text) or named or DEFAULT
            if named and played is not named:
                raise MalformedError(f"This is a link of {played.name}, and not of {named.name}.")
            question = question_in(text, played, chosen_rules(played.presets, preset, rules), options)
        return _answer(question, deep=deep, is_view=is_view, as_json=as_json)

    if position and position != ["-"]:
        write_line(answer(" ".join(position).strip()))
        return
    failed = False
    for line in input_lines():
        try:
            write_line(answer(line.text))
        except RulesError as error:
            failed = True
            complain(line, error)
            if as_json:  # so that answers stay in step with their views
                write_line(json.dumps({"error": str(error), "line": line.number}))
    if failed:
        raise typer.Exit(1)
