"""Cribbage's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.web.rule_fields import Choice, Field, Option

GROUPS: dict[str, list[Field | Choice]] = {
    "The game": [
        Choice(
            "target",
            "Points to win",
            "Whoever gets there first wins, even in the middle of a hand.",
            [Option("121", "Twice round the board.", {}), Option("61", "Once round the board.", {"target": 61})],
        ),
    ],
    "Counting": [
        Field(
            "count_own",
            "Count your own",
            "You say what each hand is worth. If you claim too much, your opponent pegs the excess.",
        ),
        Field("muggins", "Muggins", "Your opponent pegs any points that you miss.", needs="count_own"),
    ],
}


def house_rules(changes: Mapping[str, Any], _leave_out: str = "") -> list[str]:
    counting = ["Muggins" if changes.get("muggins") else "Count your own"] if changes.get("count_own") else []
    return ["To 61"] * ("target" in changes) + counting
