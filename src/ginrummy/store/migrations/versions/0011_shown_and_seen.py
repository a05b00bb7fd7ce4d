"""What each friend has been shown, matches called off, cut-off pages, a player's last visit, and QR codes' tokens."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_CARDS, _ENDING = 1, 2
_IN_THE_FIRST_HAND = """
    SELECT match_id, first_dealer, moves, cut_0, cut_1 FROM friend_matches JOIN matches ON id = match_id
    WHERE ending IS NULL AND cut IS NOT NULL AND hands_played = CASE WHEN in_hand THEN 0 ELSE 1 END"""


def _set_where(changes: str, condition: str) -> None:
    op.execute(f"UPDATE friend_matches SET {changes} WHERE match_id IN (SELECT id FROM matches WHERE {condition})")


def _unshow_those_who_have_not_moved() -> None:
    """Only a move proves that a player had their cards. Anyone else's clock starts afresh when they next look."""
    connection = op.get_bind()
    for match_id, dealer, text, *cuts in connection.execute(sa.text(_IN_THE_FIRST_HAND)).all():
        moves = text.split(",") if text else []
        if cuts[dealer] is not None or any(move not in ("draw", "take") for move in moves[:-1]):
            continue  # both have acted
        changes = [f"shown_{dealer} = 0"] if moves else ["shown_0 = 0", "shown_1 = 0"]
        if text not in ("draw", "take"):  # the match waits for someone who has not moved
            changes.append("due_at = NULL")
        query = f"UPDATE friend_matches SET {', '.join(changes)} WHERE match_id = :id"
        connection.execute(sa.text(query), {"id": match_id})


def upgrade() -> None:
    op.add_column("players", sa.Column("seen_at", sa.Double()))
    op.add_column("players", sa.Column("link_hash", sa.Text()))
    op.add_column("players", sa.Column("link_made_at", sa.Double()))
    op.add_column("players", sa.Column("link_used_by", sa.Text()))
    op.create_index("players_by_link_hash", "players", ["link_hash"], unique=True)

    for name in ("shown_0", "shown_1"):
        op.add_column("friend_matches", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column("friend_matches", sa.Column("called_off", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("friend_matches", sa.Column("declined_by", sa.Integer()))
    op.add_column("friend_matches", sa.Column("claimant", sa.Integer()))
    op.add_column("friend_matches", sa.Column("cut_off_at", sa.Double()))
    op.add_column("friend_matches", sa.Column("left_at", sa.Double()))
    op.create_index("friend_matches_by_cut_off", "friend_matches", ["cut_off_at"])

    _set_where("due_at = NULL", "cut IS NULL")
    _set_where(f"shown_0 = {_CARDS}, shown_1 = {_CARDS}", "cut IS NOT NULL")
    _set_where(f"shown_0 = {_ENDING}, shown_1 = {_ENDING}", "ending IS NOT NULL")
    _unshow_those_who_have_not_moved()
