"""The JSON in which the rules' values are sent. The rules import it for type checking only."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games.house import RuleValue
from ginrummy.games.wire import Both, Card, Side, schema_of
from ginrummy.rules.house import Rules

RULES_SCHEMA = schema_of(Rules)
HouseRules = TypeAliasType("HouseRules", Annotated[dict[str, RuleValue], RULES_SCHEMA])
Outcome = TypeAliasType("Outcome", Literal["knock", "undercut", "gin", "big-gin", "void"])


class Event(TypedDict):
    by: Side
    move: str
    card: NotRequired[Card]


class BotView(TypedDict):
    rules: HouseRules
    hand_number: int
    dealer: Side
    scores: Both[int]
    cards: list[Card]
    upcard: Card | None
    events: list[Event]
    stock: int
    legal: list[str]
    hands_won: Both[int]


class HandScore(TypedDict):
    outcome: Outcome
    winner: Side | None
    points: int


class _Scoring(TypedDict):
    layoffs: list[Card]
    layoff_melds: list[int]
    bonus: int
    multiplier: int


class Showdown(HandScore, _Scoring):
    knocker: Side | None
    cards: Both[list[Card]]
    melds: Both[list[list[Card]]]
    deadwood: Both[int]


class ShowdownBySeat(_Scoring):
    """A showdown from nobody's side, as it is stored: seats are numbers, and pairs are lists in seat order."""

    outcome: Outcome
    knocker: int | None
    winner: int | None
    points: int
    cards: list[list[Card]]
    melds: list[list[list[Card]]]
    deadwood: list[int]


class GameResult(TypedDict):
    winner: Side
    totals: Both[int]
    game_bonus: int
    hand_bonuses: Both[int]
    extra_boxes: NotRequired[Both[int]]
    shutout_bonus: NotRequired[int]


class Game(TypedDict):
    """One of Hollywood's three. `hands` are the numbers of those entered in it. `result` is null while it is open."""

    scores: Both[int]
    hands_won: Both[int]
    hands: list[int]
    result: GameResult | None


class MatchResult(GameResult):
    resigned: bool
    claimed: NotRequired[bool]
    games_won: NotRequired[Both[int]]
