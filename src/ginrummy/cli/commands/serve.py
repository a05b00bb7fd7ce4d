import errno
import os
from contextlib import suppress
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.site_options import DatabaseOption, opened, read_settings


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free port.", show_default="8000")] = None,
    database: DatabaseOption = None,
    workers: Annotated[int | None, typer.Option(help="Server processes.", show_default="1")] = None,
    contact: Annotated[
        str | None, typer.Option(metavar="EMAIL|URL", help="Where players can reach you. Pages link to it.")
    ] = None,
) -> None:
    """Run the site."""
    from ginrummy.store.changes import check_listening
    from ginrummy.web import server, upkeep
    from ginrummy.web.logs import configure_logs

    settings = read_settings(host=host, port=port, database=database, workers=workers, contact=contact)
    if settings.would_lose_its_database:
        raise CommandError(
            "PORT is set, so this may be a host that throws its disk away at each deploy. Name the database with "
            "--database or GINRUMMY_DATABASE: PostgreSQL, or a file on a disk that lasts. "
            f"Without one, a site is in {settings.database}."
        )
    try:
        listener = server.listen(settings.host, settings.port)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        cause = os.strerror(code).lower() if code > 0 else "that is not an address of this machine"
        advice = " Choose another with --port." if code == errno.EADDRINUSE else ""
        raise CommandError(f"Cannot listen on {settings.host} port {settings.port}: {cause}.{advice}") from None
    configure_logs(settings.log_level)
    shown_host = f"[{settings.host}]" if ":" in settings.host else settings.host
    # Migrated once, here, before any worker starts.
    with opened(settings.database, create=True, migrate=True, on_migrate=upkeep.log_migration) as site_database:
        if settings.listen_database:
            check_listening(site_database, settings.listen_database)
        server.exit_on_sigterm()
        with suppress(KeyboardInterrupt), upkeep.looking_after(site_database):
            with suppress(OSError):  # the output may be on a full disk
                print(f"Gin Rummy is at http://{shown_host}:{listener.getsockname()[1]}", flush=True)
            server.run(settings, listener)
