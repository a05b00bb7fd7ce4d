"""A player's matches, as lists of summaries."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import TypedDict

from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import computed
from ginrummy.play.players import identity
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches
from ginrummy.store.database import Connection
from ginrummy.store.matches import SeatedMatch

PAGE_SIZE = 20
_LIGHT_MATCHES = 500


class MatchPage(TypedDict):
    matches: list[MatchSummary]
    next_page: int | None


def summaries(connection: Connection, found: Sequence[SeatedMatch], now: float) -> list[MatchSummary]:
    return list(map(summary, povs_of(connection, found, now)))


def has_many_matches(site: Site, player_id: str) -> bool:
    """Whether it is heavy to list a few, which means sorting them all."""
    with site.database.reading() as connection:
        return matches.count_up_to(connection, player_id, _LIGHT_MATCHES + 1) > _LIGHT_MATCHES


def _page(site: Site, player_id: str, page: int) -> MatchPage:
    with site.database.reading() as connection:
        found = matches.of_player(connection, player_id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
        shown = summaries(connection, found[:PAGE_SIZE], site.clock())
    return {"matches": shown, "next_page": page + 1 if len(found) > PAGE_SIZE else None}


def page_of(site: Site, visitor: Visitor, page: int = 1) -> MatchPage:
    player = identity.find(site, visitor)
    if player is None:
        return {"matches": [], "next_page": None}
    return computed(site, visitor, partial(_page, site, player.id, page), is_heavy=has_many_matches(site, player.id))


def _to_carry_on(site: Site, player_id: str, most: int) -> tuple[list[MatchSummary], bool]:
    with site.database.reading() as connection:
        found = matches.to_carry_on(connection, player_id, most)
        return summaries(connection, found, site.clock()), matches.has_played_a_hand(connection, player_id)


def to_carry_on(site: Site, visitor: Visitor, most: int) -> tuple[list[MatchSummary], bool]:
    """The matches that wait for this player, and whether they have ever finished a hand."""
    player = identity.find(site, visitor)
    if player is None:
        return [], False
    is_heavy = has_many_matches(site, player.id)
    return computed(site, visitor, partial(_to_carry_on, site, player.id, most), is_heavy=is_heavy)
