import time
from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, PlayerArgument, opened


def command(
    day: Annotated[str, typer.Argument(help="Like 2027-01-31.")],
    player: PlayerArgument,
    database: DatabaseOption = None,
) -> None:
    """Strike a player's entry from a day's leaderboard."""
    from ginrummy.play.calendar import day_so_far
    from ginrummy.play.upkeep import strike

    with opened(database) as site_database:
        struck = strike(site_database, day_so_far(day, time.time()), player)
    print(f"Struck {struck.name} from the leaderboard of {day}.")
