"""A position as it lies on a table. The analysis board is given one, and a match can begin from one."""

from typing import Annotated, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from ginrummy.games.card import NAMES
from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.wire import Both, Card, Side
from ginrummy.rules import wire
from ginrummy.rules.hand import FULL_STOCK, MOST_THROWS

_EXACTLY = ConfigDict(strict=True, extra="forbid")
_Cards = Annotated[list[Card], Field(max_length=len(NAMES))]


@with_config(_EXACTLY)
class History(TypedDict):
    hand_number: Annotated[int, Field(ge=1, le=MOST_HANDS)]
    dealer: Side
    events: Annotated[list[wire.Event], Field(max_length=2 * MOST_THROWS + 2)]


@with_config(_EXACTLY)
class Position(TypedDict):
    """You are to move: to pick up with ten cards, or to throw with eleven.

    `pile` has its top card last. A `history` stands in for `pile`, `opponent_took`, `just_took` and `stock`.
    """

    hand: _Cards
    pile: NotRequired[_Cards]
    opponent_took: NotRequired[_Cards]
    just_took: NotRequired[Card | None]
    upcard: NotRequired[Card | None]
    stock: NotRequired[Annotated[int, Field(ge=0, le=FULL_STOCK)] | None]
    scores: NotRequired[Both[int]]
    rules: NotRequired[wire.HouseRules]
    history: NotRequired[History | None]
