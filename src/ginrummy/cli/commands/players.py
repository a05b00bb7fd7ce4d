from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, opened_to_read


def command(name: Annotated[str, typer.Argument(help="Part of a name.")], database: DatabaseOption = None) -> None:
    """Find players by name, and print all their ids. Exact matches come first."""
    from ginrummy.play.upkeep import search

    with opened_to_read(database) as site_database:
        found = search(site_database, name)
    for player in found:
        print(f"{player.id}  {player.name}{'  (locked)' if player.name_locked else ''}")
    if not found:
        print("No player's name has that in it.")
