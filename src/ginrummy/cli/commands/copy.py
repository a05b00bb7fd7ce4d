from collections import Counter
from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, opened, opened_to_read


def command(
    target: Annotated[str, typer.Argument(metavar="URL", help="An empty database, usually postgresql://…")],
    database: DatabaseOption = None,
) -> None:
    """Copy a stopped site's database into another."""
    from rich.console import Console

    from ginrummy.store.database import SCHEMA
    from ginrummy.store.serving import refuse_running_server
    from ginrummy.store.transfer import copy

    copied: Counter[str] = Counter()
    with opened_to_read(database) as source:
        refuse_running_server(source)
        with opened(target, create=True) as new, Console(stderr=True).status("") as status:

            def on_rows(table: str, count: int) -> None:
                copied[table] += count
                status.update(f"{table}: {copied[table]:,} rows")

            old_schema = copy(source, new, on_rows)
    print(f"Copied {copied['players']:,} players and {copied['matches']:,} matches to {new.label}.")
    if old_schema:
        print(f"The copy was migrated from schema {old_schema} to {SCHEMA}.")
