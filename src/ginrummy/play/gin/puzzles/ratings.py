"""What an answer does to the ratings of its player and its puzzle. Each answer is a rating period for both."""

from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.glicko import Rating, rated, rested
from ginrummy.store import puzzles
from ginrummy.store.database import Connection
from ginrummy.store.puzzles import AnswerRow, RatingRow, SolverRow

PROVISIONAL_DEVIATION = 110
_DAY = 24 * 3600  # away from puzzles, each is a period too


def rating_of(solver: SolverRow | None, now: float) -> Rating:
    if solver is None:
        return Rating()
    days_away = max(int((now - solver.answered_at) // _DAY), 0)
    return rested(Rating(solver.rating, solver.deviation, solver.volatility), days_away)


def is_provisional(rating: Rating) -> bool:
    return rating.deviation > PROVISIONAL_DEVIATION


def add_answer(
    connection: Connection, player_id: str, puzzle_id: str, move: str, now: float, *, correct: bool
) -> AnswerRow:
    """The player's first to this puzzle. The caller has locked the player."""
    solver = puzzles.solver(connection, player_id)
    own = rating_of(solver, now)
    theirs = Rating(*puzzles.lock_rating(connection, RatingRow(puzzle_id, *shipped().entries[puzzle_id].start))[1:])
    new = rated(own, [(theirs, correct)])
    answered, solved = (solver.answered, solver.solved) if solver else (0, 0)
    answer = AnswerRow(player_id, puzzle_id, move, correct, round(new.value) - round(own.value), now)
    puzzles.add_answer(
        connection,
        answer,
        SolverRow(player_id, *new, answered + 1, solved + correct, now),
        RatingRow(puzzle_id, *rated(theirs, [(own, not correct)])),
    )
    return answer
