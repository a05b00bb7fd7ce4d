"""Gin Rummy's house rules and presets."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ginrummy.games.card import LANE_WIDTH, SPADES, Card, card_value
from ginrummy.games.house import HouseRules, Preset
from ginrummy.language.marks import N_

NextDealer: TypeAlias = Literal["alternate", "winner", "loser"]

_BONUS, _BOXES = (0, 500), (0, 5)
RANGES = {
    "target": (1, 500),
    "knock_limit": (0, 10),
    "gin_bonus": _BONUS,
    "undercut_bonus": _BONUS,
    "game_bonus": _BONUS,
    "hand_bonus": _BONUS,
    "big_gin_bonus": _BONUS,
    "gin_boxes": _BOXES,
    "undercut_boxes": _BOXES,
}
CHOICES: dict[str, tuple[str, ...]] = {"next_dealer": get_args(NextDealer)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(HouseRules):
    """The classic rules, unless a house rule is named.

    >>> Rules(oklahoma=True).to_json()
    {'oklahoma': True}
    """

    RANGES = RANGES
    CHOICES = CHOICES

    target: int = 100
    knock_limit: int = 10
    gin_bonus: int = 25
    undercut_bonus: int = 25
    game_bonus: int = 100
    hand_bonus: int = 25
    opening_offer: bool = False
    big_gin_bonus: int = 0
    oklahoma: bool = False
    spades_double: bool = False
    shutout_doubles: bool = False
    shutout_doubles_points: bool = False
    shutout_doubles_total: bool = False
    next_dealer: NextDealer = "alternate"
    oklahoma_ace_knocks: bool = False
    tie_is_undercut: bool = True
    gin_boxes: int = 0
    undercut_boxes: int = 0
    hollywood: bool = False

    def limit_for(self, upcard: Card | None) -> int:
        """The most deadwood that may knock in a hand with this first upcard."""
        if not self.oklahoma or upcard is None:
            return self.knock_limit
        value = card_value(upcard)
        return 0 if value == 1 and not self.oklahoma_ace_knocks else min(value, self.knock_limit)

    def multiplier_for(self, upcard: Card | None) -> int:
        return 2 if self.spades_double and upcard is not None and upcard // LANE_WIDTH == SPADES else 1


CLASSIC_VALUES = Rules.classic_values()
CLASSIC = Rules()


PRESETS = {
    "classic": Preset(N_("Classic"), N_("To 100 points. Knock with 10 or less."), CLASSIC),
    "tournament": Preset(
        N_("Tournament"), N_("Each player in turn is offered the first upcard."), Rules(opening_offer=True)
    ),
    "oklahoma": Preset(
        N_("Oklahoma"),
        N_("The first upcard sets the knock limit, and a spade doubles the hand."),
        Rules(oklahoma=True, spades_double=True),
    ),
    "hollywood": Preset(N_("Hollywood"), N_("Three games at once. Win two of them."), Rules(hollywood=True)),
    "straight": Preset(N_("Straight Gin"), N_("No knocking: only gin ends a hand."), Rules(knock_limit=0)),
    "big-gin": Preset(N_("Big Gin"), N_("Meld all eleven cards for a bonus of 31."), Rules(big_gin_bonus=31)),
    "single": Preset(N_("Single hand"), N_("The first hand won decides it."), Rules(target=1)),
}
