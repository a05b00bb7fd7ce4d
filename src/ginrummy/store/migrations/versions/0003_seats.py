"""Neutral matches: the player moves to seat 0 and the bot to seat 1, and results are stored by seat.

SQLite cannot drop a column that has a foreign key, so on both databases the tables are built anew and filled by SQL.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_REBUILT = ("matches", "hands", "reviews")
_SEATS = {"you": 0, "opponent": 1, None: None}
# Results were written without spaces, and their only inner objects were pairs.
_TO_SEATS = (('{"you":', "["), (',"opponent":', ","), ("}", "]"), ('"you"', "0"), ('"opponent"', "1"))


def _is_postgresql() -> bool:
    return op.get_bind().dialect.name == "postgresql"


def _match_id() -> sa.Column[str]:
    """PostgreSQL gets its foreign key at the end, where it checks all the rows at once. SQLite cannot add one later."""
    key = [] if _is_postgresql() else [sa.ForeignKey("matches.id", ondelete="CASCADE")]
    return sa.Column("match_id", sa.Text(), *key, primary_key=True)


def _required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _set_old_tables_aside() -> None:
    for table in _REBUILT:
        op.rename_table(table, f"old_{table}")
        if _is_postgresql():
            op.execute(f"ALTER INDEX {table}_pkey RENAME TO old_{table}_pkey")
    op.drop_index("matches_by_challenge")


def _rebuild_matches() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Text(), primary_key=True),
        *_required(sa.Text(), "kind", "rules", "key", "moves"),
        *_required(sa.Integer(), "first_dealer", "seq", "hands_played"),
        *_required(sa.Integer(), "score_0", "score_1", "hands_won_0", "hands_won_1"),
        sa.Column("in_hand", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("fixed_cuts", sa.Text()),
        sa.Column("day", sa.Text()),
        sa.Column("challenge_id", sa.Text(), sa.ForeignKey("challenges.id")),
        sa.Column("cut", sa.Text()),
        sa.Column("ending", sa.Text()),
        sa.Column("winner", sa.Integer()),
        sa.Column("finished_at", sa.Double()),
        sa.Column("played_at", sa.Double()),
    )
    kept = (
        "id, kind, rules, key, moves, seq, hands_played, in_hand, started_at, fixed_cuts, day, challenge_id, cut, "
        "finished_at, played_at"
    )
    op.execute(f"""
        INSERT INTO matches ({kept}, first_dealer, score_0, score_1, hands_won_0, hands_won_1, ending, winner)
        SELECT {kept}, 1, your_score, their_score, your_hands, their_hands,
            CASE WHEN finished_at IS NULL THEN NULL WHEN resigned THEN 'resignation'
                WHEN hands_played >= 200 THEN 'hand-limit' ELSE 'target' END,
            CASE WHEN finished_at IS NULL THEN NULL WHEN won THEN 0 ELSE 1 END
        FROM old_matches ORDER BY id
    """)
    op.create_index("matches_by_challenge", "matches", ["challenge_id"])


def _fill_seats() -> None:
    op.create_table(
        "seats",
        _match_id(),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("level", sa.Text()),
        sa.Column("bot_version", sa.Integer()),
        sa.Column("only_try_at", sa.Text()),
        *_required(sa.Boolean(), "ranked", "helped"),
        sa.Column("replay_id", sa.Text()),
    )
    op.execute("""
        INSERT INTO seats (match_id, seat, player_id, only_try_at, ranked, helped, replay_id)
        SELECT id, 0, player_id, CASE WHEN kind = 'daily' THEN day ELSE challenge_id END, ranked, helped, replay_id
        FROM old_matches ORDER BY id
    """)
    op.execute("""
        INSERT INTO seats (match_id, seat, level, bot_version, ranked, helped)
        SELECT id, 1, level, bot_version, false, false FROM old_matches ORDER BY id
    """)
    op.create_index("seats_by_player", "seats", ["player_id", "only_try_at"], unique=True)
    op.create_index("seats_by_replay", "seats", ["replay_id"], unique=True)


def _rebuild_hands() -> None:
    op.create_table(
        "hands",
        _match_id(),
        sa.Column("number", sa.Integer(), primary_key=True),
        *_required(sa.Text(), "cut", "moves", "showdown", "outcome"),
        sa.Column("winner", sa.Integer()),
        sa.Column("points", sa.Integer(), nullable=False),
        *_required(sa.BigInteger(), "dealt_0", "dealt_1"),
    )
    # The seal, the secret and the cut came last. They follow from the match's key and the hand's row.
    showdown = f"""substr(result, 1, {"strpos" if _is_postgresql() else "instr"}(result, ',"seal":') - 1)"""
    for old, new in _TO_SEATS:
        showdown = f"replace({showdown}, '{old}', '{new}')"
    op.get_bind().exec_driver_sql(f"""
        INSERT INTO hands (match_id, number, cut, moves, showdown, outcome, winner, points, dealt_0, dealt_1)
        SELECT match_id, number, cut, moves, {showdown} || '}}', outcome,
            CASE winner WHEN 'you' THEN 0 WHEN 'opponent' THEN 1 END, points, your_deal, their_deal
        FROM old_hands
    """)


def _rebuild_reviews() -> None:
    op.create_table(
        "reviews",
        _match_id(),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("engine", sa.Text(), nullable=False),
        sa.Column("decisions", sa.Integer(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.execute("""
        INSERT INTO reviews (match_id, seat, engine, decisions, cost, body)
        SELECT match_id, 0, 'master-1', decisions, cost, body FROM old_reviews
    """)


def _makers_play(line: str) -> str:
    old = json.loads(line)
    scores = [[hand["outcome"], _SEATS[hand["winner"]], hand["points"]] for hand in old["hands"]]
    return json.dumps({"seat": 0, "resigned": old["result"]["resigned"], "helped": old["helped"], "hands": scores})


def _rewrite_challenges() -> None:
    op.execute("ALTER TABLE challenges RENAME COLUMN maker_line TO maker_play")
    connection = op.get_bind()
    lines = connection.execute(sa.text("SELECT id, maker_play FROM challenges"))
    if changes := [{"id": id, "play": _makers_play(line)} for id, line in lines]:
        connection.execute(sa.text("UPDATE challenges SET maker_play = :play WHERE id = :id"), changes)


def upgrade() -> None:
    _set_old_tables_aside()
    _rebuild_matches()
    _fill_seats()
    _rebuild_hands()
    _rebuild_reviews()
    _rewrite_challenges()
    for table in reversed(_REBUILT):
        op.drop_table(f"old_{table}")
    if _is_postgresql():
        for table in ("seats", "hands", "reviews"):
            op.create_foreign_key(None, table, "matches", ["match_id"], ["id"], ondelete="CASCADE")
        op.execute("ANALYZE matches, seats, hands, reviews")  # or the first requests are planned as for empty tables
