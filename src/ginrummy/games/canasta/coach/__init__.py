from ginrummy.games import coaching
from ginrummy.games.canasta.bots import LEVELS

COACH = coaching.coach_of(
    coaching.Judge(
        chances=lambda view: dict.fromkeys(view.legal, 0.5),
        chance_at_deal=lambda _: 0.5,
        chance_after=lambda _: 0.5,
        explain=lambda _view, moves, _played: {"moves": [{**move._asdict(), "facts": []} for move in moves]},
        theme=str,
        sentence=str,
        lessons={},
    ),
    engine="canasta-0",
    level=LEVELS["hard"],
)
