"""Chinchón's house rules and presets."""

from dataclasses import dataclass
from typing import get_args

from ginrummy.games.chinchon.pack import Courts, Pack, Wild, pack_of
from ginrummy.games.house import HouseRules, Preset
from ginrummy.language.marks import N_

_RANGES = {"limit": (20, 200), "close_limit": (0, 5)}
_CHOICES = {"courts": get_args(Courts), "wild": get_args(Wild)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(HouseRules):
    RANGES = _RANGES
    CHOICES = _CHOICES

    limit: int = 100
    close_limit: int = 5
    one_loose_card: bool = False
    courts: Courts = "ten"
    eights_and_nines: bool = False
    wild: Wild = "none"

    @property
    def pack(self) -> Pack:
        return pack_of(self.courts, self.wild, eights_and_nines=self.eights_and_nines)

    def most_to_close(self, score: int) -> int:
        """Nobody may close their way over the limit."""
        return min(self.close_limit, self.limit - score)


PRESETS = {
    "classic": Preset(N_("Classic"), N_("The pack of 40. Close with 5 or less, and lose over 100."), Rules()),
    "wild-ace": Preset(
        N_("Wild ace"),
        N_("48 cards, and the ace of coins is wild. Close with one loose card at most."),
        Rules(eights_and_nines=True, courts="face", one_loose_card=True, wild="ace"),
    ),
    "argentine": Preset(
        N_("Argentine"),
        N_("48 cards and two jokers. Close with one loose card at most."),
        Rules(eights_and_nines=True, courts="face", one_loose_card=True, wild="jokers"),
    ),
}
