from collections import Counter
from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, opened, opened_to_read


def command(
    target: Annotated[str, typer.Argument(metavar="URL", help="An empty database, usually postgresql://…")],
    database: DatabaseOption = None,
) -> None:
    """Copy the site's database into another. Stop the site first, or later moves stay behind."""
    from rich.console import Console

    from ginrummy.store.transfer import copy

    copied: Counter[str] = Counter()
    with (
        opened_to_read(database) as source,
        opened(target, create=True) as new,
        Console(stderr=True).status("") as status,
    ):

        def on_rows(table: str, count: int) -> None:
            copied[table] += count
            status.update(f"{table}: {copied[table]:,} rows")

        copy(source, new, on_rows)
    print(f"Copied {copied['players']:,} players and {copied['matches']:,} matches to {new.label}.")
