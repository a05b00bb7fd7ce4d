from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, opened_to_read


def command(
    file: Annotated[Path, typer.Argument(help="The new file to write.")], database: DatabaseOption = None
) -> None:
    """Back up an SQLite site, even while it is running."""
    from ginrummy.store.transfer import back_up

    with opened_to_read(database) as source:
        back_up(source, file)
    print(f"Backed up {source.label} to {file}.")
