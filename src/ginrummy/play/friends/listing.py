"""A player's matches with friends, as Home and the statistics show them."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.match import finding
from ginrummy.play.match.listing import has_many_matches
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import computed
from ginrummy.play.players import identity
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends
from ginrummy.store.database import Connection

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
    your_turn: list[MatchSummary]
    others: list[MatchSummary]


def _wants_you(match: MatchSummary, now: float) -> bool:
    friend = match["friend"]
    assert friend is not None
    fresh_since = calendar.timestamp(now - OFFER_IS_PRESSING.total_seconds())
    is_offered = friend["rematch_offered_by"] == "opponent" and match["played_at"] > fresh_since
    return is_offered or (match["opponent"] is not None and "you" in friend["awaiting"])


def _at_home(site: Site, player_id: str) -> AtHome:
    now = site.clock()
    with site.database.reading() as connection:
        found = friends.current(connection, player_id, now - ENDED_LATELY.total_seconds(), MOST_LISTED)
        shown = [summary(pov) for pov in finding.povs_of(connection, found, now) if not pov.friends.terms.rematch_id]
    rest = [match for match in shown if not _wants_you(match, now)]
    ended = [match for match in rest if match["result"]]
    return AtHome(
        [match for match in shown if _wants_you(match, now)],
        [match for match in rest if not match["result"]] + ended[:MOST_ENDED],
    )


def at_home(site: Site, visitor: Visitor) -> AtHome:
    """Those that ended lately are here too, since a friend can end a match while the player is away."""
    player = identity.find(site, visitor)
    if player is None:
        return AtHome([], [])
    return computed(site, visitor, partial(_at_home, site, player.id), is_heavy=has_many_matches(site, player.id))


def record_with_friends(connection: Connection, player_id: str) -> FriendTotals:
    rivals = friends.head_to_head(connection, player_id)
    return {
        "matches": sum(rival.wins + rival.losses for rival in rivals),
        "wins": sum(rival.wins for rival in rivals),
        "head_to_head": [
            {"name": name, "wins": wins, "losses": losses} for _, name, wins, losses in rivals[:MOST_LISTED]
        ],
    }
