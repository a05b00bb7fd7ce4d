"""A player's matches with friends, as Home and the statistics show them."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.play import calendar, identity
from ginrummy.play.match import finding
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends
from ginrummy.store.database import Connection, Database
from ginrummy.store.friends import Shown

MOST_LISTED = 60
MOST_ENDED = 3
OFFER_IS_PRESSING = timedelta(days=2)  # an offer of a rematch stands after that, further down the page
ENDED_LATELY = timedelta(days=30)


class Rival(TypedDict):
    name: str | None
    wins: int
    losses: int


class FriendTotals(TypedDict):
    matches: int
    wins: int
    head_to_head: list[Rival]


class AtHome(NamedTuple):
    pressing: list[MatchSummary]
    others: list[MatchSummary]


def _wants_you(pov: Pov, match: MatchSummary) -> bool:
    """For a move, a claim, an answer to an offer, or an ending that the player has not seen."""
    terms, friend = pov.friends.terms, match["friend"]
    assert friend is not None
    if not pov.is_over:
        is_late = terms.due_at is not None and terms.due_at <= pov.now
        return terms.accepted and ("you" in friend["awaiting"] or is_late)
    is_fresh = match["played_at"] > calendar.timestamp(pov.now - OFFER_IS_PRESSING.total_seconds())
    return terms.shown_to(pov.seat) < Shown.ENDING or (terms.rematch_by == pov.other.seat and is_fresh)


def _summary(pov: Pov) -> MatchSummary:
    """With what the friend said, only if nothing has happened since."""
    match = summary(pov)
    if (friend := match["friend"]) and friend["reaction"] and friend["reaction"]["at"] < (pov.row.played_at or 0):
        friend["reaction"] = None
    return match


def _at_home(database: Database, now: float, player_id: str) -> AtHome:
    with database.reading() as connection:
        found = friends.current(connection, player_id, now - ENDED_LATELY.total_seconds(), MOST_LISTED)
        povs = [pov for pov in finding.povs_of(connection, found, now) if not pov.friends.terms.rematch_id]
    pressing, waiting, ended = [], [], []
    for pov in povs:
        terms, match = pov.friends.terms, _summary(pov)
        if _wants_you(pov, match):
            pressing.append(match)
        elif not pov.is_over:
            waiting.append(match)
        elif not terms.called_off or terms.rematch_by is not None:
            ended.append(match)
    return AtHome(pressing, waiting + ended[:MOST_ENDED])


def at_home(site: Site, visitor: Visitor) -> AtHome:
    """Those that ended lately are here too, since a friend can end a match while the player is away."""
    player = identity.find(site, visitor)
    if player is None:
        return AtHome([], [])
    return computed(site, visitor, partial(_at_home, site.database, site.clock(), player.id), matches_of(player.id))


def totals_with_friends(connection: Connection, player_id: str, game: str) -> FriendTotals:
    rivals = friends.head_to_head(connection, player_id, game)
    return {
        "matches": sum(rival.wins + rival.losses for rival in rivals),
        "wins": sum(rival.wins for rival in rivals),
        "head_to_head": [
            {"name": name, "wins": wins, "losses": losses} for _, name, wins, losses in rivals[:MOST_LISTED]
        ],
    }
