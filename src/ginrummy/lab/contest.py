"""What the arena is asked to play."""

from dataclasses import dataclass
from pathlib import Path

from ginrummy.games.game import Game
from ginrummy.games.house import HouseRules
from ginrummy.games.registry import DEFAULT
from ginrummy.lab.outside import SECONDS_A_MOVE


@dataclass(frozen=True, slots=True)
class Contest:
    first: str
    second: str
    matches: int
    seed: int = 0
    rules: HouseRules = DEFAULT.presets["classic"].rules
    seconds_a_move: float = SECONDS_A_MOVE
    game: Game = DEFAULT
    records: Path | None = None  # the folder that keeps them

    @property
    def pairs(self) -> int:
        return (self.matches + 1) // 2
