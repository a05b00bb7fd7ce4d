"""A player as they are shown to themselves."""

from functools import partial
from typing import NamedTuple

from ginrummy.games.game import Game
from ginrummy.games.registry import DEFAULT, GAMES
from ginrummy.play import identity
from ginrummy.play.challenges import listing
from ginrummy.play.challenges.listing import ChallengeSummary
from ginrummy.play.gin.puzzles.standing import PuzzleStanding, standing
from ginrummy.play.gin.rating.rating import PlayingRating, stored_rating
from ginrummy.play.match.listing import summaries
from ginrummy.play.match.replies import MatchSummary
from ginrummy.play.offloading import Effort, Load, computed
from ginrummy.play.players.shelf import Shelf, shelf_of
from ginrummy.play.players.statistics import Statistics, nothing_yet, statistics_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import statistics
from ginrummy.store.database import Database
from ginrummy.store.players import PlayerRow

RECENT_MATCHES = 10


class Player(identity.Identity):
    has_recovery_code: bool
    statistics: Statistics  # Gin Rummy's
    games: dict[str, Statistics]  # of each that they have begun a match of
    recent: list[MatchSummary]


def read_profile(database: Database, now: float, player: PlayerRow) -> Player:
    with database.reading() as connection:
        latest = statistics.latest_finished(connection, player.id, RECENT_MATCHES)
        recent, played = summaries(connection, latest, now), statistics.games_played(connection, player.id)
    by_game = {id: statistics_of(database, now, player.id, game) for id, game in GAMES.items() if id in played}
    return {
        **identity.identity_of(player),
        "has_recovery_code": player.recovery_hash is not None,
        "statistics": by_game.get(DEFAULT.id) or statistics_of(database, now, player.id, DEFAULT),
        "games": by_game,
        "recent": recent,
    }


def profile_of(site: Site, visitor: Visitor, player: PlayerRow) -> Player:
    load = Load(Effort.SUMMING, statistics.size_up_to, player.id)
    return computed(site, visitor, partial(read_profile, site.database, site.clock(), player), load)


def profile(site: Site, visitor: Visitor) -> Player:
    return profile_of(site, visitor, identity.find_or_make(site, visitor))


class You(NamedTuple):
    player: Player | None
    shelf: Shelf | None
    statistics: Statistics | None
    rating: PlayingRating
    puzzles: PuzzleStanding
    challenges: list[ChallengeSummary]


def _shelf(site: Site, visitor: Visitor, player_id: str, game: Game) -> Shelf:
    work = partial(shelf_of, site.database, player_id, game)
    return computed(site, visitor, work, Load(Effort.SUMMING, statistics.size_up_to, player_id))


def you_of(site: Site, visitor: Visitor, game: Game) -> You:
    player = identity.find(site, visitor)
    player_id = player.id if player else None
    shown = profile_of(site, visitor, player) if player else None
    return You(
        player=shown,
        statistics=(shown["games"].get(game.id) or nothing_yet(game)) if shown else None,
        shelf=_shelf(site, visitor, player.id, game) if player else None,
        rating=stored_rating(site, visitor, player_id, with_history=True),
        puzzles=standing(site.database, site.clock(), player_id),
        challenges=listing.of_player(site, visitor)["challenges"],
    )
