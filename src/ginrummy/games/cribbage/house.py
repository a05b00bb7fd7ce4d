"""Cribbage's house rules and presets."""

from dataclasses import dataclass

from ginrummy.games.house import HouseRules, Preset
from ginrummy.language.marks import N_

_CHOICES = {"target": (121, 61)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(HouseRules):
    CHOICES = _CHOICES

    target: int = 121
    count_own: bool = False
    muggins: bool = False  # only a count of one's own can miss anything

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        """A loser is skunked once for each of these that they have not reached."""
        return (91, 61) if self.target == 121 else (31,)

    def skunk(self, losing_score: int) -> int:
        return sum(losing_score < line for line in self.skunk_lines)


PRESETS = {
    "classic": Preset(N_("Classic"), N_("To 121 points. Every hand is counted for you."), Rules()),
    "short": Preset(N_("Once round"), N_("A short game, to 61 points."), Rules(target=61)),
    "count-own": Preset(
        N_("Count your own"), N_("You count your hand, and lose what you miss."), Rules(count_own=True)
    ),
    "muggins": Preset(
        N_("Muggins"),
        N_("You count your hand, and your opponent pegs what you miss."),
        Rules(count_own=True, muggins=True),
    ),
}
