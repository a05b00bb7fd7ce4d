from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.site_options import DatabaseOption, opened_to_read, unopened


def command(
    file: Annotated[Path, typer.Argument(help="A file that `ginrummy backup` wrote.")], database: DatabaseOption = None
) -> None:
    """Put a backup in the place of a stopped SQLite site's database, which is kept beside it."""
    from ginrummy.store.transfer import restore

    with unopened(database) as target, opened_to_read(str(file.absolute())) as backup:
        kept = restore(backup, target)
    print(f"Restored {target.label} from {file}." + (f" What it replaced is in {kept}." if kept else ""))
