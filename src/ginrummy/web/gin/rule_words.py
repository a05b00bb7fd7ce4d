"""Gin Rummy's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.games.house import RuleValue
from ginrummy.rules import Rules, Seat
from ginrummy.rules.game import Game
from ginrummy.web.rule_fields import Choice, Field, Option


def _shutout(label: str, *doubled: str) -> Option:
    rules: dict[str, RuleValue] = dict.fromkeys(doubled, True)
    total, _ = Game(scores=(60 + 70, 0), hands_won=(2, 0)).won_by(Seat.YOU, Rules.from_json(rules)).totals
    return Option(label, f"They come to {total}.", rules)


GROUPS: dict[str, list[Field | Choice]] = {
    "The match": [
        Field("target", "Points to win", "Try 250 for an evening. With 1, the first score wins the game."),
        Field(
            "hollywood",
            "Hollywood",
            "Three games at once. Your first win counts in one, your second in two, and the rest in all three.",
        ),
        Choice(
            "next_dealer",
            "Who deals next",
            "Whoever does not deal moves first.",
            [
                Option("Take turns", "You deal one hand, and they deal the next.", {}),
                Option("The winner", "Win a hand, and you deal the next.", {"next_dealer": "winner"}),
                Option("The loser", "Lose a hand, and you deal the next.", {"next_dealer": "loser"}),
            ],
        ),
    ],
    "Playing a hand": [
        Field("opening_offer", "Opening offer", "Before anyone draws, each in turn may take the first upcard or pass."),
        Field("knock_limit", "Knock limit", "At 5, you knock with 5 or less in deadwood. 0 is gin only."),
        Field("oklahoma", "Oklahoma", "The first upcard lowers the limit: after a four, you knock with 4 or less."),
        Field("oklahoma_ace_knocks", "An ace counts 1", "Otherwise an ace turned up means gin only.", needs="oklahoma"),
    ],
    "Scoring a hand": [
        Field("gin_bonus", "Gin bonus", "At 20, gin against 30 in deadwood scores 50."),
        Field("undercut_bonus", "Undercut bonus", "At 10, your 3 against a knock of 8 scores 15."),
        Field("tie_is_undercut", "A tie is an undercut", "If not, 7 against 7 is the knocker’s hand, for 0 points."),
        Field("big_gin_bonus", "Big Gin bonus", "For melding all eleven cards. 31 is usual, and 0 is no Big Gin."),
        Field("spades_double", "Spades double", "If the first upcard is a spade, a hand of 23 scores 46."),
    ],
    "When a game ends": [
        Field("game_bonus", "Game bonus", "For the winner. At 100, a score of 104 becomes 204."),
        Field("hand_bonus", "Bonus for each hand won", "Called a box. At 25, three hands add 75."),
        Field("gin_boxes", "Extra boxes for gin", "At 2, a gin is worth three boxes in all."),
        Field("undercut_boxes", "Extra boxes for an undercut", "At 1, an undercut is worth two boxes in all."),
        Choice(
            "shutout",
            "A shutout doubles",
            "That is when the loser won no hand. Say you won two, of 60 and 70, with the classic bonuses.",
            [
                _shutout("Nothing"),
                _shutout("The game bonus", "shutout_doubles"),
                _shutout("The points", "shutout_doubles_points"),
                _shutout("The points and the game bonus", "shutout_doubles", "shutout_doubles_points"),
                _shutout("Everything", "shutout_doubles_total"),
            ],
        ),
    ],
}

BRIEFLY = {
    "hollywood": "Hollywood",
    "target": "To {}",
    "knock_limit": "Knock at {}",
    "gin_bonus": "Gin bonus {}",
    "undercut_bonus": "Undercut bonus {}",
    "game_bonus": "Game bonus {}",
    "hand_bonus": "Hand bonus {}",
    "opening_offer": "Opening offer",
    "big_gin_bonus": "Big Gin {}",
    "oklahoma": "Oklahoma",
    "spades_double": "Spades double",
    "shutout_doubles": "Shutout doubles game bonus",
    "shutout_doubles_points": "Shutout doubles points",
    "shutout_doubles_total": "Shutout doubles total",
    "next_dealer": "The {} deals",
    "oklahoma_ace_knocks": "Ace counts 1",
    "tie_is_undercut": "Knocker wins a tie",
    "gin_boxes": "Gin boxes +{}",
    "undercut_boxes": "Undercut boxes +{}",
}


def _without_effect(rules: Rules) -> set[str]:
    idle = {"shutout_doubles", "shutout_doubles_points"} if rules.shutout_doubles_total else set()
    return idle if rules.oklahoma and rules.knock_limit else idle | {"oklahoma_ace_knocks"}


def house_rules(changes: Mapping[str, Any], leave_out: str = "") -> list[str]:
    """What differs from the classic rules, and makes a difference."""
    rules = Rules.from_json(changes)
    special = {("knock_limit", 0): "Gin only", ("target", 1): "" if rules.hollywood else "Single hand"}
    named = changes.keys() - _without_effect(rules) - {leave_out}
    return [
        special.get((key, changes[key])) or words.format(changes[key]) for key, words in BRIEFLY.items() if key in named
    ]
