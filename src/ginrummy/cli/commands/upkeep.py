"""Looking after a site. Each command imports what it needs as it runs, so that the others start quickly."""

import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, PlayerArgument, opened, opened_to_read, unopened


def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")], database: DatabaseOption = None
) -> None:
    """Back up an SQLite site, even while it is running."""
    from ginrummy.store.transfer import back_up

    with opened_to_read(database) as source:
        back_up(source, file)
    print(f"Backed up {source.label} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `ginrummy backup` wrote.")], database: DatabaseOption = None
) -> None:
    """Put a backup in the place of a stopped SQLite site's database, which is kept beside it."""
    from ginrummy.store import transfer

    with unopened(database) as target, opened_to_read(str(file.absolute())) as backup:
        kept = transfer.restore(backup, target)
    print(f"Restored {target.label} from {file}." + (f" What it replaced is in {kept}." if kept else ""))


def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help="An empty database, usually postgresql://…")],
    database: DatabaseOption = None,
) -> None:
    """Copy a stopped site's database into another."""
    from rich.console import Console

    from ginrummy.store import transfer
    from ginrummy.store.database import SCHEMA
    from ginrummy.store.serving import refuse_running_server

    copied: Counter[str] = Counter()
    with opened_to_read(database) as source:
        refuse_running_server(source)
        with opened(target, create=True) as new, Console(stderr=True).status("") as status:

            def on_rows(table: str, count: int) -> None:
                copied[table] += count
                status.update(f"{table}: {copied[table]:,} rows")

            old_schema = transfer.copy(source, new, on_rows)
    print(f"Copied {copied['players']:,} players and {copied['matches']:,} matches to {new.label}.")
    if old_schema:
        print(f"The copy was migrated from schema {old_schema} to {SCHEMA}.")


def players(name: Annotated[str, typer.Argument(help="Part of a name.")], database: DatabaseOption = None) -> None:
    """Find players by name, and print all their ids. Exact matches come first."""
    from ginrummy.play.upkeep import search

    with opened_to_read(database) as site_database:
        found = search(site_database, name)
    for player in found:
        print(f"{player.id}  {player.name}{'  (locked)' if player.name_locked else ''}")
    if not found:
        print("No player's name has that in it.")


def lock_name(
    player: PlayerArgument,
    unlock: Annotated[bool, typer.Option("--unlock", help="Let the player choose a name again.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Reset an offensive name to a generated one, and lock it."""
    from ginrummy.play.upkeep import set_name_lock

    with opened(database) as site_database:
        changed = set_name_lock(site_database, player, locked=not unlock)
    print(f"{changed.id} is {changed.name}, and the name is {'unlocked' if unlock else 'locked'}.")


def strike(
    day: Annotated[str, typer.Argument(help="Like 2027-01-31.")],
    player: PlayerArgument,
    game: Annotated[str, typer.Option(metavar="ID", help="The game whose Daily it is.")] = "gin",
    database: DatabaseOption = None,
) -> None:
    """Strike a player's entry from a day's leaderboard."""
    from ginrummy.games.registry import game_named
    from ginrummy.play import upkeep
    from ginrummy.play.calendar import day_so_far
    from ginrummy.store.daily import Daily

    with opened(database) as site_database:
        struck = upkeep.strike(site_database, Daily(game_named(game).id, day_so_far(day, time.time())), player)
    print(f"Struck {struck.name} from the leaderboard of {day}.")


def clear_out(database: DatabaseOption = None) -> None:
    """Delete long-gone visitors who made nothing of their own. A running site does this by itself every hour."""
    from ginrummy.play import upkeep

    with opened(database) as site_database:
        print(f"Cleared out {upkeep.clear_out(site_database, time.time()):,} visitors who never played.")
