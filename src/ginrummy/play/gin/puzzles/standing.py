"""How a player stands at puzzles: in brief for other pages, and in full for the export."""

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.gin.puzzles import daily, ratings
from ginrummy.play.gin.puzzles.mistakes import due_time
from ginrummy.store import mistakes, puzzles
from ginrummy.store.database import Database


class PuzzleStanding(TypedDict):
    """`today` is whether today's was solved, and `rating` the player's: each is null before an answer."""

    today: bool | None
    streak: int
    rating: int | None
    provisional: bool
    answered: int
    solved: int
    mistakes_due: int
    unsearched: int


class ExportedAnswer(TypedDict):
    id: str
    move: str
    correct: bool
    rating_change: int
    answered_at: str


class ExportedDay(TypedDict):
    day: str
    move: str
    correct: bool
    streak: int


class ExportedMistake(TypedDict):
    id: str
    match_id: str
    hand_number: int
    step: int
    played: str
    cost: float
    tries: int
    right_in_a_row: int
    last_move: str | None
    due_at: str | None


class ExportedPuzzles(TypedDict):
    rating: float | None
    deviation: float | None
    volatility: float | None
    answers: list[ExportedAnswer]
    days: list[ExportedDay]
    mistakes: list[ExportedMistake]


def standing(database: Database, now: float, player_id: str | None) -> PuzzleStanding:
    """It starts no work, and does not load the bank."""
    solver, recent, due, unsearched = None, {}, 0, 0
    if player_id:
        with database.reading() as connection:
            solver = puzzles.solver(connection, player_id)
            recent = daily.recent_days(connection, player_id, now) if solver else {}
            due = mistakes.counts(connection, player_id, now).due
            unsearched = mistakes.count_unsearched(connection, player_id, daily.open_days(now)[0])
    todays = recent.get(calendar.day_at(now))
    return {
        "today": todays.correct if todays else None,
        "streak": daily.streak_of(recent),
        "rating": round(solver.rating) if solver else None,
        "provisional": ratings.is_provisional(ratings.rating_of(solver, now)),
        "answered": solver.answered if solver else 0,
        "solved": solver.solved if solver else 0,
        "mistakes_due": due,
        "unsearched": unsearched,
    }


def exported(database: Database, player_id: str) -> ExportedPuzzles:
    """A mistake's position is in its match's record. Its analysis is left out, since that is the answer."""
    with database.reading() as connection:
        solver, answers = puzzles.solver(connection, player_id), puzzles.answers_of(connection, player_id)
        days, own = puzzles.days_of(connection, player_id), mistakes.all_of(connection, player_id)
    return {
        "rating": solver.rating if solver else None,
        "deviation": solver.deviation if solver else None,
        "volatility": solver.volatility if solver else None,
        "answers": [
            {
                "id": row.puzzle_id,
                "move": row.move,
                "correct": row.correct,
                "rating_change": row.rating_change,
                "answered_at": calendar.timestamp(row.answered_at),
            }
            for row in answers
        ],
        "days": [
            {"day": row.day, "move": row.move, "correct": row.correct, "streak": row.streak} for row in days.values()
        ],
        "mistakes": [
            {
                "id": row.id,
                "match_id": row.match_id,
                "hand_number": row.hand_number,
                "step": row.step,
                "played": row.played,
                "cost": row.cost,
                "tries": row.tries,
                "right_in_a_row": row.right_in_a_row,
                "last_move": row.last_move,
                "due_at": due_time(row.due_at),
            }
            for row in own
        ],
    }
