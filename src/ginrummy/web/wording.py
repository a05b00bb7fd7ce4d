"""Cards and house rules in a player's words."""

from typing import NamedTuple

from ginrummy.rules.card import RANKS, SUITS

_RANK_WORDS = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King")
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")


class RuleWords(NamedTuple):
    label: str  # in the form
    brief: str  # on the table, with {} for the value
    note: str = ""


RULE_WORDS = {
    "target": RuleWords("Points to win", "To {}", "1 is a single hand"),
    "knock_limit": RuleWords("Knock limit", "Knock at {}", "0 is gin only"),
    "gin_bonus": RuleWords("Gin bonus", "Gin bonus {}"),
    "undercut_bonus": RuleWords("Undercut bonus", "Undercut bonus {}"),
    "game_bonus": RuleWords("Game bonus", "Game bonus {}"),
    "hand_bonus": RuleWords("Bonus for each hand won", "Hand bonus {}"),
    "big_gin_bonus": RuleWords("Big Gin bonus", "Big Gin {}", "0 is off; 31 is usual"),
    "opening_offer": RuleWords("Opening offer", "Opening offer", "Each player may take or pass the first upcard"),
    "oklahoma": RuleWords("Oklahoma", "Oklahoma", "The first upcard sets the knock limit"),
    "spades_double": RuleWords("Spades double", "Spades double", "A spade turned up doubles the hand"),
    "shutout_doubles": RuleWords("Shutout", "Shutout doubles", "The game bonus doubles if the loser won no hand"),
    "shutout_doubles_points": RuleWords("Shutout doubles the points", "Shutout doubles the points"),
    "shutout_doubles_total": RuleWords("Shutout doubles the total", "Shutout doubles the total"),
    "next_dealer": RuleWords("Who deals next", "The {} deals"),
    "oklahoma_ace_knocks": RuleWords("An ace means knock at 1", "Ace knocks at 1"),
    "tie_is_undercut": RuleWords("A tie is an undercut", "Knocker wins a tie"),
    "gin_boxes": RuleWords("Extra boxes for gin", "Gin boxes {}"),
    "undercut_boxes": RuleWords("Extra boxes for an undercut", "Undercut boxes {}"),
    "hollywood": RuleWords("Hollywood", "Hollywood"),
}
_TIME_UNITS = ((86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
_SPECIAL_VALUES = {("target", 1): "Single hand", ("knock_limit", 0): "Gin only"}


def card_name(card: str) -> str:
    return f"{_RANK_WORDS[RANKS.index(card[0])]} of {_SUIT_WORDS[SUITS.index(card[1])]}"


def house_rules(rules: dict[str, int], leave_out: str = "") -> list[str]:
    """What differs from the classic rules."""
    return [
        _SPECIAL_VALUES.get((key, value)) or RULE_WORDS[key].brief.format(value)
        for key, value in rules.items()
        if key != leave_out
    ]


def clock_terms(move_seconds: int | None) -> str:
    if move_seconds is None:
        return "No clock"
    count, unit = next((move_seconds // size, unit) for size, unit in _TIME_UNITS if move_seconds % size == 0)
    return f"{count} {unit}{'' if count == 1 else 's'} a move"
