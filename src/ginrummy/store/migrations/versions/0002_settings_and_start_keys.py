"""Players' settings, the keys of idempotent starts, and when each match was last played."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("matches", sa.Column("played_at", sa.Double()))
    op.create_table(
        "settings",
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
    )
    op.create_table(
        "start_keys",
        sa.Column("key_hash", sa.Text(), primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("made_player", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    op.create_index("start_keys_by_player", "start_keys", ["player_id"])
