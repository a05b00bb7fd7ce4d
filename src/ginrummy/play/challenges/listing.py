"""The challenges that a player has made or taken, with what is new in each."""

from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from ginrummy.play import calendar, identity
from ginrummy.play.offloading import Effort, Load, computed
from ginrummy.play.site import Site, Visitor
from ginrummy.store import challenges
from ginrummy.store.challenges import Activity
from ginrummy.store.database import Database

MOST_LISTED = 50
_HEADLINES = 3
_HEADLINE_SECONDS = 14 * 24 * 3600


class ChallengeSummary(TypedDict):
    id: str
    game: str
    level: str
    role: Literal["maker", "playing", "finished"]
    maker_name: str | None
    others_finished: int
    latest_name: str | None
    new_results: int
    active_at: str


class ChallengeList(TypedDict):
    challenges: list[ChallengeSummary]


def _summary(activity: Activity) -> ChallengeSummary:
    return {
        "id": activity.id,
        "game": activity.game,
        "level": activity.level,
        "role": "maker" if activity.is_maker else "finished" if activity.has_finished else "playing",
        "maker_name": activity.maker_name,
        "others_finished": activity.others_finished,
        "latest_name": activity.latest_name,
        "new_results": activity.new_results,
        "active_at": calendar.timestamp(activity.active_at),
    }


def _listed(database: Database, player_id: str) -> ChallengeList:
    with database.reading() as connection:
        return {"challenges": list(map(_summary, challenges.activity_of(connection, player_id, MOST_LISTED)))}


def of_player(site: Site, visitor: Visitor) -> ChallengeList:
    """Those with new results first, and then the latest."""
    player = identity.find(site, visitor)
    if player is None:
        return {"challenges": []}
    load = Load(Effort.LISTING, challenges.count_activity_up_to, player.id)
    return computed(site, visitor, partial(_listed, site.database, player.id), load)


def headlines(site: Site, visitor: Visitor) -> list[ChallengeSummary]:
    """The few that are worth a place on the home page. A try in play has its place among the unfinished matches."""
    since = calendar.timestamp(site.clock() - _HEADLINE_SECONDS)
    listed = [each for each in of_player(site, visitor)["challenges"] if each["role"] != "playing"]
    return [each for each in listed if each["new_results"] or each["active_at"] > since][:_HEADLINES]
