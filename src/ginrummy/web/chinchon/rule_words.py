"""Chinchón's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.language.marks import N_
from ginrummy.language.words import gettext
from ginrummy.web.rule_fields import Choice, Field, Option

GROUPS: dict[str, list[Field | Choice]] = {
    N_("The match"): [Field("limit", N_("The limit"), N_("Whoever goes over it loses. Reaching it exactly is safe."))],
    N_("Closing"): [
        Field(
            "close_limit",
            N_("Most loose to close"),
            N_("At 3, you close with 3 or less loose. 0 needs all seven melded."),
        ),
        Field("one_loose_card", N_("One loose card"), N_("A close may leave one card loose at most.")),
    ],
    N_("The pack"): [
        Field("eights_and_nines", N_("Eights and nines"), N_("The pack of 48, in which the 7 is next to the 8.")),
        Choice(
            "courts",
            N_("Loose courts count"),
            N_("For the sota, the caballo and the rey."),
            [
                Option(N_("10 each"), N_("As they usually do in Spain."), {}),
                Option(N_("10, 11 and 12"), N_("The number on the card."), {"courts": "face"}),
                Option(N_("8, 9 and 10"), N_("Their places in a suit of ten."), {"courts": "rank"}),
            ],
        ),
        Choice(
            "wild",
            N_("Wild cards"),
            N_("A meld takes one. Left loose, it counts 25."),
            [
                Option(N_("No wild cards"), N_("Every card is only itself."), {}),
                Option(N_("Wild ace"), N_("The ace of coins stands for any card."), {"wild": "ace"}),
                Option(N_("Two jokers"), N_("They are added to the pack."), {"wild": "jokers"}),
            ],
        ),
    ],
}
_BRIEFLY = {
    "limit": N_("Limit %(value)s"),
    "close_limit": N_("Close at %(value)s"),
    "one_loose_card": N_("One loose card"),
    "eights_and_nines": N_("Eights and nines"),
    "face": N_("Courts 10, 11, 12"),
    "rank": N_("Courts 8, 9, 10"),
    "ace": N_("Wild ace"),
    "jokers": N_("Two jokers"),
}


def house_rules(changes: Mapping[str, Any], leave_out: str = "") -> list[str]:
    """A rule with choices is named by the one chosen."""
    return [
        gettext(_BRIEFLY.get(key) or _BRIEFLY[value], value=value) for key, value in changes.items() if key != leave_out
    ]
