"""Canasta's JSON. docs/canasta.md says what each field means."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from typing_extensions import TypeAliasType, TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games import shapes
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.pack import MeldKind
from ginrummy.games.house import RuleValue
from ginrummy.games.wire import Both, Schema, Side, schema_of

CanastaRules = TypeAliasType("CanastaRules", Annotated[dict[str, RuleValue], schema_of(Rules)])
Card = Annotated[str, Schema({"type": "string", "pattern": "^([A2-9TJQK][CDHS]|JK)$"})]
Melds: TypeAlias = dict[str, list[Card]]  # by rank
Kinds: TypeAlias = dict[str, MeldKind]
Happening = Literal["turn", "three", "draw", "take", "meld", "discard", "pass"]


class CanastaEvent(TypedDict):
    """`count` is the size of a draw or of the pile taken, and `cards` what it put into your own hand."""

    by: Side | None
    move: Happening
    card: NotRequired[Card]
    count: NotRequired[int]
    cards: NotRequired[list[Card]]
    melds: NotRequired[Melds]


class CanastaBotView(shapes.ViewFields):
    game: Literal["canasta"]
    rules: CanastaRules
    cards: list[Card]
    upcard: Card | None
    pile_size: int
    frozen: bool
    stock: int
    minimum: int
    melds: Both[Melds]
    red_threes: Both[int]
    events: list[CanastaEvent]


class Table(TypedDict):
    """`values` are by rank, with `JK` for a joker."""

    target: int
    canastas_to_go_out: int
    draw: int
    values: dict[str, int]


class Laid(TypedDict):
    """`on_table` is what the melds, canastas and red threes would score now."""

    kinds: Both[Kinds]
    canastas: Both[int]
    red_three_cards: Both[list[Card]]
    on_table: Both[int]
    minimums: Both[int]
    frozen_by: Card | None


class CanastaView(CanastaBotView, Table, Laid):
    """`cannot_take` is a refusal's code, while you are to pick up. A take would put `pile_gives` cards in your hand."""

    phase: Literal["pick-up", "play"] | None
    cannot_take: str | None
    pile_gives: int
    going_out: str | None


class CanastaItems(TypedDict):
    """In points. They add up to the hand's."""

    natural_canastas: int
    mixed_canastas: int
    red_threes: int
    going_out: int
    melded: int
    in_hand: int


class CanastaScoredHand(shapes.HandFields):
    """`piles` has the size of each pile taken."""

    out: Side | None
    concealed: bool
    cards: Both[list[Card]]
    melds: Both[Melds]
    kinds: Both[Kinds]
    red_threes: Both[int]
    items: Both[CanastaItems]
    piles: Both[list[int]]
    next_minimum: Both[int]


class CanastaHandResult(CanastaScoredHand, shapes.SealFields):
    pass


class CanastaResult(shapes.ResultFields):
    pass


class CanastaFrame(Laid):
    """The table after one move, and the `events` that the move made."""

    events: list[CanastaEvent]
    cards: Both[list[Card]]
    melds: Both[Melds]
    pile: list[Card]
    stock: int


class CanastaFrames(shapes.ReplayFields, Table):
    frames: list[CanastaFrame]


class CanastaReplayedHand(CanastaFrames):
    number: int
    result: CanastaHandResult


_OfAPickUp = Literal["takes", "fits", "leaves-pile", "no-take", "draws", "passes"]
_OfAMeld = Literal["opens", "lays", "natural", "mixed", "spoils", "spends-wilds", "keeps-pair", "spends-pair"]
_OfSafety = Literal["safe", "feeds-meld", "feeds-pair", "one-known", "unseen", "thrown", "passed"]
_OfAThrow = Literal["blocks", "freezes", "wild", "own-meld", "breaks-pair", "plays-on", "holds-back"]
FactKind = Literal[_OfAPickUp, _OfAMeld, _OfSafety, _OfAThrow, "goes-out", "score"]


class CanastaFact(TypedDict):
    kind: FactKind
    card: NotRequired[Card]
    rank: NotRequired[str]
    count: NotRequired[int]
    points: NotRequired[int]
    theirs: NotRequired[int]


class CanastaMove(shapes.MoveFields):
    """Each of its `facts` is one of its `reasons`."""

    facts: list[CanastaFact]


class CanastaDecision(shapes.DecisionFields):
    moves: list[CanastaMove]


class CanastaReview(shapes.ReviewFields):
    decisions: list[CanastaDecision]


class CanastaMeans(TypedDict):
    """One side's, by the hand, but `outs` is a count. `from_the_pile` is in cards."""

    outs: int
    points: float | None
    natural_canastas: float | None
    mixed_canastas: float | None
    from_the_pile: float | None


class CanastaAverages(TypedDict):
    hands: int
    you: CanastaMeans
    opponent: CanastaMeans
