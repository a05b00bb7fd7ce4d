"""The rules of a table as one record, and the presets that people know by name."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from ginrummy.games.errors import MalformedError, quoted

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
                    raise MalformedError(f"The rule {key} must be a whole number from {low} to {high}.")
            elif key in self.CHOICES:
                if not isinstance(value, type(classic)) or value not in self.CHOICES[key]:
                    raise MalformedError(f"The rule {key} must be one of {', '.join(map(str, self.CHOICES[key]))}.")
            elif type(value) is not bool:
                raise MalformedError(f"The rule {key} must be true or false.")

    @classmethod
    @cache
    def classic_values(cls) -> dict[str, Any]:
        return {field.name: field.default for field in fields(cls)}

    @classmethod
    def from_json(cls, data: object) -> Self:
        classic = cls.classic_values()
        if not isinstance(data, Mapping):
            first = next(iter(classic))
            raise MalformedError(f'The rules must be an object, like {{"{first}": {classic[first]}}}.')
        for key in data:
            if key not in classic:
                raise MalformedError(f"There is no rule {quoted(key, 60)}. The rules are {', '.join(classic)}.")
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
