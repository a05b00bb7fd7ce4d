import json
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import write_line
from ginrummy.cli.progress import progress_bar
from ginrummy.cli.rule_options import GameOption, PresetOption, RulesOption, chosen_rules
from ginrummy.lab.outside import SECONDS_A_MOVE

_PLAYER = "A level like hard, a version like master-1, a yardstick like random, or cmd:COMMAND for a program."
_MOST_JOBS = 256
_LONGEST_TIME_LIMIT = 86_400


def arena(
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent, named in the same way.")],
    game: GameOption = "gin",
    matches: Annotated[int, typer.Option(min=1, help="How many matches; two make a mirrored pair.")] = 1000,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 0,
    preset: PresetOption = "classic",
    rules: RulesOption = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=_MOST_JOBS, help="Processes to play in.", show_default="one a core")
    ] = None,
    time_limit: Annotated[
        int, typer.Option(min=1, max=_LONGEST_TIME_LIMIT, help="Seconds that an outside program has for a move.")
    ] = SECONDS_A_MOVE,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each match there as a record, with A as 'you'.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play mirrored matches between two players, and report A's win rate with a 95% interval."""
    from ginrummy.cli import arena_report
    from ginrummy.games.registry import game_named
    from ginrummy.lab import arena
    from ginrummy.lab.errors import ArenaError
    from ginrummy.lab.players import player_name

    try:
        played = game_named(game)
        table, a, b = (
            chosen_rules(played.presets, preset, rules),
            player_name(first, played),
            player_name(second, played),
        )
        contest = arena.Contest(a, b, matches, seed, table, time_limit, played, records)
        with arena.unwinding_on_termination(), progress_bar(matches) as show:
            tally = arena.run(contest, jobs, lambda so_far: show(so_far.played.total()))
    except ArenaError as error:
        raise CommandError(str(error)) from None
    write_line(json.dumps(arena_report.as_json(contest, tally)) if as_json else arena_report.as_text(contest, tally))
