"""Romanian rummy's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.language.marks import N_
from ginrummy.language.words import gettext, number
from ginrummy.web.rule_fields import Choice, Field

GROUPS: dict[str, list[Field | Choice]] = {
    N_("The match"): [
        Field("target", N_("Points to win"), N_("Once a hand leaves someone there, the higher score wins.")),
    ],
    N_("Each hand"): [
        Field("opening", N_("Points to open"), N_("What your first melds must be worth together.")),
        Field("opening_needs_run", N_("An opening needs a run"), N_("A set of 1s will do instead.")),
        Field("atu", N_("Turn an atu"), N_("Whoever was dealt its twin scores 50.")),
    ],
}
_BRIEFLY = {
    "target": N_("To %(value)s"),
    "opening": N_("Open with %(value)s"),
    "opening_needs_run": N_("No run needed to open"),
    "atu": N_("No atu"),
}


def house_rules(changes: Mapping[str, Any], leave_out: str = "") -> list[str]:
    briefly = _BRIEFLY | ({"target": N_("Single hand")} if changes.get("target") == 1 else {})
    return [gettext(briefly[key], value=number(value)) for key, value in changes.items() if key != leave_out]
