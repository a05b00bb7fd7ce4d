"""Canasta's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.language.marks import N_
from ginrummy.language.words import gettext, number
from ginrummy.web.rule_fields import Choice, Field, Option

GROUPS: dict[str, list[Field | Choice]] = {
    N_("The match"): [
        Field("target", N_("Points to win"), N_("Once a hand leaves someone there, the higher score wins.")),
    ],
    N_("Each hand"): [
        Choice(
            "draw",
            N_("Cards to draw"),
            N_("From the stock, in each turn."),
            [
                Option(N_("Draw two"), N_("As is usual for two players."), {}),
                Option(N_("Draw one"), N_("Hands grow more slowly."), {"draw": 1}),
            ],
        ),
        Choice(
            "canastas_to_go_out",
            N_("Canastas to go out"),
            N_("Until you have them, a meld must leave two cards in your hand."),
            [
                Option(N_("Two canastas"), N_("As is usual for two players."), {}),
                Option(N_("One canasta"), N_("Hands end sooner."), {"canastas_to_go_out": 1}),
            ],
        ),
    ],
}
_BRIEFLY = {"target": N_("To %(value)s"), "canastas_to_go_out": N_("One canasta to go out"), "draw": N_("Draw one")}


def house_rules(changes: Mapping[str, Any], leave_out: str = "") -> list[str]:
    briefly = _BRIEFLY | ({"target": N_("Single hand")} if changes.get("target") == 1 else {})
    return [gettext(briefly[key], value=number(value)) for key, value in changes.items() if key != leave_out]
