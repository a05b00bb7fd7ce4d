"""Hints and reviews. Hard's engine gives the chances, and is loaded only when one is wanted."""

from ginrummy.games import coaching
from ginrummy.games.match import Match
from ginrummy.games.remi.bots import LEVELS
from ginrummy.games.remi.coach.facts import explained, theme_of
from ginrummy.games.remi.coach.sentences import LESSONS, sentence
from ginrummy.games.remi.hand import Hand
from ginrummy.games.remi.melds import meld_of
from ginrummy.games.remi.moves import Move, meaning
from ginrummy.games.remi.tiles import in_order
from ginrummy.games.remi.view import View


def _in_any_order(move: str) -> Move:
    meant = meaning(move)
    melds = (tiles if meld_of(tiles).is_run else in_order(tiles) for tiles in meant.melds)
    return meant._replace(melds=tuple(sorted(melds)))


def _chances(view: View, played: str | None = None) -> dict[str, float]:
    """One spelling stands for all of a move's: the one played, if any."""
    from ginrummy.games.remi.engine.outlook import Thinker

    found = Thinker(view).chances([*view.legal, *filter(None, [played])])
    spellings = {_in_any_order(move): move for move in (*reversed(found), *filter(None, [played]))}
    chances: dict[str, float] = {}
    for move, chance in found.items():
        spelling = spellings[_in_any_order(move)]
        chances[spelling] = max(chance, chances.get(spelling, chance))
    return chances


def _chance_by_score(match: Match[Hand]) -> float:
    from ginrummy.games.remi.engine.outlook import RACE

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
    engine="remi-1",
    level=LEVELS["hard"],
)
