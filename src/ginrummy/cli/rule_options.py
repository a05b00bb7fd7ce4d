"""The `--game`, `--preset` and `--rules` options, which several commands share."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, TypeVar

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.games.errors import quoted
from ginrummy.games.house import HouseRules, Preset
from ginrummy.rules.house import PRESETS

R = TypeVar("R", bound=HouseRules)

GameOption = Annotated[str, typer.Option("--game", metavar="ID", help="The game, like gin or cribbage.")]
PresetOption = Annotated[
    str, typer.Option("--preset", metavar="NAME", help=f"One of the game's. Gin Rummy has {', '.join(PRESETS)}.")
]
RulesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="House rules on top of the preset: JSON, or pairs like target=50,oklahoma=true. May be repeated.",
    ),
]

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def chosen_rules(presets: Mapping[str, Preset[R]], preset: str, changes: list[str] | None) -> R:
    base = _preset(presets, preset)
    chosen: dict[str, object] = dict(base.to_json())
    for text in changes or ():
        chosen |= _from_json(text) if text.lstrip().startswith(("{", "[")) else _from_pairs(text)
    return base.from_json(chosen)


def describe_rules(rules: HouseRules) -> str:
    changes = ", ".join(f"{key}={str(value).lower()}" for key, value in rules.to_json().items())
    return changes or "classic rules"


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def _preset(presets: Mapping[str, Preset[R]], typed: str) -> R:
    for key, preset in presets.items():
        if _letters(typed) in (_letters(key), _letters(preset.title)):
            return preset.rules
    raise CommandError(f"There is no preset {quoted(typed)}. The presets are {', '.join(presets)}.")


def _from_json(text: str) -> dict[str, object]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise CommandError(f'--rules {quoted(text, 40)} is not a JSON object like {{"target": 50}}.')
    return data


def _from_pairs(text: str) -> dict[str, object]:
    """A key alone turns a rule on. A value of the wrong kind is passed on, for `Rules` to refuse by name."""
    changes: dict[str, object] = {}
    for pair in re.sub(r"\s*=\s*", "=", text.lower()).replace(",", " ").split():
        key, equals, value = pair.partition("=")
        typed = int(value) if _WHOLE_NUMBER.fullmatch(value) else _SWITCHES.get(value, value.strip("'\""))
        changes[key.replace("-", "_")] = typed if equals else True
    return changes
