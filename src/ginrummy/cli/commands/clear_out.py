import time

from ginrummy.cli.site_options import DatabaseOption, opened


def command(database: DatabaseOption = None) -> None:
    """Delete long-gone visitors who made nothing of their own. A running site does this by itself every hour."""
    from ginrummy.play.upkeep import clear_out

    with opened(database) as site_database:
        print(f"Cleared out {clear_out(site_database, time.time()):,} visitors who never played.")
