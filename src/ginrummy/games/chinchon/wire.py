"""Chinchón's JSON. docs/chinchon.md says what each field means."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games import shapes
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.showdown import Outcome
from ginrummy.games.house import RuleValue
from ginrummy.games.wire import Both, Schema, Side, schema_of

ChinchonRules = TypeAliasType("ChinchonRules", Annotated[dict[str, RuleValue], schema_of(Rules)])
Card = Annotated[str, Schema({"type": "string", "pattern": "^(([1-9]|1[012])[OCEB]|JK)$"})]
Happening = Literal["draw", "take", "discard", "close", "reshuffle"]


class ChinchonEvent(TypedDict):
    """A reshuffle and the opponent's draw have no `card`."""

    by: Side | None
    move: Happening
    card: NotRequired[Card]


class ChinchonBotView(shapes.ViewFields):
    game: Literal["chinchon"]
    rules: ChinchonRules
    cards: list[Card]
    upcard: Card | None
    pile: list[Card]
    stock: int
    events: list[ChinchonEvent]


class Melded(TypedDict):
    melds: list[list[Card]]
    loose: int


class Table(TypedDict):
    limit: int
    close_limit: int
    wild: Card | None


class ChinchonClose(TypedDict):
    """What the closer would add."""

    outcome: Outcome
    points: int


class ChinchonView(ChinchonBotView, Melded, Table):
    """`loose_after` and `closes` are by the card thrown."""

    loose_after: dict[str, int]
    closes: dict[str, ChinchonClose]


class ChinchonScoredHand(shapes.HandFields):
    """`loose` is counted after the lay-offs. `layoff_melds` says which of the closer's melds each went on."""

    closer: Side | None
    cards: Both[list[Card]]
    melds: Both[list[list[Card]]]
    loose: Both[int]
    layoffs: list[Card]
    layoff_melds: list[int]


class ChinchonHandResult(ChinchonScoredHand, shapes.SealFields):
    pass


class ChinchonResult(shapes.ResultFields):
    chinchon: bool


class ChinchonHeld(Melded):
    cards: list[Card]


class ChinchonFrame(TypedDict):
    """The table after one move, and the `events` that the move made."""

    events: list[ChinchonEvent]
    you: ChinchonHeld
    opponent: ChinchonHeld
    pile: list[Card]
    stock: int


class ChinchonFrames(shapes.ReplayFields, Table):
    frames: list[ChinchonFrame]


class ChinchonReplayedHand(ChinchonFrames):
    number: int
    result: ChinchonHandResult


_OfAPickUp = Literal["wild", "melds", "no-meld", "swap", "lets-close", "draw-outs"]
_OfAThrow = Literal["leaves", "breaks", "throws-wild", "feeds", "fits", "safe", "plays-on"]
_OfAClose = Literal["closes", "all-melded", "wild-run", "chinchon", "near-limit"]
FactKind = Literal[_OfAPickUp, _OfAThrow, _OfAClose, "judgement"]


class ChinchonFact(TypedDict):
    kind: FactKind
    card: NotRequired[Card]
    cards: NotRequired[list[Card]]
    points: NotRequired[int]
    before: NotRequired[int]
    count: NotRequired[int]


class ChinchonMove(shapes.MoveFields):
    """Each of its `facts` is one of its `reasons`."""

    facts: list[ChinchonFact]


class ChinchonDecision(shapes.DecisionFields):
    moves: list[ChinchonMove]


class ChinchonReview(shapes.ReviewFields):
    decisions: list[ChinchonDecision]


class ChinchonMeans(TypedDict):
    """One side's. `caught` is what it added in a hand that the other closed, and null until there is one."""

    closes: int
    added: float | None
    caught: float | None


class ChinchonAverages(TypedDict):
    hands: int
    you: ChinchonMeans
    opponent: ChinchonMeans
