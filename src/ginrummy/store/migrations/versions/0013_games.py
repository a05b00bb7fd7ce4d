"""Matches, challenges, Dailies and their tallies each have a game. All that there are so far are Gin Rummy's.

SQLite cannot change a primary key, so on both databases the Daily's tables are built anew and filled by SQL.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def _key(name: str, kind: type[sa.types.TypeEngine[Any]] = sa.Text, *more: sa.ForeignKey) -> sa.Column[Any]:
    return sa.Column(name, kind(), *more, primary_key=True)


def _required(name: str, kind: type[sa.types.TypeEngine[Any]] = sa.Integer) -> sa.Column[Any]:
    return sa.Column(name, kind(), nullable=False)


def _rebuild_days() -> None:
    tables = {
        "days": [_required("key", sa.Text), _required("bot_version")],
        "daily_entries": [
            _key("player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE")),
            _required("match_id", sa.Text),
            sa.Column("standing", sa.Integer()),
        ],
        "standing_tallies": [_key("standing", sa.Integer), _required("players")],
        "hand_tallies": [
            *(_key("number", sa.Integer), _key("winner"), _key("outcome")),
            *(_required("players"), _required("points", sa.BigInteger)),
        ],
        "daily_starts": [_key("address_hash"), _required("starts")],
    }
    op.drop_index("daily_entries_by_standing")
    op.drop_index("daily_entries_by_player")
    for table in tables:
        op.rename_table(table, f"old_{table}")
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"ALTER INDEX {table}_pkey RENAME TO old_{table}_pkey")
    for table, columns in tables.items():
        of_a_day = [] if table == "days" else [sa.ForeignKeyConstraint(["game", "day"], ["days.game", "days.day"])]
        op.create_table(table, _key("game"), _key("day"), *columns, *of_a_day)
        kept = ", ".join(["day", *(column.name for column in columns)])
        op.execute(f"INSERT INTO {table} (game, {kept}) SELECT 'gin', {kept} FROM old_{table}")
    for table in reversed(tables):
        op.drop_table(f"old_{table}")
    op.create_index("daily_entries_by_standing", "daily_entries", ["game", "day", "standing", "player_id"])
    op.create_index("daily_entries_by_player", "daily_entries", ["player_id"])


def upgrade() -> None:
    for table in ("matches", "challenges"):
        op.add_column(table, sa.Column("game", sa.Text(), nullable=False, server_default="gin"))
    _rebuild_days()
    op.execute("UPDATE seats SET only_try_at = 'gin ' || only_try_at WHERE only_try_at LIKE '____-__-__'")
    # So that a start which is sent again across the upgrade is still known for the same one.
    starts = " OR ".join(f"request LIKE '{kind}%'" for kind in ("casual", "daily", "archive", "lesson", "invitation"))
    op.execute(sa.text(f"UPDATE start_keys SET request = 'gin ' || request WHERE {starts}"))
