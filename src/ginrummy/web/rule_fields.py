"""What the rules dialog is made of."""

from typing import NamedTuple

from ginrummy.games.house import RuleValue


class Field(NamedTuple):
    """A number or a switch, for one rule."""

    key: str
    label: str
    note: str
    needs: str = ""  # a switch without which it has no effect


class Option(NamedTuple):
    label: str
    note: str
    rules: dict[str, RuleValue]
    total: int = 0  # for a note with that place


class Choice(NamedTuple):
    """One of several options. Where the rules fit more than one, the last is meant."""

    name: str
    label: str
    note: str
    options: list[Option]
