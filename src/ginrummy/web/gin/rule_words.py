"""Gin Rummy's house rules in a player's words."""

from collections.abc import Mapping
from typing import Any

from ginrummy.games.house import RuleValue
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext
from ginrummy.rules import Rules, Seat
from ginrummy.rules.game import Game
from ginrummy.web.rule_fields import Choice, Field, Option


def _shutout(label: str, *doubled: str) -> Option:
    rules: dict[str, RuleValue] = dict.fromkeys(doubled, True)
    total, _ = Game(scores=(60 + 70, 0), hands_won=(2, 0)).won_by(Seat.YOU, Rules.from_json(rules)).totals
    return Option(label, N_("They come to %(total)s."), rules, total)


GROUPS: dict[str, list[Field | Choice]] = {
    N_("The match"): [
        Field("target", N_("Points to win"), N_("Try 250 for an evening. With 1, the first score wins the game.")),
        Field(
            "hollywood",
            N_("Hollywood"),
            N_("Three games at once. Your first win counts in one, your second in two, and the rest in all three."),
        ),
        Choice(
            "next_dealer",
            N_("Who deals next"),
            N_("Whoever does not deal moves first."),
            [
                Option(N_("Take turns"), N_("You deal one hand, and they deal the next."), {}),
                Option(N_("The winner"), N_("Win a hand, and you deal the next."), {"next_dealer": "winner"}),
                Option(N_("The loser"), N_("Lose a hand, and you deal the next."), {"next_dealer": "loser"}),
            ],
        ),
    ],
    N_("Playing a hand"): [
        Field(
            "opening_offer",
            N_("Opening offer"),
            N_("Before anyone draws, each in turn may take the first upcard or pass."),
        ),
        Field("knock_limit", N_("Knock limit"), N_("At 5, you knock with 5 or less in deadwood. 0 is gin only.")),
        Field(
            "oklahoma", N_("Oklahoma"), N_("The first upcard lowers the limit: after a four, you knock with 4 or less.")
        ),
        Field(
            "oklahoma_ace_knocks",
            N_("An ace counts 1"),
            N_("Otherwise an ace turned up means gin only."),
            needs="oklahoma",
        ),
    ],
    N_("Scoring a hand"): [
        Field("gin_bonus", N_("Gin bonus"), N_("At 20, gin against 30 in deadwood scores 50.")),
        Field("undercut_bonus", N_("Undercut bonus"), N_("At 10, your 3 against a knock of 8 scores 15.")),
        Field(
            "tie_is_undercut",
            N_("A tie is an undercut"),
            N_("If not, 7 against 7 is the knocker’s hand, for 0 points."),
        ),
        Field(
            "big_gin_bonus", N_("Big Gin bonus"), N_("For melding all eleven cards. 31 is usual, and 0 is no Big Gin.")
        ),
        Field("spades_double", N_("Spades double"), N_("If the first upcard is a spade, a hand of 23 scores 46.")),
    ],
    N_("When a game ends"): [
        Field("game_bonus", N_("Game bonus"), N_("For the winner. At 100, a score of 104 becomes 204.")),
        Field("hand_bonus", N_("Bonus for each hand won"), N_("Called a box. At 25, three hands add 75.")),
        Field("gin_boxes", N_("Extra boxes for gin"), N_("At 2, a gin is worth three boxes in all.")),
        Field("undercut_boxes", N_("Extra boxes for an undercut"), N_("At 1, an undercut is worth two boxes in all.")),
        Choice(
            "shutout",
            N_("A shutout doubles"),
            N_("That is when the loser won no hand. Say you won two, of 60 and 70, with the classic bonuses."),
            [
                _shutout(N_("Nothing")),
                _shutout(N_("The game bonus"), "shutout_doubles"),
                _shutout(N_("The points"), "shutout_doubles_points"),
                _shutout(N_("The points and the game bonus"), "shutout_doubles", "shutout_doubles_points"),
                _shutout(N_("Everything"), "shutout_doubles_total"),
            ],
        ),
    ],
}

BRIEFLY = {
    "hollywood": N_("Hollywood"),
    "target": N_("To %(value)s"),
    "knock_limit": N_("Knock at %(value)s"),
    "gin_bonus": N_("Gin bonus %(value)s"),
    "undercut_bonus": N_("Undercut bonus %(value)s"),
    "game_bonus": N_("Game bonus %(value)s"),
    "hand_bonus": N_("Hand bonus %(value)s"),
    "opening_offer": N_("Opening offer"),
    "big_gin_bonus": N_("Big Gin %(value)s"),
    "oklahoma": N_("Oklahoma"),
    "spades_double": N_("Spades double"),
    "shutout_doubles": N_("Shutout doubles game bonus"),
    "shutout_doubles_points": N_("Shutout doubles points"),
    "shutout_doubles_total": N_("Shutout doubles total"),
    "next_dealer": N_("The winner deals"),
    "oklahoma_ace_knocks": N_("Ace counts 1"),
    "tie_is_undercut": N_("Knocker wins a tie"),
    "gin_boxes": N_("Gin boxes +%(value)s"),
    "undercut_boxes": N_("Undercut boxes +%(value)s"),
}


def _without_effect(rules: Rules) -> set[str]:
    idle = {"shutout_doubles", "shutout_doubles_points"} if rules.shutout_doubles_total else set()
    return idle if rules.oklahoma and rules.knock_limit else idle | {"oklahoma_ace_knocks"}


def house_rules(changes: Mapping[str, Any], leave_out: str = "") -> list[str]:
    """What differs from the classic rules, and makes a difference."""
    rules = Rules.from_json(changes)
    special = {
        ("knock_limit", 0): N_("Gin only"),
        ("target", 1): "" if rules.hollywood else N_("Single hand"),
        ("next_dealer", "loser"): N_("The loser deals"),
    }
    named = changes.keys() - _without_effect(rules) - {leave_out}
    return [
        gettext(special.get((key, changes[key])) or words, value=changes[key])
        for key, words in BRIEFLY.items()
        if key in named
    ]
