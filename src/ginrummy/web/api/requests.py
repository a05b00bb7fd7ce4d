"""The bodies of requests."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import Depends, Query
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from ginrummy.games.errors import quoted
from ginrummy.games.game import Game
from ginrummy.games.gin.position import Position
from ginrummy.games.gin.puzzles.themes import Kind, Theme
from ginrummy.games.house import HouseRules
from ginrummy.games.registry import DEFAULT, GAMES, AnyRules, game_named
from ginrummy.games.seals import check_cut
from ginrummy.language.marks import why
from ginrummy.play.clubs.events import Plan
from ginrummy.play.clubs.membership import MOST_MEMBERS
from ginrummy.play.clubs.standings import EventKind
from ginrummy.play.identity.names import LONGEST
from ginrummy.play.match.clock import LONGEST_SECONDS, SHORTEST_SECONDS
from ginrummy.play.match.replies import Phrase
from ginrummy.play.push.subscriptions import LONGEST_ENDPOINT
from ginrummy.rules.moves import Move, parse_move
from ginrummy.rules.view import View
from ginrummy.rules.view_reader import read_view
from ginrummy.rules.wire import BotView

MOST_SEQ = 1_000_000
MOST_ASKED_MOVES = 3
# Or pydantic would describe the type's own parts too, whose names clash with those of the API's shapes.
_OPAQUE = GetPydanticSchema(lambda _type, describe: describe(object))
SeenSeq = Annotated[int | None, Query(ge=0, le=MOST_SEQ)]


def _level_of(game: Game, typed: str) -> str:
    if (level := typed.strip().lower()) not in game.levels:
        raise ValueError(
            why(
                "no-such-level",
                "There is no level %(typed)s. The levels are %(choices)s.",
                typed=quoted(typed),
                choices=", ".join(game.levels),
            )
        )
    return level


def _game(typed: object) -> Game:
    if not isinstance(typed, str | None):
        raise ValueError(why("no-such-game", "A game is named by its id, like 'gin'."))
    return game_named(typed) if typed else DEFAULT


def _level(typed: str, so_far: ValidationInfo) -> str:
    return _level_of(so_far.data.get("game", DEFAULT), typed)


def _rules(data: object, so_far: ValidationInfo) -> HouseRules:
    game: Game = so_far.data.get("game", DEFAULT)
    return game.rules.from_json({} if data is None else data)


def _cut(cut: str | None) -> str | None:
    check_cut(cut or "")
    return cut


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


_GAME_IDS = WithJsonSchema({"type": "string", "enum": list(GAMES)})
_LEVEL_IDS = list(dict.fromkeys(level for game in GAMES.values() for level in game.levels))
Level = Annotated[str, AfterValidator(_level), WithJsonSchema({"type": "string", "enum": _LEVEL_IDS})]
Rules = Annotated[HouseRules, _OPAQUE, PlainValidator(_rules, json_schema_input_type=AnyRules)]


async def _game_in_query(game: Annotated[str, _GAME_IDS] = DEFAULT.id) -> Game:
    return _game(game)


GameInQuery = Annotated[Game, Depends(_game_in_query)]


class _OfAGame(_Body):
    game: Annotated[Game, _OPAQUE, PlainValidator(_game), _GAME_IDS] = Field(default_factory=lambda: DEFAULT)
    rules: Rules = Field(default_factory=lambda so_far: so_far.get("game", DEFAULT).rules())


class NewMatch(_OfAGame):
    level: Level


class NewInvitation(_OfAGame):
    move_seconds: int | None = Field(
        default=None, ge=SHORTEST_SECONDS, le=LONGEST_SECONDS, description="Null for no clock."
    )
    friend: str | None = Field(default=None, description="The `id` of the one friend who is invited.")


class FriendChange(_Body):
    muted: bool


class NewNote(_Body):
    text: str


class NotesRead(_Body):
    up_to: int = Field(ge=0, le=MOST_SEQ, description="The `number` of the latest note that was shown.")


MemberId = Annotated[int, Field(ge=1, le=MOST_SEQ)]


class NewClub(_Body):
    name: str


class ClubChange(_Body):
    name: str | None = None
    organiser: MemberId | None = None


class NewMember(_Body):
    invite: str = Field(description="The club's `invite`, or the whole link.")


class NewSeason(_Body):
    season: int = Field(ge=1, le=MOST_SEQ, description="One more than the present season's number.")


class NewReaction(_Body):
    phrase: Phrase


class NewMove(_Body):
    move: str = Field(
        examples=["deal", "draw", "take", "discard 7H", "knock 7H", "pass", "big-gin", "crib 5H 6D", "play 7S"]
    )
    seq: int = Field(ge=0, le=MOST_SEQ, description="The match's `seq` as last seen.")
    cut: Annotated[str | None, AfterValidator(_cut)] = Field(
        None, description="With `deal`: up to 64 letters and digits."
    )


class TakeBack(_Body):
    seq: int = Field(ge=0, le=MOST_SEQ, description="The match's `seq` as last seen.")


def _move(typed: object) -> Move:
    if not isinstance(typed, str):
        raise ValueError(why("not-a-move", "A move must be text, like 'discard 7H'."))
    return parse_move(typed)


class NewAnalysis(_Body):
    view: Annotated[View, _OPAQUE, PlainValidator(read_view, json_schema_input_type=BotView)]
    deep: bool = Field(False, description="Roll out the best few moves.")
    also: list[Annotated[Move, _OPAQUE, PlainValidator(_move, json_schema_input_type=str)]] = Field(
        [], max_length=MOST_ASKED_MOVES, description="With `deep`: other moves to roll out."
    )


def _plainly(typed: object) -> object:
    return "-".join(typed.lower().replace("_", " ").split()) or None if isinstance(typed, str) else typed


class NewEvent(_OfAGame):
    kind: Annotated[Literal["duplicate", "round-robin"], BeforeValidator(_plainly)]
    level: Level = "medium"
    closes_at: Annotated[datetime, Field(strict=False)] | None = Field(
        None, description="In UTC, unless it has a zone."
    )
    weekly: bool = False
    members: list[MemberId] | None = Field(
        None, max_length=MOST_MEMBERS, description="Who plays a round robin, if not all."
    )

    def plan(self) -> Plan:
        when = self.closes_at
        closes_at = when.replace(tzinfo=when.tzinfo or UTC).timestamp() if when else None
        return Plan(EventKind(self.kind), self.game, self.rules, self.level, closes_at, self.weekly, self.members)


class WantedPuzzle(_Body):
    theme: Annotated[Theme | None, BeforeValidator(_plainly)] = None
    kind: Annotated[Kind | None, BeforeValidator(_plainly)] = None


class NewAnswer(_Body):
    move: Annotated[Move, _OPAQUE, PlainValidator(_move, json_schema_input_type=str)]


class BoardPosition(_Body):
    position: Position


class BoardMatch(_Body):
    position: Position
    level: Level


class CribbageDeal(_Body):
    cards: Annotated[str | list[str], Field(examples=["5H 5D 6C 7S JD KH"])]
    own_crib: bool = True


class CribbageHand(_Body):
    hand: Annotated[str | list[str], Field(examples=["5H 5D 5C JS"])]
    starter: Annotated[str, Field(examples=["5S"])]
    is_crib: bool = False


class NewName(_Body):
    name: str = Field(description=f"Up to {LONGEST} characters, in any script.")


class PushKeys(_Body):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)


class NewSubscription(_Body):
    """As `PushSubscription.toJSON()` gives it. Whatever else a browser puts there is ignored."""

    model_config = ConfigDict(extra="ignore")

    endpoint: str = Field(max_length=LONGEST_ENDPOINT)
    keys: PushKeys


class OldSubscription(_Body):
    model_config = ConfigDict(extra="ignore")

    endpoint: str | None = Field(None, max_length=LONGEST_ENDPOINT)


class HomeScreenToken(_Body):
    token: str = Field(description="From the manifest's `start_url`.")


class Recovery(_Body):
    code: str
    replace: bool = Field(False, description="Go ahead even if this device has a record of its own.")
    delete: bool = Field(False, description="Go ahead, and delete the player that this device was.")
    bring: bool = Field(True, description="Bring that player's unfinished matches with friends along.")
