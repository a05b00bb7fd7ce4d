"""Every match lists its hands' scores, and its score sheet follows from that list alone."""

from alembic import op

revision = "0012"
down_revision = "0011"

_SCORE = """'["' || outcome || '",' || COALESCE(CAST(winner AS TEXT), 'null') || ',' || points || ']'"""
_LISTED = {
    "sqlite": f"""SELECT group_concat(score, ',')
        FROM (SELECT {_SCORE} AS score FROM hands WHERE match_id = matches.id ORDER BY number)""",
    "postgresql": f"SELECT string_agg({_SCORE}, ',' ORDER BY number) FROM hands WHERE match_id = matches.id",
}


def upgrade() -> None:
    listed = _LISTED[op.get_bind().dialect.name]
    op.execute(f"UPDATE matches SET hand_scores = '[' || ({listed}) || ']' WHERE hand_scores IS NULL")
    for column in ("score_0", "score_1", "hands_won_0", "hands_won_1"):
        op.execute(f"ALTER TABLE matches DROP COLUMN {column}")
    op.execute("ALTER TABLE friend_matches RENAME COLUMN nudges TO updates")
