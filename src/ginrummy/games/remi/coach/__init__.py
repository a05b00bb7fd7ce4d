"""Hints and reviews. For now the advice is the yardstick's move, and every chance is even."""

from ginrummy.games import coaching
from ginrummy.games.remi.bots import LEVELS
from ginrummy.games.remi.view import View


def _chances(view: View, played: str | None = None) -> dict[str, float]:
    advised = str(LEVELS["hard"].bot()(view))
    return {move: 0.5 + 1e-6 * (move == advised) for move in (*view.legal, played or advised)}


COACH = coaching.coach_of(
    coaching.Judge(
        chances=_chances,
        chances_with=_chances,
        chance_at_deal=lambda _match: 0.5,
        chance_after=lambda _match: 0.5,
        explain=lambda _view, moves, _played: {"moves": [{**move._asdict(), "facts": []} for move in moves]},
        theme=lambda _decision: "",
        sentence=str,
        lessons={},
    ),
    engine="remi-0",
    level=LEVELS["hard"],
)
