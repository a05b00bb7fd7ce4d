"""The shapes of answers, for the OpenAPI description. Later releases may add fields."""

from typing import Annotated, Any, Generic, Literal, NotRequired, TypeVar

from pydantic import Field, TypeAdapter, WithJsonSchema
from typing_extensions import TypedDict

from ginrummy.rules import Outcome
from ginrummy.store.matches import Kind
from ginrummy.web.api.requests import RULES_SCHEMA

T = TypeVar("T")
Card = Annotated[str, Field(pattern="^[A2-9TJQK][CDHS]$")]
Side = Literal["you", "opponent"]
HouseRules = Annotated[dict[str, int | bool], WithJsonSchema(RULES_SCHEMA)]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: str


def answers(model: object, *refusals: int, statuses: tuple[int, ...] = (200,)) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: its model, its own refusals, and those that any route can give."""
    problem = {"content": {"application/problem+json": {"schema": TypeAdapter(Problem).json_schema()}}}
    return {
        **{status: {"model": model} if model else {} for status in statuses},
        **{status: dict(problem) for status in sorted({*refusals, 403, 413, 422, 429, 503})},
    }


class Both(TypedDict, Generic[T]):
    you: T
    opponent: T


class Event(TypedDict):
    by: Side
    move: str
    card: NotRequired[Card]


class Held(TypedDict):
    cards: list[Card]
    melds: list[list[Card]]
    deadwood: int


class View(Held):
    rules: HouseRules
    hand_number: int
    dealer: Side
    scores: Both[int]
    upcard: Card | None
    events: list[Event]
    stock: int
    legal: list[str]
    hands_won: Both[int]
    pile: list[Card]
    deadwood_after: dict[str, int]
    target: int
    knock_limit: int
    multiplier: int
    gin_bonus: int
    big_gin_bonus: int


class HandScore(TypedDict):
    outcome: Outcome
    winner: Side | None
    points: int


class HandResult(HandScore):
    knocker: Side | None
    cards: Both[list[Card]]
    melds: Both[list[list[Card]]]
    deadwood: Both[int]
    layoffs: list[Card]
    layoff_melds: list[int]
    bonus: int
    multiplier: int
    seal: str
    secret: str | None
    cut: str


class MatchResult(TypedDict):
    winner: Side
    resigned: bool
    totals: Both[int]
    game_bonus: int
    hand_bonuses: Both[int]


class _Heading(TypedDict):
    seq: int
    kind: Kind
    level: str
    day: str | None
    ranked: bool
    helped: bool
    challenge_id: str | None
    result: MatchResult | None


class Match(_Heading):
    id: str
    seal: str | None
    cut: str | None
    sealed_until: str | None
    view: View
    hands: list[HandResult]
    advice: str | None


class _Summary(_Heading):
    rules: HouseRules
    scores: Both[int]
    hands_played: int
    hand_number: int
    started_at: str
    played_at: str


class MatchSummary(_Summary):
    id: str


class MatchPage(TypedDict):
    matches: list[MatchSummary]
    next_page: int | None


class Frame(TypedDict):
    event: Event | None
    you: Held
    opponent: Held
    pile: list[Card]
    stock: int


class ReplayedHand(TypedDict):
    number: int
    result: HandResult
    frames: list[Frame]


class Replay(_Summary):
    id: str | None
    hands: list[ReplayedHand]


class Link(TypedDict):
    path: str
    id: NotRequired[str | None]
    sealed_until: NotRequired[str | None]


class Health(TypedDict):
    status: Literal["ok"]
