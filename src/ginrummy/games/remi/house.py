"""Romanian rummy's house rules and presets."""

from dataclasses import dataclass

from ginrummy.games.house import HouseRules, Preset
from ginrummy.language.marks import N_

_RANGES = {"target": (1, 5000), "opening": (0, 60)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(HouseRules):
    RANGES = _RANGES

    target: int = 500
    opening: int = 45
    opening_needs_run: bool = True
    atu: bool = True


PRESETS = {
    "classic": Preset(N_("Classic"), N_("To 500. Open with 45 and a run."), Rules()),
    "long": Preset(N_("Long game"), N_("The classic rules, to 1,000."), Rules(target=1000)),
    "one-hand": Preset(
        N_("One hand"), N_("A single hand, unless it is tied or nobody scores above zero."), Rules(target=1)
    ),
    "easy-opening": Preset(
        N_("Easy opening"),
        N_("To 500. Open with 30 in any melds, and play without the atu."),
        Rules(opening=30, opening_needs_run=False, atu=False),
    ),
}
