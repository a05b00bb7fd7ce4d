"""A player's matches, as lists of summaries."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.players import identity
from ginrummy.play.site import Site, Visitor
from ginrummy.store import matches
from ginrummy.store.matches import SeatedMatch

PAGE_SIZE = 20


class MatchPage(TypedDict):
    matches: list[MatchSummary]
    next_page: int | None


def summaries(found: Iterable[SeatedMatch], now: float) -> list[MatchSummary]:
    return [summary(Pov(*seated, now)) for seated in found]


def page_of(site: Site, visitor: Visitor, page: int = 1) -> MatchPage:
    found = []
    if player := identity.find(site, visitor):
        with site.database.reading() as connection:
            found = matches.of_player(connection, player.id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    more = len(found) > PAGE_SIZE
    return {"matches": summaries(found[:PAGE_SIZE], site.clock()), "next_page": page + 1 if more else None}


def to_carry_on(site: Site, visitor: Visitor, most: int) -> tuple[list[MatchSummary], bool]:
    """The matches that wait for this player, and whether they have ever finished a hand."""
    player = identity.find(site, visitor)
    if player is None:
        return [], False
    with site.database.reading() as connection:
        found = matches.to_carry_on(connection, player.id, most)
        return summaries(found, site.clock()), matches.has_played_a_hand(connection, player.id)
