"""The JSON that every game's own shapes are made of. Rules import it for type checking only."""

from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar

from typing_extensions import TypedDict  # pydantic cannot read the standard library's before 3.12

from ginrummy.games.house import HouseRules

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Schema:
    """What the OpenAPI description says of a type. pydantic finds the method by its name."""

    schema: dict[str, object]

    def __get_pydantic_json_schema__(self, _core: object, _handler: object) -> dict[str, object]:
        return dict(self.schema)


def schema_of(rules: type[HouseRules]) -> Schema:
    def values_of(key: str, classic: object) -> dict[str, object]:
        if key in rules.RANGES:
            return {"type": "integer", "minimum": rules.RANGES[key][0], "maximum": rules.RANGES[key][1]}
        if key in rules.CHOICES:
            return {"type": "string" if isinstance(classic, str) else "integer", "enum": list(rules.CHOICES[key])}
        return {"type": "boolean"}

    classic = rules.classic_values()
    return Schema(
        {
            "type": "object",
            "description": "House rules. A key left out has its classic value.",
            "additionalProperties": False,
            "properties": {key: {**values_of(key, value), "default": value} for key, value in classic.items()},
        }
    )


Card = Annotated[str, Schema({"type": "string", "pattern": "^[A2-9TJQK][CDHS]$"})]  # of the pack of 52
Side = Literal["you", "opponent"]


class Both(TypedDict, Generic[T]):
    you: T
    opponent: T
