"""A challenge, and how everyone did."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

import orjson
from typing_extensions import TypedDict

from ginrummy.games.game import HandScore
from ginrummy.games.registry import AnyMatchResult, AnyRules
from ginrummy.games.seats import Seat, labelled
from ginrummy.games.wire import Both
from ginrummy.play import identity
from ginrummy.play.challenges import links
from ginrummy.play.challenges.links import Play, ending_of, play_of
from ginrummy.play.match import disclosure, finding, replies
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.ranking import ranks_of, standing_for
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.match.stored import stored_rules
from ginrummy.play.offloading import Effort, Load, computed, document
from ginrummy.play.runtime.documents import Packed
from ginrummy.play.site import Site, Visitor
from ginrummy.store import challenges, players
from ginrummy.store.challenges import ChallengeRow
from ginrummy.store.database import Connection, Database, UnavailableError
from ginrummy.store.players import PlayerRow

MOST_RANKED = 100

Show: TypeAlias = Callable[..., bytes]  # is given `challenge`, and must be picklable


class Line(TypedDict):
    name: str | None
    is_you: bool
    is_maker: bool
    result: AnyMatchResult
    scores: Both[int]
    margin: int
    helped: bool
    hands: list[replies.HandScore] | None


class RankedLine(Line):
    rank: int
    is_new: bool


class FormerMaker(TypedDict):
    """All that is left of a maker who has been deleted."""

    name: None
    is_you: bool
    is_maker: bool
    result: None
    margin: None
    helped: bool
    hands: None


_FORMER_MAKER = FormerMaker(name=None, is_you=False, is_maker=True, result=None, margin=None, helped=False, hands=None)


class Challenge(TypedDict):
    id: str
    game: str
    level: str
    rules: AnyRules
    maker: Line | FormerMaker
    finishers: int
    match: MatchSummary | None
    results: list[RankedLine] | None


class _Finisher(NamedTuple):
    line: Line
    is_new: bool = False


def _line(play: Play, challenge: ChallengeRow, name: str, *, is_you: bool, is_maker: bool) -> Line:
    seat, state = Seat(play["seat"]), ending_of(play, challenge)
    assert state.result is not None
    return {
        "name": name,
        "is_you": is_you,
        "is_maker": is_maker,
        "result": state.result.to_json(seat),
        "scores": labelled(state.scores, seat),
        "margin": state.result.margin_for(seat),
        "helped": play["helped"],
        "hands": [replies.hand_score(HandScore(*hand), seat) for hand in play["hands"]],
    }


def _standing(line: Line) -> int:
    return standing_for(line["margin"], won=line["result"]["winner"] == "you", gave_up=line["result"]["resigned"])


def _ranked(finishers: list[_Finisher]) -> list[RankedLine]:
    ranks = ranks_of(Counter(_standing(line) for line, _ in finishers))
    return [{**line, "rank": ranks[_standing(line)], "is_new": is_new} for line, is_new in finishers]


def _takers(
    connection: Connection, challenge: ChallengeRow, viewer: PlayerRow, own_try: Pov | None, now: float
) -> list[_Finisher]:
    """The viewer first, and then the latest."""
    others = challenges.latest_finishers(connection, challenge.id, viewer.id, MOST_RANKED)
    takers = [(viewer.name, own_try, False)] if own_try else []
    takers += [(name, Pov(*found, now), is_new) for name, found, is_new in others]
    return [
        _Finisher(_line(play_of(pov), challenge, name, is_you=pov is own_try, is_maker=False), is_new)
        for name, pov, is_new in takers
    ]


def _describe(database: Database, now: float, challenge: ChallengeRow, viewer: PlayerRow | None) -> Challenge:
    is_maker, play = viewer is not None and viewer.id == challenge.maker_id, orjson.loads(challenge.maker_play)
    with database.snapshot() as connection:
        maker = players.by_id(connection, challenge.maker_id) if challenge.maker_id else None
        makers = maker and _line(play, challenge, maker.name, is_you=is_maker, is_maker=True)
        pov, results = finding.only_try(connection, viewer.id, challenge.id, now) if viewer else None, None
        if viewer and (is_maker or disclosure.may_see_others_hands(pov)):
            takers = _takers(connection, challenge, viewer, pov, now)
            results = _ranked([_Finisher(makers), *takers] if makers else takers)
        return {
            "id": challenge.id,
            "game": challenge.game,
            "level": challenge.level,
            "rules": stored_rules(challenge.game, challenge.rules).to_json(),
            "maker": {**makers, "hands": None} if makers else _FORMER_MAKER,
            "finishers": challenges.count_finishers(connection, challenge.id),
            "match": summary(pov) if pov else None,
            "results": results,
        }


def _load_of(challenge: ChallengeRow) -> Load:
    return Load(Effort.SUMMING, challenges.size_up_to, challenge.id)


def describe(site: Site, visitor: Visitor, challenge_id: str) -> Challenge | Packed[Challenge]:
    challenge, viewer = links.find(site, challenge_id), identity.find(site, visitor)
    work = partial(_describe, site.database, site.clock(), challenge, viewer)
    return document(site, visitor, work, _load_of(challenge))


def _shown(describe: Callable[[], Challenge], show: Show) -> tuple[bytes, bool]:
    described = describe()
    return show(challenge=described), any(line["is_new"] for line in described["results"] or [])


def look_at(site: Site, visitor: Visitor, challenge_id: str, show: Show, *, is_seen: bool) -> bytes:
    """What `show` makes of the challenge, which is as heavy as describing it. Results that are seen are new no more."""
    challenge, viewer, now = links.find(site, challenge_id), identity.find(site, visitor), site.clock()
    work = partial(_shown, partial(_describe, site.database, now, challenge, viewer), show)
    shown, has_news = computed(site, visitor, work, _load_of(challenge))
    if viewer and has_news and is_seen:
        # The results are worth showing even while nothing can be written.
        with suppress(UnavailableError), site.database.writing() as connection:
            if players.lock(connection, viewer.id):
                challenges.mark_seen(connection, challenge.id, viewer.id, now)
    return shown
