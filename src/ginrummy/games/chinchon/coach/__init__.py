"""Hints and reviews. Hard's engine gives the chances, and is loaded only when one is wanted."""

from ginrummy.games import coaching
from ginrummy.games.chinchon.bots import LEVELS
from ginrummy.games.chinchon.coach.facts import explained, theme_of
from ginrummy.games.chinchon.coach.sentences import LESSONS, sentence
from ginrummy.games.chinchon.hand import Hand
from ginrummy.games.chinchon.view import View
from ginrummy.games.match import Match


def _chances(view: View) -> dict[str, float]:
    from ginrummy.games.chinchon.engine.outlook import chances

    return chances(view)


def _chance_by_score(match: Match[Hand]) -> float:
    from ginrummy.games.chinchon.engine.outlook import chance_between_hands

    return chance_between_hands(match.rules.limit - match.totals[0], match.rules.limit - match.totals[1])


COACH = coaching.coach_of(
    coaching.Judge(
        chances=_chances,
        chance_at_deal=_chance_by_score,
        explain=lambda view, moves, _played: {"moves": explained(view, moves)},
        theme=theme_of,
        sentence=sentence,
        lessons=LESSONS,
    ),
    engine="chinchon-1",
    level=LEVELS["hard"],
    always_hinted="close",
)
