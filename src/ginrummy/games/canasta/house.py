"""Canasta's house rules and presets."""

from dataclasses import dataclass

from ginrummy.games.house import HouseRules, Preset
from ginrummy.language.marks import N_

_RANGES = {"target": (1, 10_000)}
_CHOICES = {"canastas_to_go_out": (2, 1), "draw": (2, 1)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(HouseRules):
    RANGES = _RANGES
    CHOICES = _CHOICES

    target: int = 3000
    canastas_to_go_out: int = 2
    draw: int = 2


PRESETS = {
    "classic": Preset(N_("Classic"), N_("To 3,000. Draw two cards, and go out with two canastas."), Rules()),
    "long": Preset(N_("Long game"), N_("The classic rules, to 5,000."), Rules(target=5000)),
    "one-hand": Preset(
        N_("One hand"), N_("A single hand, unless it is tied or nobody scores above zero."), Rules(target=1)
    ),
    "draw-one": Preset(
        N_("Draw one"),
        N_("To 3,000. Draw one card, and go out with one canasta."),
        Rules(canastas_to_go_out=1, draw=1),
    ),
}
