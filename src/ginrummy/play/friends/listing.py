"""A player's friends and their matches together, as the list, Home and the statistics show them."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import orjson
from typing_extensions import TypedDict

from ginrummy.games.seats import labelled
from ginrummy.games.wire import Both
from ginrummy.play import calendar, identity
from ginrummy.play.friends.invitations import Invitation, invitation_from
from ginrummy.play.identity.preferences import Portrait
from ginrummy.play.match import finding
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import Effort, computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends, friendships
from ginrummy.store.database import Connection, Database
from ginrummy.store.friends import Shown
from ginrummy.store.friendships import Friendship

MOST_LISTED = 60
MOST_ENDED = 3
FRIENDS_AT_HOME = 4
_MOST_OPEN = 500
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


class Acquaintance(TypedDict):
    id: str
    name: str
    portrait: Portrait | None
    muted: bool


class Friend(Acquaintance):
    """`matches` are the open ones, with any invitation of the player's, and `invitations` are the friend's."""

    head_to_head: Both[int]
    matches: list[MatchSummary]
    invitations: list[Invitation]


class Friends(TypedDict):
    friends: list[Friend]


class AtHome(NamedTuple):
    pressing: list[MatchSummary]
    others: list[MatchSummary]
    invitations: Sequence[Invitation] = ()
    latest: Sequence[Acquaintance] = ()


def acquaintance(friend: Friendship) -> Acquaintance:
    portrait = orjson.loads(friend.portrait or "null")
    return {"id": friend.id, "name": friend.name, "portrait": portrait, "muted": friend.muted}


def _friends(database: Database, now: float, player_id: str) -> Friends:
    with database.snapshot() as connection:
        listed = friendships.of_player(connection, player_id)
        wins = {rival.friend_id: rival[2:] for rival in friends.head_to_head(connection, player_id, None)}
        tables = finding.povs_of(connection, friends.unfinished(connection, player_id, _MOST_OPEN), now)
        hosts = finding.povs_of(connection, friends.invitations_to(connection, player_id), now)
    found: dict[str | None, Friend] = {
        each.friend_id: {
            **acquaintance(each),
            "head_to_head": labelled(wins.get(each.friend_id, (0, 0))),
            "matches": [],
            "invitations": [],
        }
        for each in listed
    }
    for pov in tables:
        if friend := found.get(pov.other.player_id or pov.friends.terms.invited_id):
            friend["matches"].append(_summary(pov))
    for host in hosts:
        if friend := found.get(host.player_id):
            friend["invitations"].append(invitation_from(host, player_id))
    return {"friends": list(found.values())}


def friends_of(site: Site, visitor: Visitor) -> Friends:
    """The one met last first."""
    player = identity.find(site, visitor)
    if player is None:
        return {"friends": []}
    work = partial(_friends, site.database, site.clock(), player.id)
    return computed(site, visitor, work, matches_of(player.id, Effort.SUMMING))


def _wants_you(pov: Pov, match: MatchSummary) -> bool:
    """For a note, a move, a claim, an answer to an offer, or an ending that the player has not seen."""
    terms, friend = pov.friends.terms, match["friend"]
    assert friend is not None
    if friend["unread_notes"]:
        return True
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
        found = friends.current(connection, player_id, now - ENDED_LATELY.total_seconds(), MOST_LISTED, MOST_ENDED)
        povs = finding.povs_of(connection, found, now)
        hosts = finding.povs_of(connection, friends.invitations_to(connection, player_id), now)
        latest = friendships.of_player(connection, player_id, FRIENDS_AT_HOME)
    pressing, waiting, ended = [], [], []
    for pov in povs:
        terms, match = pov.friends.terms, _summary(pov)
        if _wants_you(pov, match):
            pressing.append(match)
        elif not pov.is_over:
            waiting.append(match)
        elif not terms.called_off or terms.rematch_by is not None:
            ended.append(match)
    invitations = [invitation_from(host, player_id) for host in hosts]
    ended.sort(key=lambda match: match["played_at"], reverse=True)
    return AtHome(pressing, waiting + ended[:MOST_ENDED], invitations, list(map(acquaintance, latest)))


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
