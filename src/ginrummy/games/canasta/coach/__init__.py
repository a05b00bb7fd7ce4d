"""Hints and reviews. Hard's engine gives the chances, and is loaded only when one is wanted."""

from ginrummy.games import coaching
from ginrummy.games.canasta.bots import LEVELS
from ginrummy.games.canasta.coach.facts import explained, theme_of
from ginrummy.games.canasta.coach.sentences import LESSONS, sentence
from ginrummy.games.canasta.hand import Hand
from ginrummy.games.canasta.moves import DISCARD, meaning
from ginrummy.games.canasta.pack import JOKER
from ginrummy.games.canasta.plans import Planner
from ginrummy.games.canasta.view import View
from ginrummy.games.match import Match


def _candidates(view: View) -> list[str]:
    """What `legal` lists, and each canasta that wild cards would finish."""
    planner = Planner(view.position)
    finishing = [{rank: laid} for rank, laid in planner.with_canastas(planner.naturals()).items() if laid[1]]
    return [*view.legal, *planner.moves(finishing if view.position.has_picked_up else [])]


def _chances(view: View, played: str | None = None) -> dict[str, float]:
    """Suits never matter, so one throw stands for all of its kind: the one played, if any."""
    from ginrummy.games.canasta.engine.outlook import Thinker

    def kind(move: str) -> str:
        word, card, _ = meaning(move)
        return move if word != DISCARD or card == JOKER else card[0]

    moves: dict[str, str] = {}
    for move in _candidates(view):
        moves.setdefault(kind(move), move)
    if played:
        moves[kind(played)] = played
    return {
        move: chance
        for move, chance in Thinker(view).chances(moves.values()).items()
        if moves.get(kind(move), move) == move
    }


def _chance_by_score(match: Match[Hand]) -> float:
    from ginrummy.games.canasta.engine.outlook import RACE

    return RACE.between_hands(match.rules.target, *match.totals)


COACH = coaching.coach_of(
    coaching.Judge(
        chances=_chances,
        chances_with=_chances,
        chance_at_deal=_chance_by_score,
        explain=coaching.of_the_best_few(explained),
        theme=theme_of,
        sentence=sentence,
        lessons=LESSONS,
    ),
    engine="canasta-1",
    level=LEVELS["hard"],
)
