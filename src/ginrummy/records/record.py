"""The record's format, and how it is written and read."""

import json
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, WrapValidator, model_validator

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.errors import quoted
from ginrummy.games.game import Game, unlogged
from ginrummy.games.registry import DEFAULT, GAMES, AnyMatchResult, AnyRecordedResult, AnyRules
from ginrummy.games.seals import LONGEST_CUT
from ginrummy.games.seats import BY_LABEL, Seat
from ginrummy.games.wire import Side
from ginrummy.language.marks import why
from ginrummy.records.nesting import nests_deeper_than

FORMAT = "ginrummy-record"
VERSION = 3
MOST_BYTES = 8 * 1024 * 1024
MOST_NESTING = 16
LONGEST_MOVE = 1000
LONGEST_PLAYER = 200
_MOST_MOVES = 2000  # in a hand
_MOST_CARDS = 200

Word = Annotated[str, Field(max_length=100)]
_OBJECT = TypeAdapter(dict[str, object])
# Read as any object: `verify` compares it with the play, and can then name the fault.
_CHECKED_BY_REPLAY = WrapValidator(lambda value, _validate: _OBJECT.validate_python(value, strict=True))


class RecordError(Exception):
    """A record that cannot be read, or that does not hold. The message names the first fault."""


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class _Hand(_Strict):
    number: int
    seal: Word | None = Field(description="Null in the arena.")
    secret: Word | None = Field(description="Null while the day is open, and in the arena.")
    cut: Annotated[str, Field(max_length=2 * LONGEST_CUT)]
    deck: list[Word] = Field(
        max_length=_MOST_CARDS, description="In order. While the day is open, only the cards that were used."
    )


class RecordedHand(_Hand):
    moves: list[Word] = Field(max_length=_MOST_MOVES, description="Both players', the non-dealer's first.")
    result: Annotated[AnyRecordedResult, _CHECKED_BY_REPLAY]

    def played(self) -> list[tuple[Seat | None, str]]:
        return [(None, move) for move in self.moves]


class RecordedMove(_Strict):
    by: Side
    move: Annotated[str, Field(max_length=LONGEST_MOVE)]


class GameRecordedHand(_Hand):
    moves: list[RecordedMove] = Field(max_length=_MOST_MOVES, description="In the order played.")
    reshuffles: list[Annotated[list[Word], Field(max_length=_MOST_CARDS)]] = Field(
        [],
        max_length=_MOST_CARDS,
        exclude_if=lambda reshuffles: not reshuffles,
        description="While the day is open, the cards that were drawn after each reshuffle.",
    )
    result: Annotated[AnyRecordedResult, _CHECKED_BY_REPLAY]

    def played(self) -> list[tuple[Seat | None, str]]:
        return [(BY_LABEL[move.by], move.move) for move in self.moves]


class ArenaMatch(_Strict):
    """Its decks follow from the `seed` and the `match`, and have no seals. `you` is the arena's first player."""

    seed: int
    match: Annotated[int, Field(ge=1)]
    you: Annotated[str, Field(max_length=LONGEST_PLAYER)]
    opponent: Annotated[str, Field(max_length=LONGEST_PLAYER)]

    @property
    def pair(self) -> int:
        return (self.match - 1) // 2


class _Record(_Strict):
    format: Literal["ginrummy-record"] = "ginrummy-record"
    version: int
    id: Word
    level: Word | None
    bot_version: int | None
    rules: Annotated[AnyRules, _CHECKED_BY_REPLAY]
    day: Word | None
    sealed_until: Word | None
    arena: ArenaMatch | None = Field(None, exclude_if=lambda arena: arena is None)

    @property
    def is_between_friends(self) -> bool:
        return self.level is None and self.arena is None


