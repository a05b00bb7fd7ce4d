"""What the home page shows a visitor."""

from functools import partial
from typing import NamedTuple

from ginrummy.games.game import Game
from ginrummy.play import identity
from ginrummy.play.challenges.listing import ChallengeSummary, headlines
from ginrummy.play.clubs.showing import OwnClub, clubs_of
from ginrummy.play.daily import tries
from ginrummy.play.daily.standing import daily_totals
from ginrummy.play.daily.tries import Today
from ginrummy.play.friends.listing import AtHome, at_home
from ginrummy.play.gin.puzzles.standing import PuzzleStanding, standing
from ginrummy.play.gin.rating.rating import PlayingRating, stored_rating
from ginrummy.play.identity import Identity
from ginrummy.play.match import listing
from ginrummy.play.match.replies import MatchSummary
from ginrummy.play.offloading import computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import statistics
from ginrummy.store.database import Database

_UNFINISHED_SHOWN = 3


class Home(NamedTuple):
    player: Identity | None
    is_new: bool
    last_level: str | None
    today: Today
    streak: int
    rating: PlayingRating
    puzzles: PuzzleStanding
    friends: AtHome
    unfinished: list[MatchSummary]
    more_unfinished: bool
    challenges: list[ChallengeSummary]
    clubs: list[OwnClub]


def _last_level(database: Database, player_id: str, game: str) -> str | None:
    with database.reading() as connection:
        return statistics.last_level(connection, player_id, game)


def home_of(site: Site, visitor: Visitor, game: Game) -> Home:
    player = identity.who(site, visitor)["player"]
    player_id, streak, last_level = player["id"] if player else None, 0, None
    unfinished, has_played = listing.to_carry_on(site, visitor, game.id, _UNFINISHED_SHOWN + 1)
    if player_id and has_played:
        totals = partial(daily_totals, site.database, site.clock(), player_id, game.id)
        streak = computed(site, visitor, totals, matches_of(player_id))["current_streak"]
    if player_id:
        chosen = partial(_last_level, site.database, player_id, game.id)
        last_level = computed(site, visitor, chosen, matches_of(player_id))
    return Home(
        player=player,
        is_new=not has_played and not any(match["mode"]["guided"] and match["game"] == game.id for match in unfinished),
        last_level=last_level,
        today=tries.today(site, visitor, game),
        streak=streak,
        rating=stored_rating(site, visitor, player_id),
        puzzles=standing(site.database, site.clock(), player_id),
        friends=at_home(site, visitor),
        unfinished=unfinished[:_UNFINISHED_SHOWN],
        more_unfinished=len(unfinished) > _UNFINISHED_SHOWN,
        challenges=headlines(site, visitor),
        clubs=clubs_of(site.database, site.clock(), player_id) if player_id else [],
    )
