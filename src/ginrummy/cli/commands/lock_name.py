from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, PlayerArgument, opened


def command(
    player: PlayerArgument,
    unlock: Annotated[bool, typer.Option("--unlock", help="Let the player choose a name again.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Reset an offensive name to a generated one, and lock it."""
    from ginrummy.play.upkeep import set_name_lock

    with opened(database) as site_database:
        changed = set_name_lock(site_database, player, locked=not unlock)
    print(f"{changed.id} is {changed.name}, and the name is {'unlocked' if unlock else 'locked'}.")
