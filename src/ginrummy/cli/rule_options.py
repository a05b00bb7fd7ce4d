"""The `--preset` and `--rules` options, which the arena and `score` share."""

import json
import re
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.games.errors import quoted
from ginrummy.rules.house import PRESETS, Rules

PresetOption = Annotated[str, typer.Option("--preset", metavar="NAME", help=f"One of {', '.join(PRESETS)}.")]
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


def chosen_rules(preset: str, changes: list[str] | None) -> Rules:
    chosen: dict[str, object] = dict(_preset(preset).to_json())
    for text in changes or ():
        chosen |= _from_json(text) if text.lstrip().startswith(("{", "[")) else _from_pairs(text)
    return Rules.from_json(chosen)


def describe_rules(rules: Rules) -> str:
    changes = ", ".join(f"{key}={str(value).lower()}" for key, value in rules.to_json().items())
    return changes or "classic rules"


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def _preset(typed: str) -> Rules:
    for key, preset in PRESETS.items():
        if _letters(typed) in (_letters(key), _letters(preset.title)):
            return preset.rules
    raise CommandError(f"There is no preset {quoted(typed)}. The presets are {', '.join(PRESETS)}.")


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
