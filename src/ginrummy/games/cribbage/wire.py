"""Cribbage's JSON. docs/cribbage.md says what each field means."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games import shapes
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.house import RuleValue
from ginrummy.games.wire import Both, Card, Side, schema_of

CribbageRules = TypeAliasType("CribbageRules", Annotated[dict[str, RuleValue], schema_of(Rules)])

Phase = Literal["crib", "play", "show", "over"]
Counted = Literal["hand", "crib"]
Kind = Literal["fifteen", "pair", "run", "flush", "nobs"]
PeggedFor = Literal[
    "heels", "fifteen", "thirty-one", "pair", "run", "go", "last-card", "hand", "crib", "muggins", "excess"
]
Happening = Literal["crib", "starter", "heels", "play", "go", "last", "lay", "claim", "show", "muggins", "excess"]

# `points` stop at the target, and `worth` does not.
CribbagePeg = TypedDict("CribbagePeg", {"by": Side, "for": PeggedFor, "points": int, "worth": int, "cards": list[Card]})
CribbageCombination = TypedDict("CribbageCombination", {"for": Kind, "points": int, "cards": list[Card]})


class CribbageCount(TypedDict):
    """Four cards with the starter. The combinations are in the order in which they are called."""

    of: Counted
    cards: list[Card]
    combinations: list[CribbageCombination]
    total: int


class CribbageShow(CribbageCount):
    by: Side
    claimed: int | None


class CribbageEvent(TypedDict):
    """One that moves a peg has `pegs`, and the `scores` that follow."""

    by: Side | None
    move: Happening
    card: NotRequired[Card]  # starter, play
    cards: NotRequired[list[Card]]  # crib, lay, show
    count: NotRequired[int]  # play, go, last
    of: NotRequired[Counted]  # lay, claim, show, muggins, excess
    claimed: NotRequired[int]  # claim, and the show after it
    combinations: NotRequired[list[CribbageCombination]]  # show
    total: NotRequired[int]  # show
    pegs: NotRequired[list[CribbagePeg]]
    scores: NotRequired[Both[int]]


class CribbageCounting(TypedDict):
    """The cards that wait for a claim."""

    by: Side
    of: Counted
    cards: list[Card]


class _Board(TypedDict):
    starter: Card | None
    count: int
    run: list[Card]


class CribbageBotView(shapes.ViewFields, _Board):
    game: Literal["cribbage"]
    rules: CribbageRules
    cards: list[Card]
    events: list[CribbageEvent]


class Table(TypedDict):
    phase: Phase
    played: Both[list[Card]]
    back_pegs: Both[int]
    counting: CribbageCounting | None


class CribbageView(CribbageBotView, Table):
    """`crib` is null until it is turned over. `thrown` are the viewer's own two of it."""

    target: int
    skunk_lines: list[int]
    thrown: list[Card]
    crib_size: int
    crib: list[Card] | None


class CribbageScoredHand(shapes.HandFields):
    """`shows` stop where the game did, and `went_out` is who reached the target in this hand."""

    starter: Card
    crib: list[Card]
    cards: Both[list[Card]]
    thrown: Both[list[Card]]
    scored: list[CribbagePeg]
    shows: list[CribbageShow]
    pegging: Both[int]
    went_out: Side | None


class CribbageHandResult(CribbageScoredHand, shapes.SealFields):
    pass


class CribbageResult(shapes.ResultFields):
    skunk: int


class CribbageFrame(_Board, Table):
    """`events` are the move that led here, and all that followed by itself."""

    events: list[CribbageEvent]
    cards: Both[list[Card]]
    thrown: Both[list[Card]]
    crib: list[Card]
    scores: Both[int]


class CribbageFrames(shapes.ReplayFields):
    target: int
    skunk_lines: list[int]
    frames: list[CribbageFrame]


class CribbageReplayedHand(CribbageFrames):
    number: int
    result: CribbageHandResult


class CribbageThrow(TypedDict):
    """`mean` is the hand's, with the crib's added or taken off. `best` and `worst` are the hand's, by the starter."""

    move: str
    thrown: list[Card]
    kept: list[Card]
    hand_mean: float
    crib_mean: float
    mean: float
    best: int
    worst: int
    best_starters: list[Card]


_OfAThrow = Literal["keeps", "own-crib", "their-crib", "best-starter", "fewer-points", "gives-up-points", "wins-less"]
_Gain = Literal["goes-out", "pegs", "safe", "safe-lead", "pair-trap", "enough", "only-card", "plays-best"]
_Loss = Literal["open-fifteen", "open-thirty-one", "open-run", "open-again", "lets-out", "passes-up", "plays-worse"]
_OfAClaim = Literal["true-count", "too-low", "muggins", "too-high"]
FactKind = Literal[_OfAThrow, _Gain, _Loss, _OfAClaim]


class CribbageFact(TypedDict):
    kind: FactKind
    points: NotRequired[float]
    mean: NotRequired[float]
    count: NotRequired[int]
    outs: NotRequired[int]
    cards: NotRequired[list[Card]]
    what: NotRequired[PeggedFor]


class CribbageMove(shapes.MoveFields):
    """Each of its `facts` is one of its `reasons`."""

    facts: list[CribbageFact]
    throw: NotRequired[CribbageThrow]


class CribbagePosition(_Board):
    dealer: Side
    scores: Both[int]
    cards: list[Card]


class CribbageDecision(shapes.DecisionFields):
    position: CribbagePosition
    moves: list[CribbageMove]


class CribbageReview(shapes.ReviewFields):
    decisions: list[CribbageDecision]


class CribbageMeans(TypedDict):
    """One side's, over the hands that were counted to their end. A mean is null until there is such a hand."""

    dealer_hand: float | None
    dealer_pegging: float | None
    crib: float | None
    pone_hand: float | None
    pone_pegging: float | None


class CribbageBestHand(CribbageCount):
    starter: Card


class CribbageAverages(TypedDict):
    hands: int
    you: CribbageMeans
    opponent: CribbageMeans
    best_hand: CribbageBestHand | None
