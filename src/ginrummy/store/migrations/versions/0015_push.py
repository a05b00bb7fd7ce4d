"""Web Push, and the tokens that carry a player into a home-screen copy."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _device() -> sa.Column[str]:
    return sa.Column("device", sa.Text(), sa.ForeignKey("devices.token_hash", ondelete="CASCADE"), nullable=False)


def upgrade() -> None:
    op.create_table("push_keys", *_texts("name", "private_key"), sa.PrimaryKeyConstraint("name"))
    op.create_table(
        "push_subscriptions",
        *(*_texts("id"), _device(), *_texts("endpoint", "p256dh", "auth", "language", "site")),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("push_subscriptions_by_device", "push_subscriptions", ["device"])
    op.create_table(
        "push_notices",
        *_texts("subscription_id", "subject", "occasion"),
        sa.Column("stage", sa.Integer(), nullable=False),
        sa.Column("queued_at", sa.Double(), nullable=False),
        sa.Column("send_at", sa.Double()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("subscription_id", "subject", "occasion"),
        sa.ForeignKeyConstraint(["subscription_id"], ["push_subscriptions.id"], ondelete="CASCADE"),
    )
    op.create_index("push_notices_by_time", "push_notices", ["send_at"])
    op.create_table(
        "home_screen_tokens",
        *(*_texts("token_hash"), _device(), *_texts("salt")),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("used_by", sa.Text()),
        sa.PrimaryKeyConstraint("token_hash"),
    )
    op.create_index("home_screen_tokens_by_device", "home_screen_tokens", ["device"])
