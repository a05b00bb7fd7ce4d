"""Lists of friends, invitations to one of them, notes, and clubs with their events."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_Type = type[sa.types.TypeEngine[Any]]


def _of(name: str, table: str, *, is_key: bool = True) -> sa.Column[str]:
    reference = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text(), reference, primary_key=is_key, nullable=False)


def _keys(kind: _Type, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind(), primary_key=True) for name in names]


def _columns(kind: _Type, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind(), nullable=nullable) for name in names]


def _add_friends() -> None:
    op.add_column("friend_matches", sa.Column("invited_id", sa.Text()))
    op.create_index("friend_matches_by_invited", "friend_matches", ["invited_id"])
    op.create_table(
        "friendships",
        *(_of("player_id", "players"), _of("friend_id", "players")),
        *(*_columns(sa.Text, "id"), *_columns(sa.Double, "met_at"), *_columns(sa.Boolean, "removed", "muted")),
    )
    op.execute("""
        INSERT INTO friendships (player_id, friend_id, id, met_at, removed, muted)
        SELECT own.player_id, other.player_id, MIN(matches.id), MAX(matches.started_at), false, false
        FROM friend_matches
        JOIN matches ON matches.id = friend_matches.match_id
        JOIN seats AS own ON own.match_id = matches.id
        JOIN seats AS other ON other.match_id = matches.id AND other.player_id <> own.player_id
        GROUP BY own.player_id, other.player_id
    """)
    op.create_index("friendships_by_friend", "friendships", ["friend_id"])
    op.create_table(
        "notes",
        *(_of("match_id", "matches"), *_keys(sa.Integer, "number"), *_columns(sa.Integer, "seat")),
        _of("writer_id", "players", is_key=False),
        *(*_columns(sa.Text, "text"), *_columns(sa.Double, "written_at"), *_columns(sa.Boolean, "is_read")),
    )
    op.create_index("notes_by_writer", "notes", ["writer_id"])


def _add_clubs() -> None:
    op.add_column("matches", sa.Column("event_id", sa.Text()))
    op.add_column("matches", sa.Column("sealed_until", sa.Double()))
    op.create_table(
        "clubs",
        *_keys(sa.Text, "id"),
        *_columns(sa.Text, "name", "invite"),
        *_columns(sa.Integer, "organiser", "season"),
    )
    op.create_table(
        "club_members",
        *(_of("club_id", "clubs"), *_keys(sa.Integer, "number")),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id", ondelete="SET NULL")),
        *(*_columns(sa.Double, "joined_at"), sa.Column("left_at", sa.Double()), sa.Column("barred_from", sa.Text())),
    )
    op.create_index("club_members_by_player", "club_members", ["player_id", "club_id"], unique=True)
    op.create_table(
        "club_events",
        *(*_keys(sa.Text, "id"), _of("club_id", "clubs", is_key=False), *_columns(sa.Integer, "number")),
        *(*_columns(sa.Text, "kind", "game", "rules", "key"), sa.Column("level", sa.Text())),
        *(*_columns(sa.Double, "opened_at", "closes_at"), sa.Column("repeats_at", sa.Double())),
        *_columns(sa.Integer, "bot_version", "season", nullable=True),
    )
    op.create_index("club_events_by_club", "club_events", ["club_id", "number"], unique=True)
    op.create_index("club_events_by_season", "club_events", ["season", "club_id"])
    op.create_index("club_events_by_repeat", "club_events", ["repeats_at"])
    op.create_table(
        "event_entries",
        *(_of("event_id", "club_events"), *_keys(sa.Integer, "member", "against")),
        *(*_columns(sa.Text, "match_id"), *_columns(sa.Integer, "seat"), sa.Column("outcome", sa.Text())),
        *_columns(sa.Integer, "margin", "own_score", "other_score", nullable=True),
    )
    op.create_table(
        "season_tallies",
        *(_of("club_id", "clubs"), *_keys(sa.Integer, "season", "member")),
        *_columns(sa.Integer, "points", "events", "wins"),
    )


def upgrade() -> None:
    _add_friends()
    _add_clubs()
