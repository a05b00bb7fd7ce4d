"""A puzzle as it is asked, and as it is answered. Nothing in the first depends on the answer."""

from typing import NotRequired

from typing_extensions import TypedDict

from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.themes import Theme
from ginrummy.games.gin.shown import View, shown_view
from ginrummy.language.marks import why
from ginrummy.play.errors import InvalidError
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View as SeatsView


class Question(TypedDict):
    id: str
    view: View


class Puzzle(Question):
    rating: int


class Revisited(Question):
    """`move` is the player's answer, unless there is one to give. A player's own mistake has no `rating`."""

    rating: int | None
    move: str | None


class PuzzleDay(TypedDict):
    """`move` and `correct` are null until the player has answered. `answers` and `solved` count everyone's."""

    day: str
    move: str | None
    correct: bool | None
    streak: int
    answers: int
    solved: int
    share: str | None


class MetAgain(TypedDict):
    """Where the mistake was made. `due_at` is null once it has been learnt."""

    match_id: str
    hand_number: int
    played: str
    due_at: str | None


class PuzzleAnswer(TypedDict):
    """`move` is the answer that counts, which need not be the one just sent."""

    correct: bool
    move: str
    best: str
    right: list[str]
    moves: list[RatedMove]
    themes: list[Theme]
    rating: int
    rating_change: int | None
    provisional: bool
    daily: NotRequired[PuzzleDay]
    mistake: NotRequired[MetAgain]


def asked(puzzle_id: str, rating: float | None) -> Puzzle:
    """`rating` is None for a puzzle that nobody has answered."""
    bank = shipped()
    value = bank.entries[puzzle_id].start.value if rating is None else rating
    return {"id": puzzle_id, "view": shown_view(bank[puzzle_id].view), "rating": round(value)}


def check_legal(move: Move, view: SeatsView) -> None:
    if move not in view.legal:
        legal = ", ".join(map(str, view.legal))
        raise InvalidError(
            why(
                "illegal-move",
                "'%(move)s' is not legal in this puzzle, so it was not counted. The moves are %(legal)s.",
                move=move,
                legal=legal,
            )
        )
