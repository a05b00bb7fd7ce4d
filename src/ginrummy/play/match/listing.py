"""A player's matches, as lists of summaries."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import TypedDict

from ginrummy.play import identity
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches
from ginrummy.store.database import Connection, Database
from ginrummy.store.matches import SeatedMatch

PAGE_SIZE = 20


class MatchPage(TypedDict):
    matches: list[MatchSummary]
    next_page: int | None


def summaries(connection: Connection, found: Sequence[SeatedMatch], now: float) -> list[MatchSummary]:
    return list(map(summary, povs_of(connection, found, now)))


def _page(database: Database, now: float, player_id: str, page: int) -> MatchPage:
    with database.reading() as connection:
        found = matches.of_player(connection, player_id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
        shown = summaries(connection, found[:PAGE_SIZE], now)
    return {"matches": shown, "next_page": page + 1 if len(found) > PAGE_SIZE else None}


def page_of(site: Site, visitor: Visitor, page: int = 1) -> MatchPage:
    player = identity.find(site, visitor)
    if player is None:
        return {"matches": [], "next_page": None}
    return computed(site, visitor, partial(_page, site.database, site.clock(), player.id, page), matches_of(player.id))


def _to_carry_on(
    database: Database, now: float, player_id: str, game: str, most: int
) -> tuple[list[MatchSummary], bool]:
    with database.reading() as connection:
        found = matches.to_carry_on(connection, player_id, most)
        return summaries(connection, found, now), matches.has_played_a_hand(connection, player_id, game)


def to_carry_on(site: Site, visitor: Visitor, game: str, most: int) -> tuple[list[MatchSummary], bool]:
    """The matches that wait for this player, and whether they have ever finished a hand of that game."""
    player = identity.find(site, visitor)
    if player is None:
        return [], False
    return computed(
        site, visitor, partial(_to_carry_on, site.database, site.clock(), player.id, game, most), matches_of(player.id)
    )
