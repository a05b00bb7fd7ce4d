"""What the outlook for a hand does to the chance of winning a match that is played to a target."""

from math import sqrt
from typing import NamedTuple

from ginrummy.games.foresight.mind import NEVER, Outlook


def _above(mean: float, variance: float) -> float:
    """Nearly the normal curve, from operations that round in one way."""
    lead = mean / sqrt(variance + 1)
    bent = lead * (0.8 + lead * lead * (0.1 + 0.03 * lead * lead))
    return 0.5 + 0.5 * bent / sqrt(1 + bent * bent)


class Race(NamedTuple):
    """A game's usual hand."""

    spread: float  # of the lead
    winners_points: float
    total_share: float  # the variance of the higher score, as a share of the lead's
    tie_break: float  # a point's worth in itself, which keeps play sensible in a match that is as good as over

    def _to_come(self, target: int, higher: float) -> float:
        """The variance of the hands that are left, of which there is at least one."""
        return max(0.5 + (target - higher) / self.winners_points, 1.0) * self.spread * self.spread

    def between_hands(self, target: int, own: int, theirs: int) -> float:
        return _above(own - theirs, self._to_come(target, max(own, theirs)))

    def chance(self, target: int, scores: tuple[int, int], outlook: Outlook, like: Outlook | None = None) -> float:
        """Moves that play on share one total and variance, `like`, since only the lead is foretold finely."""
        if outlook[0] == NEVER:
            return -1.0
        (own, theirs), (_, total, variance) = scores, like or outlook
        lead = own - theirs + outlook[0]
        gap = own - theirs + (like or outlook)[0]
        higher = (own + theirs + total + sqrt(gap * gap + 0.64 * variance)) / 2
        ends = _above(higher - target + 2.5, variance * self.total_share)
        later = _above(lead, variance + self._to_come(target, higher))
        return ends * _above(lead, variance) + (1 - ends) * later + self.tie_break * outlook[0]

    def chances(
        self, target: int, scores: tuple[int, int], found: dict[str, tuple[Outlook, Outlook]], like: Outlook
    ) -> dict[str, float]:
        """Each move has an outlook for playing on and one for going out, and the better counts."""
        shared = like if like[0] > NEVER else None
        return {
            move: max(self.chance(target, scores, playing, shared), self.chance(target, scores, out))
            for move, (playing, out) in found.items()
        }
