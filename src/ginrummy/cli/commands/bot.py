from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import input_lines, write_line
from ginrummy.cli.views import view_on
from ginrummy.rules.errors import IllegalError, MalformedError, RulesError
from ginrummy.rules.hand import LAST_STOCK
from ginrummy.rules.moves import DEAL, DRAW, PASS, TAKE, Action
from ginrummy.rules.view import View

_PICKUPS = {DRAW, TAKE, PASS}


def command(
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
