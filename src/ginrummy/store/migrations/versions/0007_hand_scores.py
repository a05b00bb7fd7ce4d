"""Each hand's score in the match's own row, for the house rules under which a running score is not enough."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("matches", sa.Column("hand_scores", sa.Text()))
