"""Where the features are joined to the core, which knows none of them."""

from typing import Any

from ginrummy.games.game import Game
from ginrummy.games.levels import WarmUp
from ginrummy.games.registry import GAMES
from ginrummy.play.clubs.standings import enter_result
from ginrummy.play.daily.standing import enter_on_leaderboard
from ginrummy.play.push.queueing import after_step
from ginrummy.play.runtime.background import WarmUps
from ginrummy.play.site import Hooks, Site
from ginrummy.store.database import Database

HOOKS = Hooks(finish=(enter_on_leaderboard, enter_result), step=(after_step,))


def open_site(database: Database, **options: Any) -> Site:
    return Site(database, HOOKS, **options)


def warm_ups_of(game: Game) -> list[WarmUp]:
    """Of each level's current version, and of the coach."""
    return list(filter(None, (*(level.warm_up() for level in game.levels.values()), game.coach.warm_up)))


def warm_up_everything(warm_ups: WarmUps) -> None:
    """It returns at once."""
    for game in GAMES.values():
        for warm_up in warm_ups_of(game):
            warm_ups.start(game.id, warm_up)
