"""Romanian rummy's JSON. docs/remi.md says what each field means."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games import shapes
from ginrummy.games.house import RuleValue
from ginrummy.games.remi.house import Rules
from ginrummy.games.wire import Both, Schema, Side, schema_of

RemiRules = TypeAliasType("RemiRules", Annotated[dict[str, RuleValue], schema_of(Rules)])
Tile = Annotated[str, Schema({"type": "string", "pattern": "^(([1-9]|1[0-3])[RYBK]|JK)$"})]


class RemiMeld(TypedDict):
    """`by` began it. `stands_for` has a list for each joker: one tile, or either of two in a set of three."""

    by: Side
    tiles: list[Tile]
    kind: NotRequired[Literal["run", "set"]]
    stands_for: NotRequired[list[list[Tile]]]


class RemiEvent(TypedDict):
    """`card` is the tile turned, drawn by you, thrown, taken, added or swapped in. `cards` came with a take.

    `place` is as in the move. `melds` are new, and `changed` has the table's place of each meld touched, theirs last.
    """

    by: Side | None
    move: Literal["atu", "twin", "draw", "discard", "lay", "take", "add", "swap"]
    card: NotRequired[Tile]
    cards: NotRequired[list[Tile]]
    place: NotRequired[int]
    end: NotRequired[Literal["low", "high"]]
    melds: NotRequired[list[list[Tile]]]
    changed: NotRequired[list[int]]
    points: NotRequired[int]
    opens: NotRequired[bool]


class RemiLaid(TypedDict):
    """`laid` is in points."""

    atu: Tile | None
    atu_twin: Both[bool]
    table: list[RemiMeld]
    opened: Both[bool]
    laid: Both[int]


class RemiBotView(shapes.ViewFields, RemiLaid):
    game: Literal["remi"]
    rules: RemiRules
    cards: list[Tile]
    row: list[Tile]
    stock: int
    events: list[RemiEvent]


class RemiTerms(TypedDict):
    target: int
    opening: int
    opening_needs_run: bool


class RemiView(RemiBotView, RemiTerms):
    """`takes` are the row's places that you can take now. `may_add` is for swaps too, in this turn or your next."""

    phase: Literal["draw", "play"] | None
    first_turn: bool
    may_add: bool
    takes: list[int]


class RemiItems(TypedDict):
    """In points. They add up to the hand's, so `doubled` is the sum of the others, or 0."""

    laid: int
    rack: int
    never_opened: int
    atu: int
    going_out: int
    doubled: int


class RemiScoredHand(shapes.HandFields, RemiLaid):
    """`taken` counts the tiles that each had from the row."""

    out: Side | None
    doubled: bool
    cards: Both[list[Tile]]
    items: Both[RemiItems]
    taken: Both[int]


class RemiHandResult(RemiScoredHand, shapes.SealFields):
    pass


class RemiResult(shapes.ResultFields):
    pass


class RemiFrame(RemiLaid):
    """The table after one move, and the `events` that the move made."""

    events: list[RemiEvent]
    cards: Both[list[Tile]]
    row: list[Tile]
    stock: int


class RemiFrames(shapes.ReplayFields, RemiTerms):
    frames: list[RemiFrame]


class RemiReplayedHand(RemiFrames):
    number: int
    result: RemiHandResult


_OfAPickUp = Literal["no-take", "leaves", "outs", "takes", "takes-more", "useful", "useless"]
_OfAMeld = Literal["swaps", "opens", "lays", "last-tile", "last-joker", "spends-joker", "short-rack"]
_OfTheRack = Literal["twin", "breaks-meld", "lonely", "neighbours", "fits-table", "sheds", "waits", "holds-back"]
_OfSafety = Literal["dead", "too-few", "feeds", "safe", "thrown", "throws-joker", "keeps-joker"]
FactKind = Literal[_OfAPickUp, _OfAMeld, _OfTheRack, _OfSafety, "goes-out", "doubles", "ends"]


class RemiFact(TypedDict):
    kind: FactKind
    card: NotRequired[Tile]
    count: NotRequired[int]
    among: NotRequired[int]
    points: NotRequired[int]


class RemiMove(shapes.MoveFields):
    """Each of its `facts` is one of its `reasons`."""

    facts: list[RemiFact]


class RemiDecision(shapes.DecisionFields):
    moves: list[RemiMove]


class RemiReview(shapes.ReviewFields):
    decisions: list[RemiDecision]


class RemiMeans(TypedDict):
    """One side's, by the hand, but `outs` and `opened` are counts. `from_the_row` is in tiles."""

    outs: int
    opened: int
    points: float | None
    laid: float | None
    from_the_row: float | None


class RemiAverages(TypedDict):
    hands: int
    you: RemiMeans
    opponent: RemiMeans
