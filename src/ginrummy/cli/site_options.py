"""What the commands that open the site's database have in common."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ginrummy.cli.errors import CommandError

if TYPE_CHECKING:
    from ginrummy.store.database import Database
    from ginrummy.web.settings import Settings

T = TypeVar("T")

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="FILE|URL", help="An SQLite file, or postgresql://…", show_default="a file in your data folder"
    ),
]
PlayerArgument = Annotated[str, typer.Argument(help="The player's id, or their name if nobody shares it.")]


def _read(kind: Callable[..., T], **flags: Any) -> T:
    """Flags that were given win over the environment."""
    from pydantic import ValidationError

    from ginrummy.web.settings import CONVENTIONAL, PREFIX, SECRET

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return kind(**given)
    except RuntimeError:
        raise CommandError("There is no home folder to keep the database in. Name one with --database.") from None
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        variable = PREFIX + name.upper()
        if name in CONVENTIONAL and os.environ.get(CONVENTIONAL[name], "").strip() == first["input"]:
            variable = CONVENTIONAL[name]
        source = f"--{name}" if name in given else variable
        value = "wrong" if name in SECRET else repr(first["input"])
        raise CommandError(f"{source} is {value}: {first['msg'].removeprefix('Value error, ')}.") from None


def read_settings(**flags: Any) -> "Settings":
    from ginrummy.web.settings import Settings

    return _read(Settings, **flags)


@contextmanager
def _in_use(address: str | None, open_at: Callable[[str], "Database"]) -> Iterator["Database"]:
    """The site's database, with its refusals turned into one-line errors."""
    from ginrummy.play.errors import RefusedError
    from ginrummy.store.database import StoreError
    from ginrummy.web.settings import DatabaseSettings

    try:
        with closing(open_at(_read(DatabaseSettings, database=address).database)) as database:
            yield database
    except (StoreError, RefusedError) as error:
        raise CommandError(str(error)) from None


def opened(
    address: str | None, *, create: bool = False, migrate: bool = False, **options: Any
) -> AbstractContextManager["Database"]:
    from ginrummy.store.migrate import open_database

    return _in_use(address, partial(open_database, create=create, migrate=migrate, **options))


def unopened(address: str | None) -> AbstractContextManager["Database"]:
    from ginrummy.store.database import Database

    return _in_use(address, Database)


def opened_to_read(address: str | None) -> AbstractContextManager["Database"]:
    from ginrummy.store.migrate import open_read_only

    return _in_use(address, open_read_only)
