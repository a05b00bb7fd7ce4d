"""When each player last looked at a challenge, and an end to the results that deleted makers left behind."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "challenges_seen",
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("challenge_id", sa.Text(), sa.ForeignKey("challenges.id"), primary_key=True),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )
    op.execute("UPDATE challenges SET maker_match_id = id, maker_play = 'null' WHERE maker_id IS NULL")
