"""What the coach returns, as the API sends it. docs/coach.md says what each field means."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic cannot read the standard library's before Python 3.12

from ginrummy.games.gin.coach.facts import Fact

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class EarlyMove(TypedDict):
    move: str
    win_chance: float
    cost: float
    grade: Grade
    reason: str


class RatedMove(EarlyMove):
    facts: list[Fact]
    hand_grade: Grade
    then: str | None
    deadwood: int
    outs: list[str]
    gin_outs: list[str]
    undercut_chance: float | None
    error: NotRequired[float]
    chance_error: NotRequired[float]


class GraphPoint(TypedDict):
    hand_number: int
    step: int
    win_chance: float


class _Decided(GraphPoint):
    played: str
    best: str
    cost: float
    grade: Grade
    expected: dict[str, float]


class RolloutCheck(TypedDict):
    """What rollouts make of the move played, beside the coach's first opinion."""

    cost: float
    error: float
    first_cost: float
    first_grade: Grade
    first_best: str
    overruled: bool


class Decision(_Decided):
    moves: list[RatedMove]
    check: NotRequired[RolloutCheck]


class EarlyDecision(_Decided):
    moves: list[EarlyMove]


class Overview(TypedDict):
    headline: str
    lesson: str
    luck: str


class _Reviewed(TypedDict):
    graph: list[GraphPoint]
    start: float
    cost: float
    computer_cost: float
    luck: float
    unexplained: float
    summary: str


class Review(_Reviewed):
    decisions: list[Decision]
    overview: Overview
    checked: bool


class EarlyReview(_Reviewed):
    """As release 1.0.0 stored it, with no facts."""

    decisions: list[EarlyDecision]
