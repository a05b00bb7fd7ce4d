"""What a reason is made of. Each fact becomes one sentence, in `sentences.py`. docs/coach.md lists them.

A `rival` is the move that this one is set against: the best one, or for the best move the one played, or the next.
"""

from typing import Literal

from typing_extensions import TypedDict

Goal = Literal["meld", "knock", "gin"]
Prize = Literal["match", "game"]  # under Hollywood the coach plays for one game at a time
Ending = Literal["win", "gin", "knock", "undercut", "their_gin", "their_knock", "their_undercut"]
Endings = dict[Ending, float]  # the share of hands that have each
Bearing = Literal["changes", "within_reach", "gin_wins", "undercut_loses", "none"]


class MeldFact(TypedDict):
    """The worse of two throws comes out of `meld`."""

    kind: Literal["meld"]
    rival: str
    meld: list[str]
    deadwood: int
    rival_deadwood: int


class OutsFact(TypedDict):
    """The worse of two throws loses `cards` as live cards for `goal`, and has only `instead` in their place."""

    kind: Literal["outs"]
    rival: str
    goal: Goal
    count: int
    rival_count: int
    cards: list[str]
    instead: list[str]


class DeadwoodFact(TypedDict):
    kind: Literal["deadwood"]
    rival: str
    deadwood: int
    rival_deadwood: int


class SafetyFact(TypedDict):
    """The chances that two throws meld for the opponent, who `took` cards near one or `threw` some near the other."""

    kind: Literal["safety"]
    safer: str
    riskier: str
    low: float
    high: float
    took: list[str]
    threw: list[str]


class DeadFact(TypedDict):
    """Dead `cards` that would have melded a loose `card`."""

    kind: Literal["dead"]
    card: str
    cards: list[str]


class StrayFact(TypedDict):
    """No live card would meld this one."""

    kind: Literal["stray"]
    card: str


class ReserveFact(TypedDict):
    """The best throw sheds a riskier card first, and keeps for later the safe `card` that the other one throws."""

    kind: Literal["reserve"]
    rival: str
    card: str
    risk: float


class StartsFact(TypedDict):
    """How many live cards would give a loose card a partner, and so leave it one live card from a meld."""

    kind: Literal["starts"]
    rival: str
    count: int
    rival_count: int


class EndingFact(TypedDict):
    """The shares of hands that have this `ending` after each of two moves, when they are played out."""

    kind: Literal["ending"]
    rival: str
    ending: Ending
    share: float
    rival_share: float


class KeepsFact(TypedDict):
    """What the best throw plays for, where no figure parts it from its rival."""

    kind: Literal["keeps"]
    goal: Goal
    cards: list[str]


class PriceFact(TypedDict):
    """The figure on which the best throw is worse than its rival, and by how much; for `risk`, in hundredths."""

    kind: Literal["price"]
    rival: str
    figure: Literal["deadwood", "outs", "risk"]
    amount: int


class UpcardFact(TypedDict):
    """The `meld` that the top of the pile would join. It `clashes` if it has one only in a layout not shown."""

    kind: Literal["upcard"]
    card: str
    meld: list[str]
    clashes: bool


class SwapFact(TypedDict):
    """The deadwood before and after taking `card` and throwing `throw`."""

    kind: Literal["swap"]
    card: str
    throw: str
    before: int
    after: int
    can_knock: bool
    is_outweighed: bool


class SwapOutsFact(TypedDict):
    """The live cards for `goal` before and after taking `card` and throwing `throw`."""

    kind: Literal["swap_outs"]
    card: str
    throw: str
    goal: Goal
    before: int
    after: int
    gained: list[str]
    lost: list[str]


class DrawFact(TypedDict):
    """The live cards for `goal` of the hand as it is, which the `rival` or this move waits for."""

    kind: Literal["draw"]
    rival: str
    goal: Goal
    cards: list[str]


class KnockFact(TypedDict):
    """A knock with `card`: this move, or the best one that it passes up. `points` are a mean, undercuts apart."""

    kind: Literal["knock"]
    card: str
    deadwood: int
    points: int | None
    undercut_chance: float | None


class PlayOnFact(TypedDict):
    """What the best plain throw, of `card`, would play for in place of a knock."""

    kind: Literal["play_on"]
    card: str
    goal: Goal
    cards: list[str]
    is_better: bool


class ScoreFact(TypedDict):
    """How the score bears on whether to knock. It `changes` it if the coach would not at `level_score` all."""

    kind: Literal["score"]
    bearing: Bearing
    scores: list[int]
    level_score: int
    target: int
    prize: Prize
    knocks: bool


class LevelScoreFact(TypedDict):
    """At `level_score` all the coach would play `rival`. `needs` are the points that each player still needs."""

    kind: Literal["level_score"]
    rival: str
    needs: list[int]
    level_score: int


class GinFact(TypedDict):
    """Gin, by this move or by the `card` that it takes, or else one that it passes up. `bonus` is after doubling."""

    kind: Literal["gin"]
    card: str | None
    is_big: bool
    bonus: int
    is_doubled: bool
    wins: Prize | None
    is_missed: bool


class VerdictFact(TypedDict):
    """The two moves are `close`, or they are not and only the coach's `judgement` parts them."""

    kind: Literal["close", "judgement"]
    rival: str
    is_better: bool


class TurnFact(TypedDict):
    kind: Literal["deal", "forced_draw", "only_move", "last_turn"]


Fact = (
    MeldFact
    | OutsFact
    | DeadwoodFact
    | SafetyFact
    | DeadFact
    | StrayFact
    | ReserveFact
    | StartsFact
    | EndingFact
    | KeepsFact
    | PriceFact
    | UpcardFact
    | SwapFact
    | SwapOutsFact
    | DrawFact
    | KnockFact
    | PlayOnFact
    | ScoreFact
    | LevelScoreFact
    | GinFact
    | VerdictFact
    | TurnFact
)
