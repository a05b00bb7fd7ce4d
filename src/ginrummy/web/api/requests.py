"""The bodies of requests."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, WithJsonSchema

from ginrummy.bots import LEVELS
from ginrummy.play.names import LONGEST
from ginrummy.rules import Rules
from ginrummy.rules.deal import check_cut
from ginrummy.rules.errors import quoted
from ginrummy.rules.house import CLASSIC, CLASSIC_VALUES, RANGES

MOST_SEQ = 1_000_000

RULES_SCHEMA = {
    "type": "object",
    "description": "House rules. A key left out has its classic value.",
    "additionalProperties": False,
    "properties": {
        key: {"type": "integer", "minimum": RANGES[key][0], "maximum": RANGES[key][1], "default": classic}
        if key in RANGES
        else {"type": "boolean", "default": classic}
        for key, classic in CLASSIC_VALUES.items()
    },
}


def _level(typed: str) -> str:
    if (level := typed.strip().lower()) not in LEVELS:
        raise ValueError(f"There is no level {quoted(typed)}. The levels are {', '.join(LEVELS)}.")
    return level


def _rules(data: object) -> Rules:
    return CLASSIC if data is None else Rules.from_json(data)


def _cut(cut: str | None) -> str | None:
    check_cut(cut or "")
    return cut


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewMatch(_Body):
    level: Annotated[str, AfterValidator(_level), WithJsonSchema({"type": "string", "enum": list(LEVELS)})]
    rules: Annotated[Rules, PlainValidator(_rules), WithJsonSchema(RULES_SCHEMA)] = Field(default_factory=Rules)


class NewMove(_Body):
    move: str = Field(examples=["deal", "draw", "take", "discard 7H", "knock 7H", "pass", "big-gin"])
    seq: int = Field(ge=0, le=MOST_SEQ, description="The match's `seq` as last seen.")
    cut: Annotated[str | None, AfterValidator(_cut)] = Field(
        None, description="With `deal`: up to 64 letters and digits."
    )


class NewName(_Body):
    name: str = Field(description=f"Up to {LONGEST} characters, in any script.")


class Recovery(_Body):
    code: str
    replace: bool = Field(False, description="Go ahead even if this device has a record of its own.")
