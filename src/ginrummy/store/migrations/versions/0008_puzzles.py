"""Puzzles: ratings, answers, the days' puzzles, and players' own mistakes."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _owner(*, primary_key: bool = True) -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text(), player, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "solvers",
        _owner(),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("volatility", sa.Double(), nullable=False),
        sa.Column("answered", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.Column("answered_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("puzzle_id", sa.Text(), primary_key=True),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("volatility", sa.Double(), nullable=False),
    )
    op.create_table(
        "puzzle_answers",
        _owner(),
        sa.Column("puzzle_id", sa.Text(), primary_key=True),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("correct", sa.Boolean(), nullable=False),
        sa.Column("rating_change", sa.Integer(), nullable=False),
        sa.Column("answered_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "puzzle_days",
        _owner(),
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("correct", sa.Boolean(), nullable=False),
        sa.Column("rating_change", sa.Integer()),
        sa.Column("streak", sa.Integer(), nullable=False),
    )
    op.create_table(
        "puzzle_tallies",
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("answers", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
    )
    op.create_table(
        "mistake_searches",
        _owner(),
        sa.Column("match_id", sa.Text(), sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    )
    op.create_index("mistake_searches_by_match", "mistake_searches", ["match_id"])
    op.create_table(
        "mistakes",
        sa.Column("id", sa.Text(), primary_key=True),
        _owner(primary_key=False),
        sa.Column("match_id", sa.Text(), sa.ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("played", sa.Text(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=False),
        sa.Column("view", sa.Text(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("right_in_a_row", sa.Integer(), nullable=False),
        sa.Column("last_move", sa.Text()),
    )
    op.create_index("mistakes_by_player", "mistakes", ["player_id", "due_at"])
    op.create_index("mistakes_by_match", "mistakes", ["match_id"])
