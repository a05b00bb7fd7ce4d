"""Matches between friends: their terms and clocks, who is at the table, and what was said."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("seats", sa.Column("reaction", sa.Text()))
    op.add_column("seats", sa.Column("reacted_at", sa.Double()))
    op.create_table(
        "friend_matches",
        sa.Column("match_id", sa.Text(), sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("invitation_id", sa.Text()),
        sa.Column("move_seconds", sa.Integer()),
        sa.Column("accepted", sa.Boolean(), nullable=False),
        sa.Column("cut_0", sa.Text()),
        sa.Column("cut_1", sa.Text()),
        sa.Column("due_at", sa.Double()),
        sa.Column("rematch_by", sa.Integer()),
        sa.Column("rematch_id", sa.Text()),
        sa.Column("nudges", sa.Integer(), nullable=False),
    )
    op.create_index("friend_matches_by_invitation", "friend_matches", ["invitation_id"], unique=True)
    op.create_index("friend_matches_by_deadline", "friend_matches", ["due_at"])
    op.create_table(
        "workers", sa.Column("id", sa.Text(), primary_key=True), sa.Column("beat_at", sa.Double(), nullable=False)
    )
    op.create_table(
        "presences",
        sa.Column("match_id", sa.Text(), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("worker_id", sa.Text(), primary_key=True),
    )
