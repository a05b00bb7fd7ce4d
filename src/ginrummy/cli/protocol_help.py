"""The bot protocol, as the commands' help tells it."""

import json
from collections.abc import Iterator
from typing import Any

import typer
from typer.core import TyperCommand

PROTOCOL = """\
THE BOT PROTOCOL

A program reads one view a line, as JSON, on standard input. For each it writes
one of the view's "legal" moves on a line, and flushes it. A whole player:

    import json, sys

    for line in sys.stdin:
        print(json.loads(line)["legal"][0], flush=True)

    ginrummy arena "cmd:python my_bot.py" medium --matches 100 --records games
    ginrummy review games

A view is all that one seat may know. Sides are "you" and "opponent".

    game           Its id. Gin Rummy's views leave it out.
    rules          The house rules that differ from classic.
    hand_number, dealer, scores    The match so far.
    cards          Yours, like TD for the ten of diamonds. JK is a joker.
                   Chinchón's suits are O, C, E and B, and Remi's colours
                   R, Y, B and K, each after a number, like 10E or 13K.
    events         This hand's moves: "by", "move", and any cards that you saw.
    legal          Whole moves. Where melds are too many to list, it has some,
                   and any other legal one is accepted too.
    earlier_hands  The results of this match's finished hands, with showdowns.

Ignore fields that you do not know. Use standard error for your own notes.
The arena deals by itself. It starts a program again for the mirrored
matches, and each copy first plays one hand that does not count.
A bad move, an exit or a move past --time-limit stops the run.
"""


def _games() -> Iterator[str]:
    from ginrummy.games.registry import GAMES
    from ginrummy.matches import Match

    for game in GAMES.values():
        yield f"--game {game.id}: {game.name}"
        yield f"  Players: {', '.join([*game.levels, *game.yardsticks])}"
        yield f"  Presets: {', '.join(game.presets)}"
        yield f"  Rules: {json.dumps(game.rules.classic_values())}"
        yield f"  Moves are like: {' | '.join(game.example_moves)}"
        yield f"  A view: {json.dumps(Match(game.id, seed=0).view())}\n"


class WithProtocol(TyperCommand):
    """It follows the options as plain text, so that the examples can be copied."""

    def format_help(self, *arguments: Any) -> None:
        super().format_help(*arguments)
        typer.echo("\n".join([PROTOCOL, *_games()]))
