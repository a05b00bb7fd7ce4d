"""A seat's review of a finished match, and a player's progress over their reviews."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Literal, TypeAlias, TypeVar, cast

import orjson
from typing_extensions import TypedDict

from ginrummy.games.gin import coach
from ginrummy.games.gin.coach.lesson import Place, is_deep, place_of
from ginrummy.games.gin.coach.sentences import COMPUTER, FRIEND
from ginrummy.games.gin.coach.types import EarlyReview, Review
from ginrummy.play import calendar, identity
from ginrummy.play.coaching.hints import note_help
from ginrummy.play.errors import BusyError, NotFoundError, TooManyError
from ginrummy.play.match import disclosure
from ginrummy.play.match.history import record_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.offloading import Effort, Load, computed, document, matches_of, waited_for
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.documents import Packed, packed
from ginrummy.play.site import Site, Visitor
from ginrummy.records.record import Record
from ginrummy.records.verify import replay
from ginrummy.store import reviews, statistics
from ginrummy.store.database import Database
from ginrummy.store.reviews import ReviewKey, ReviewRow

PROGRESS_MATCHES = 30
# The engine's name in a checked review. Release 1.1.0's, "+rollouts", could keep a verdict that rollouts had not given.
_CHECKED = f"{coach.ENGINE}+rollouts-2"

T = TypeVar("T")
StoredReview: TypeAlias = Review | EarlyReview
_Purpose: TypeAlias = Literal["asked", "chart", "check", "deeper"]


def review_of(
    record: Record,
    *,
    checked: bool = False,
    hand_number: int | None = None,
    deeper: Collection[Place] = (),
    earlier: Review | None = None,
) -> Review:
    """Of the match or of one hand. From the record alone, so that it can hold nothing that the record keeps back."""
    from ginrummy.games.gin.coach.review import review

    replayed = replay(record)
    opponent = COMPUTER if record.level else FRIEND
    make = partial(review, replayed.match.rules, opponent=opponent, deeper=deeper, earlier=earlier)
    if hand_number:
        return make(replayed.hands[:hand_number], first_hand=hand_number)
    return make(replayed.hands, forfeit=replayed.match.forfeit, checked=checked)


class Working(TypedDict):
    status: Literal["working"]


class ReviewedMatch(TypedDict):
    id: str
    level: str
    helped: bool
    started_at: str
    cost_per_decision: float


class Progress(TypedDict):
    matches: list[ReviewedMatch]
    pending: int


def _key(pov: Pov) -> ReviewKey:
    return ReviewKey(pov.row.id, pov.own.seat)


def _checked_already(database: Database, key: ReviewKey) -> Review | None:
    with database.snapshot() as connection:
        engine, _ = reviews.engine_and_size_of(connection, key) or ("", 0)
        body = reviews.body_of(connection, key) if engine == _CHECKED else None
    return cast("Review", orjson.loads(body)) if body else None


def made_row(database: Database, pov: Pov, *, checked: bool, deeper: Collection[Place] = ()) -> ReviewRow:
    """In a child process, since the record and the JSON are heavy too. No stored check is lost, or done again."""
    earlier = _checked_already(database, _key(pov)) if checked else None
    made = review_of(record_of(database, pov), checked=checked, deeper=deeper, earlier=earlier)
    engine = _CHECKED if checked else coach.ENGINE
    return ReviewRow(*_key(pov), engine, len(made["decisions"]), made["cost"], orjson.dumps(made).decode())


def _keep(database: Database, made: ReviewRow, *, replace: bool) -> None:
    with database.writing(one_statement=True) as connection:
        reviews.add(connection, made, replace=replace)


def _queue(site: Site, visitor: Visitor, pov: Pov, purpose: _Purpose, deeper: Collection[Place] = ()) -> None:
    # Counted apart, so that the chart's reviews and the checks cannot use up those that a player asks for.
    who, checked = f"{pov.player_id} {purpose}", purpose in ("check", "deeper")
    site.limiter.check(limits.REVIEWS, who)
    queue = site.queues.rollouts if checked else site.queues.reviews
    make = partial(made_row, site.database, pov, checked=checked, deeper=deeper)
    keep = partial(_keep, site.database, replace=checked)
    queue.once(_key(pov), visitor.network, make, keep, can_wait=purpose in ("chart", "check"))
    site.limiter.count(limits.REVIEWS, who)


def _stored(database: Database, key: ReviewKey) -> StoredReview:
    with database.reading() as connection:
        body = reviews.body_of(connection, key)
    if body is None:
        raise NotFoundError("This match has just been deleted.")
    stored: StoredReview = orjson.loads(body)
    return stored


def _size_if_ready(site: Site, visitor: Visitor, pov: Pov, *, checked: bool) -> int | None:
    """How many decisions the stored review has. If there is none yet, it is queued."""
    disclosure.check_review(pov)
    key = _key(pov)
    # Asked first: a review leaves the queue only once it is in the database.
    if (site.queues.rollouts if checked else site.queues.reviews).is_working_on(key):
        site.queues.reviews.hurry(key, visitor.network)
        return None
    with site.database.reading() as connection:
        engine, decisions = reviews.engine_and_size_of(connection, key) or ("", 0)
    if not engine or (checked and engine != _CHECKED):
        _queue(site, visitor, pov, "check" if checked else "asked")
        return None
    return decisions


def _still_quick(places: Collection[Place], stored: StoredReview) -> list[Place]:
    decisions = cast("Review", stored)["decisions"]
    return [place_of(each) for each in decisions if place_of(each) in places and not is_deep(each)]


def review(
    site: Site, visitor: Visitor, pov: Pov, *, checked: bool, deeper: Collection[Place] = ()
) -> StoredReview | Packed[StoredReview] | None:
    """None while it is being worked out. The decisions at `deeper` are rolled out, and stay so."""
    if (decisions := _size_if_ready(site, visitor, pov, checked=checked or bool(deeper))) is None:
        return None
    if deeper and (wanted := part_of_review(site, visitor, pov, partial(_still_quick, deeper))):
        _queue(site, visitor, pov, "deeper", wanted)
        return None
    return document(site, visitor, partial(_stored, site.database, _key(pov)), Load(Effort.SUMMING, decisions))


def _part_of_stored(database: Database, key: ReviewKey, pick: Callable[[StoredReview], T]) -> T:
    return pick(_stored(database, key))


def part_of_review(site: Site, visitor: Visitor, pov: Pov, pick: Callable[[StoredReview], T]) -> T | None:
    """What `pick`, which must be picklable, makes of the review. None while that is being worked out."""
    if (decisions := _size_if_ready(site, visitor, pov, checked=False)) is None:
        return None
    work = partial(_part_of_stored, site.database, _key(pov), pick)
    return computed(site, visitor, work, Load(Effort.SUMMING, decisions))


def _make_for_a_hand(database: Database, pov: Pov, hand_number: int, deeper: Collection[Place]) -> StoredReview:
    earlier = _checked_already(database, _key(pov))
    return review_of(record_of(database, pov), hand_number=hand_number, deeper=deeper, earlier=earlier)


def hand_review(
    site: Site, visitor: Visitor, pov: Pov, hand_number: int, deeper: Collection[Place]
) -> Packed[StoredReview]:
    """Quick enough to wait for, and not kept. While the match goes on it is help."""
    disclosure.check_hand_review(pov, hand_number)
    site.warm_ups.wait_for(coach.warm_up, "Master", visitor.patience)
    site.limiter.spend(limits.REVIEWS, f"{pov.player_id} hand")
    make = partial(packed, partial(_make_for_a_hand, site.database, pov, hand_number, deeper))
    made = waited_for(site.queues.reviews, visitor, make)
    if not pov.is_over:
        note_help(site.database, pov)
    return made


def _reviewed(pov: Pov, decisions: int, cost: float) -> ReviewedMatch:
    return {
        "id": pov.row.id,
        "level": pov.bot.level,
        "helped": pov.own.helped,
        "started_at": calendar.timestamp(pov.row.started_at),
        "cost_per_decision": cost / decisions,
    }


def _charted(database: Database, now: float, player_id: str) -> dict[ReviewKey, Pov]:
    with database.reading() as connection:
        latest = statistics.latest_finished(connection, player_id, PROGRESS_MATCHES, counted_only=True)
    return {_key(pov): pov for found in reversed(latest) if (pov := Pov(*found, now)).row.hands_played}


def progress(site: Site, visitor: Visitor) -> Progress:
    """Cost per decision in the latest matches, oldest first. Those without a review are queued for one."""
    player = identity.find(site, visitor)
    if player is None:
        return {"matches": [], "pending": 0}
    povs = computed(site, visitor, partial(_charted, site.database, site.clock(), player.id), matches_of(player.id))
    queued = set(filter(site.queues.reviews.is_working_on, povs))
    with site.database.reading() as connection:
        totals = reviews.totals_of(connection, list(povs))
    with suppress(BusyError, TooManyError):  # the rest stay pending, and a later request queues them
        for key, pov in povs.items():
            if key not in totals and key not in queued:
                _queue(site, visitor, pov, "chart")
    points = [_reviewed(povs[key], decisions, cost) for key, (decisions, cost) in totals.items() if decisions]
    return {"matches": points, "pending": len(povs) - len(totals)}
