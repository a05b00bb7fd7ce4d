"""The JSON that games built on `match.py` and `coaching.py` have in common. Each game's own shapes extend these."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games.wire import Both, Side

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class ViewFields(TypedDict):
    hand_number: int
    dealer: Side
    scores: Both[int]
    held: Both[int]
    legal: list[str]


class HandFields(TypedDict):
    """`points` are what the hand added to each score."""

    dealer: Side
    outcome: str
    winner: Side | None
    points: Both[int]


class SealFields(TypedDict):
    seal: str
    secret: str | None
    cut: str


class ResultFields(TypedDict):
    winner: Side
    resigned: bool
    claimed: NotRequired[bool]
    totals: Both[int]


class ReplayFields(TypedDict):
    dealer: Side
    scores_before: Both[int]
    scores_after: Both[int]


class MoveFields(TypedDict):
    """`cost` is how far its `win_chance` is below the best move's. `reason` is the `reasons` as one paragraph."""

    move: str
    win_chance: float
    cost: float
    grade: Grade
    reasons: list[str]
    reason: str


class ChancePoint(TypedDict):
    """`step` is how many of the hand's moves came before."""

    hand_number: int
    step: int
    win_chance: float


class DecisionFields(ChancePoint):
    played: str
    best: str
    cost: float
    grade: Grade


class ReviewOverview(TypedDict):
    headline: str
    lesson: str
    luck: str


class ReviewFields(TypedDict):
    """`costliest` are places in `decisions`, the worst first. `computer_cost` is the opponent's, even a friend's."""

    costliest: list[int]
    graph: list[ChancePoint]
    start: float
    cost: float
    computer_cost: float
    luck: float
    summary: str
    overview: ReviewOverview
