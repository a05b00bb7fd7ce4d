"""What the coach returns, as the API sends it. docs/coach.md says what each field means."""

from typing import Literal

from typing_extensions import TypedDict  # pydantic cannot read the standard library's before Python 3.12

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class RatedMove(TypedDict):
    move: str
    win_chance: float
    cost: float
    grade: Grade
    reason: str


class GraphPoint(TypedDict):
    hand_number: int
    step: int
    win_chance: float


class Decision(GraphPoint):
    played: str
    best: str
    cost: float
    grade: Grade
    moves: list[RatedMove]
    expected: dict[str, float]


class Review(TypedDict):
    decisions: list[Decision]
    graph: list[GraphPoint]
    start: float
    cost: float
    computer_cost: float
    luck: float
    unexplained: float
    summary: str
