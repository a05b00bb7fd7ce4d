"""The rules of a table as one record, and the presets that people know by name."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from ginrummy.games.errors import MalformedError, quoted
from ginrummy.language.marks import why

RuleValue: TypeAlias = int | bool | str


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A game adds its rules as fields, with the classic values as defaults. One not listed below is true or false."""

    RANGES: ClassVar[Mapping[str, tuple[int, int]]] = {}
    CHOICES: ClassVar[Mapping[str, tuple[int | str, ...]]] = {}

    def __post_init__(self) -> None:
        for key, classic in self.classic_values().items():
            value = getattr(self, key)
            if key in self.RANGES:
                low, high = self.RANGES[key]
                if type(value) is not int or not low <= value <= high:
                    raise MalformedError(
                        why(
                            "bad-rule",
                            "The rule %(key)s must be a whole number from %(low)s to %(high)s.",
                            key=key,
                            low=low,
                            high=high,
                        )
                    )
            elif key in self.CHOICES:
                if not isinstance(value, type(classic)) or value not in self.CHOICES[key]:
                    raise MalformedError(
                        why(
                            "bad-rule",
                            "The rule %(key)s must be one of %(choices)s.",
                            key=key,
                            choices=", ".join(map(str, self.CHOICES[key])),
                        )
                    )
            elif type(value) is not bool:
                raise MalformedError(why("bad-rule", "The rule %(key)s must be true or false.", key=key))

    @classmethod
    @cache
    def classic_values(cls) -> dict[str, Any]:
        return {field.name: field.default for field in fields(cls)}

    @classmethod
    def from_json(cls, data: object) -> Self:
        classic = cls.classic_values()
        if not isinstance(data, Mapping):
            first = next(iter(classic))
            raise MalformedError(
                why(
                    "bad-rules",
                    'The rules must be an object, like {"%(first)s": %(value)s}.',
                    first=first,
                    value=classic[first],
                )
            )
        for key in data:
            if key not in classic:
                raise MalformedError(
                    why(
                        "no-such-rule",
                        "There is no rule %(typed)s. The rules are %(choices)s.",
                        typed=quoted(key, 60),
                        choices=", ".join(classic),
                    )
                )
        return cls(**{key: value.strip().lower() if isinstance(value, str) else value for key, value in data.items()})

    def to_json(self) -> dict[str, RuleValue]:
        """Only what differs from the classic rules."""
        classic = self.classic_values()
        return {key: value for key in classic if (value := getattr(self, key)) != classic[key]}


R = TypeVar("R", bound=HouseRules, covariant=True)


@dataclass(frozen=True)
class Preset(Generic[R]):
    title: str
    summary: str
    rules: R
