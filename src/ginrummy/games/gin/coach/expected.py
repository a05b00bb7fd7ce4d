"""What the opponent probably holds."""

from ginrummy.games.card import NAMES, each
from ginrummy.games.gin.coach.knowledge import Knowledge
from ginrummy.games.gin.engine.analysis import Analysis
from ginrummy.rules.view import View


def expected_cards(view: View, analysis: Analysis) -> dict[str, float]:
    """The chance that the opponent holds each card, likeliest first. From the view, so it gives nothing away."""
    known, held = Knowledge(view), analysis.belief["held"].tolist()
    chances = {NAMES[card]: 1.0 for card in each(known.theirs)}
    chances |= {NAMES[card]: min(round(held[card], 2), 0.99) for card in each(known.live)}
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))