class Record(_Record):
    """Gin Rummy from its player's side: they are `you`. Version 1 is against the computer, and 2 any other."""

    version: Literal[1, 2] = 1
    hands: list[RecordedHand] = Field(max_length=MOST_HANDS)
    result: Annotated[AnyMatchResult, _CHECKED_BY_REPLAY] | None
    first_dealer: Side | None = Field(None, exclude_if=lambda side: side is None, description="From version 2.")

    @property
    def game(self) -> str:
        return DEFAULT.id

    @model_validator(mode="after")
    def _fits_its_version(self) -> Self:
        if self.version == 1 and (self.level is None or self.bot_version is None or self.first_dealer):
            raise ValueError("version 1 has a level and a bot_version, and the computer deals first")
        if self.version == 2 and ((self.level is not None and not self.arena) or self.first_dealer is None):
            raise ValueError("version 2 has a first_dealer, and no level")
        return self


class GameRecord(_Record):
    """Any other game, from its player's side. Against a friend it has no `level`."""

    version: Literal[3] = 3
    game: Word
    first_dealer: Side
    hands: list[GameRecordedHand] = Field(max_length=MOST_HANDS)
    result: Annotated[AnyMatchResult, _CHECKED_BY_REPLAY] | None

    @model_validator(mode="after")
    def _fits_its_version(self) -> Self:
        if (self.level is None) != (self.bot_version is None):
            raise ValueError("it has a level and a bot_version, or neither")
        return self


AnyRecord: TypeAlias = Record | GameRecord


def make_record(game: Game, first_dealer: Side, **fields: Any) -> AnyRecord:
    """In the oldest version that can hold it, so that earlier releases can verify all that they could."""
    if game is not DEFAULT:
        return GameRecord(game=game.id, first_dealer=first_dealer, **fields)
    if fields["level"] and not fields.get("arena"):
        return Record(**fields)
    return Record(version=2, first_dealer=first_dealer, **fields)


def recorded_move(entry: str, viewer: Seat) -> str | dict[str, str]:
    """Of a state's `log`."""
    seat, move = unlogged(entry)
    return move if seat is None else {"by": seat.seen_by(viewer).label, "move": move}


def _number(text: str) -> int | float:
    """JSON makes no difference between 1.0 and 1, and some programs write every number in the first way."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _parse_json(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise RecordError(f"The file is over {MOST_BYTES >> 20} MB, which no match record is.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RecordError(why("bad-record", "The file is not text, so it is not a match record.")) from None
    if not text.strip():
        raise RecordError(why("bad-record", "The file is empty."))
    if nests_deeper_than(text, MOST_NESTING):
        raise RecordError(
            why("bad-record", "The file nests more than %(most)s deep, which no match record does.", most=MOST_NESTING)
        )
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        fault = f"line {error.lineno}, column {error.colno}: {error.msg}"
        raise RecordError(
            why("bad-record", "The file is cut short, or is not JSON (%(fault)s).", fault=fault)
        ) from None
    except ValueError:
        raise RecordError("The file holds a number too long for any match record.") from None


def read_record(data: bytes) -> AnyRecord:
    document = _parse_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        field = f'"format": "{FORMAT}"'
        raise RecordError(why("bad-record", "The file is not a match record: it lacks %(field)s.", field=field))
    version = document.get("version")
    if version is None:
        raise RecordError("The record has no format version.")
    if type(version) is not int:
        raise RecordError(f"The record's version is {quoted(version)}, and must be a whole number with no quotes.")
    if version > VERSION:
        raise RecordError(
            why(
                "bad-record",
                "The record is in a newer format than version %(version)s. Upgrade ginrummy to read it.",
                version=VERSION,
            )
        )
    if version == VERSION and isinstance(game := document.get("game"), str) and game not in GAMES:
        raise RecordError(
            f"The record is of {quoted(game)}, which is no game of this release. Upgrade ginrummy to read it."
        )
    try:
        return (GameRecord if version == VERSION else Record).model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = f" at {'.'.join(map(str, first['loc']))}" if first["loc"] else ""
        raise RecordError(f"The record is damaged{place}: {first['msg'].removeprefix('Value error, ')}.") from None
