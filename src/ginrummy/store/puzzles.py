"""Answers to the shipped puzzles, and the ratings and tallies that follow from them."""

from typing import NamedTuple

from sqlalchemy import Table, insert, select, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import puzzle_answers, puzzle_days, puzzle_ratings, puzzle_tallies, solvers


class SolverRow(NamedTuple):
    player_id: str
    rating: float
    deviation: float
    volatility: float
    answered: int
    solved: int
    answered_at: float


class RatingRow(NamedTuple):
    puzzle_id: str
    rating: float
    deviation: float
    volatility: float


class AnswerRow(NamedTuple):
    player_id: str
    puzzle_id: str
    move: str
    correct: bool
    rating_change: int
    answered_at: float


class DayRow(NamedTuple):
    player_id: str
    day: str
    move: str
    correct: bool
    rating_change: int | None  # None if the player had met the puzzle before
    streak: int  # that ends with this day


def _put(connection: Connection, table: Table, row: SolverRow | RatingRow) -> None:
    query = upsert(connection.dialect.name, table).values(row._asdict())
    connection.execute(query.on_conflict_do_update(index_elements=table.primary_key, set_=row._asdict()))


def solver(connection: Connection, player_id: str) -> SolverRow | None:
    row = connection.execute(select(solvers).where(solvers.c.player_id == player_id)).first()
    return None if row is None else SolverRow._make(row)


def ratings(connection: Connection) -> dict[str, float]:
    """Of the puzzles that anyone has answered."""
    return dict(connection.execute(select(puzzle_ratings.c.puzzle_id, puzzle_ratings.c.rating)).all())


def rating_of(connection: Connection, puzzle_id: str) -> float | None:
    rating: float | None = connection.scalar(
        select(puzzle_ratings.c.rating).where(puzzle_ratings.c.puzzle_id == puzzle_id)
    )
    return rating


def lock_rating(connection: Connection, start: RatingRow) -> RatingRow:
    """The puzzle's rating, or `start` if it has none. Other answers to it wait for this transaction."""
    query = upsert(connection.dialect.name, puzzle_ratings).values(start._asdict())
    query = query.on_conflict_do_update(index_elements=["puzzle_id"], set_={"rating": puzzle_ratings.c.rating})
    return RatingRow._make(connection.execute(query.returning(*puzzle_ratings.c)).one())


def add_answer(connection: Connection, answer: AnswerRow, new_solver: SolverRow, new_rating: RatingRow) -> None:
    connection.execute(insert(puzzle_answers), answer._asdict())
    _put(connection, solvers, new_solver)
    _put(connection, puzzle_ratings, new_rating)


def answer_to(connection: Connection, player_id: str, puzzle_id: str) -> AnswerRow | None:
    query = select(puzzle_answers).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    row = connection.execute(query).first()
    return None if row is None else AnswerRow._make(row)


def answered_ids(connection: Connection, player_id: str) -> set[str]:
    return set(connection.scalars(select(puzzle_answers.c.puzzle_id).where(puzzle_answers.c.player_id == player_id)))


def answers_of(connection: Connection, player_id: str) -> list[AnswerRow]:
    query = select(puzzle_answers).filter_by(player_id=player_id)
    ordered = query.order_by(puzzle_answers.c.answered_at, puzzle_answers.c.puzzle_id)
    return [AnswerRow._make(row) for row in connection.execute(ordered)]


def days_of(connection: Connection, player_id: str, since: str = "") -> dict[str, DayRow]:
    query = select(puzzle_days).where(puzzle_days.c.player_id == player_id, puzzle_days.c.day >= since)
    return {row.day: DayRow._make(row) for row in connection.execute(query.order_by(puzzle_days.c.day))}


def add_day(connection: Connection, row: DayRow) -> None:
    connection.execute(insert(puzzle_days), row._asdict())
    # The next day may have been answered first, since a day stays open for a while after it ends.
    later = update(puzzle_days).where(puzzle_days.c.player_id == row.player_id, puzzle_days.c.day > row.day)
    connection.execute(later.values(streak=puzzle_days.c.streak + row.streak))
    tally = upsert(connection.dialect.name, puzzle_tallies).values(day=row.day, answers=1, solved=int(row.correct))
    more = {"answers": puzzle_tallies.c.answers + 1, "solved": puzzle_tallies.c.solved + int(row.correct)}
    connection.execute(tally.on_conflict_do_update(index_elements=["day"], set_=more))


def tally(connection: Connection, day: str) -> tuple[int, int]:
    """How many answered, and how many of them rightly."""
    row = connection.execute(select(puzzle_tallies).filter_by(day=day)).first()
    return (0, 0) if row is None else (row.answers, row.solved)
