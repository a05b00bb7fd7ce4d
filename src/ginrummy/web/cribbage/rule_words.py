"""Cribbage's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.language.marks import N_
from ginrummy.language.words import gettext
from ginrummy.web.rule_fields import Choice, Field, Option

GROUPS: dict[str, list[Field | Choice]] = {
    N_("The game"): [
        Choice(
            "target",
            N_("Points to win"),
            N_("Whoever gets there first wins, even in the middle of a hand."),
            [
                Option("121", N_("Twice round the board."), {}),
                Option("61", N_("Once round the board."), {"target": 61}),
            ],
        ),
    ],
    N_("Counting"): [
        Field(
            "count_own",
            N_("Count your own"),
            N_("You say what each hand is worth. If you claim too much, your opponent pegs the excess."),
        ),
        Field("muggins", N_("Muggins"), N_("Your opponent pegs any points that you miss."), needs="count_own"),
    ],
}


def house_rules(changes: Mapping[str, Any], _leave_out: str = "") -> list[str]:
    counting = (
        [gettext("Muggins") if changes.get("muggins") else gettext("Count your own")]
        if changes.get("count_own")
        else []
    )
    return [gettext("To %(value)s", value=61)] * ("target" in changes) + counting
