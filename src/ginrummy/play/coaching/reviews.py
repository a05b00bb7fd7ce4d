"""A seat's review of a finished match, and a player's progress over their reviews."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar

import orjson
from typing_extensions import TypedDict

from ginrummy.games.game import Asked, Game, Json, Place
from ginrummy.games.registry import GAMES, AnyReview
from ginrummy.language.marks import term, why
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
from ginrummy.records.record import AnyRecord
from ginrummy.records.verify import replay
from ginrummy.store import reviews, statistics
from ginrummy.store.database import Database
from ginrummy.store.reviews import ReviewKey, ReviewRow

PROGRESS_MATCHES = 30
# Ends the engine's name in a checked review. Release 1.1.0's, "+rollouts", could keep a first opinion as checked.
_CHECKED = "+rollouts-2"

T = TypeVar("T")
_Purpose: TypeAlias = Literal["asked", "chart", "check", "deeper"]


def review_of(record: AnyRecord, **asked: Any) -> Json:
    """As it is stored. From the record alone, so that it can hold nothing that the record keeps back."""
    return GAMES[record.game].coach.review(replay(record), Asked(against_friend=record.is_between_friends, **asked))


def worded(game: Game, stored: Json) -> AnyReview:
    review: AnyReview = game.coach.worded(stored)
    return review


def _check_depth(game: Game, is_asked_for: object) -> None:
    if is_asked_for and not game.coach.has_rollouts:
        raise NotFoundError(
            why(
                "no-rollouts", "A review of %(name)s has no rollouts: leave out 'checked' and 'deeper'.", name=game.name
            )
        )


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


def _engine(pov: Pov, *, checked: bool) -> str:
    return pov.game.coach.engine + _CHECKED * checked


def _checked_already(database: Database, pov: Pov) -> Json:
    with database.snapshot() as connection:
        engine, _ = reviews.engine_and_size_of(connection, _key(pov)) or ("", 0)
        body = reviews.body_of(connection, _key(pov)) if engine == _engine(pov, checked=True) else None
    return orjson.loads(body) if body else None


def made_row(database: Database, pov: Pov, *, checked: bool, deeper: Collection[Place] = ()) -> ReviewRow:
    """In a child process, since the record and the JSON are heavy too. No stored check is lost, or done again."""
    earlier = _checked_already(database, pov) if checked else None
    made = review_of(record_of(database, pov), checked=checked, deeper=deeper, earlier=earlier)
    body = orjson.dumps(made).decode()
    return ReviewRow(*_key(pov), _engine(pov, checked=checked), len(made["decisions"]), made["cost"], body)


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


def _stored(database: Database, pov: Pov) -> AnyReview:
    with database.reading() as connection:
        body = reviews.body_of(connection, _key(pov))
    if body is None:
        raise NotFoundError(why("match-deleted", "This match has just been deleted."))
    return worded(pov.game, orjson.loads(body))


def _size_if_ready(site: Site, visitor: Visitor, pov: Pov, *, checked: bool) -> int | None:
    """How many decisions the stored review has. If there is none yet, it is queued."""
    disclosure.check_review(pov)
    _check_depth(pov.game, checked)
    key = _key(pov)
    # Asked first: a review leaves the queue only once it is in the database.
    if (site.queues.rollouts if checked else site.queues.reviews).is_working_on(key):
        site.queues.reviews.hurry(key, visitor.network)
        return None
    with site.database.reading() as connection:
        engine, decisions = reviews.engine_and_size_of(connection, key) or ("", 0)
    if not engine or (checked and engine != _engine(pov, checked=True)):
        _queue(site, visitor, pov, "check" if checked else "asked")
        return None
    return decisions


def _still_quick(places: Collection[Place], stored: AnyReview) -> list[Place]:
    """A move that has been rolled out has an `error`."""
    quick = [(each["hand_number"], each["step"]) for each in stored["decisions"] if "error" not in each["moves"][0]]
    return [place for place in quick if place in places]


def review(
    site: Site, visitor: Visitor, pov: Pov, *, checked: bool, deeper: Collection[Place] = ()
) -> AnyReview | Packed[AnyReview] | None:
    """None while it is being worked out. The decisions at `deeper` are rolled out, and stay so."""
    if (decisions := _size_if_ready(site, visitor, pov, checked=checked or bool(deeper))) is None:
        return None
    if deeper and (wanted := part_of_review(site, visitor, pov, partial(_still_quick, deeper))):
        _queue(site, visitor, pov, "deeper", wanted)
        return None
    return document(site, visitor, partial(_stored, site.database, pov), Load(Effort.SUMMING, decisions))


def _part_of_stored(database: Database, pov: Pov, pick: Callable[[AnyReview], T]) -> T:
    return pick(_stored(database, pov))


def part_of_review(site: Site, visitor: Visitor, pov: Pov, pick: Callable[[AnyReview], T]) -> T | None:
    """What `pick`, which must be picklable, makes of the review. None while that is being worked out."""
    if (decisions := _size_if_ready(site, visitor, pov, checked=False)) is None:
        return None
    work = partial(_part_of_stored, site.database, pov, pick)
    return computed(site, visitor, work, Load(Effort.SUMMING, decisions))


def _make_for_a_hand(database: Database, pov: Pov, hand_number: int, deeper: Collection[Place]) -> AnyReview:
    record, earlier = record_of(database, pov), _checked_already(database, pov)
    return worded(pov.game, review_of(record, hand_number=hand_number, deeper=deeper, earlier=earlier))


def hand_review(
    site: Site, visitor: Visitor, pov: Pov, hand_number: int, deeper: Collection[Place]
) -> Packed[AnyReview]:
    """Quick enough to wait for, and not kept. While the match goes on it is help."""
    disclosure.check_hand_review(pov, hand_number)
    _check_depth(pov.game, deeper)
    site.warm_ups.wait_for(pov.game.id, pov.game.coach.warm_up, term("The coach"), visitor.patience)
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


def _charted(database: Database, now: float, player_id: str, game: str) -> dict[ReviewKey, Pov]:
    with database.reading() as connection:
        latest = statistics.latest_finished(connection, player_id, PROGRESS_MATCHES, counted_in=game)
    return {_key(pov): pov for found in reversed(latest) if (pov := Pov(*found, now)).row.hands_played}


def progress(site: Site, visitor: Visitor, game: Game) -> Progress:
    """Cost per decision in the latest matches, oldest first. Those without a review are queued for one."""
    player = identity.find(site, visitor)
    if player is None:
        return {"matches": [], "pending": 0}
    charted = partial(_charted, site.database, site.clock(), player.id, game.id)
    povs = computed(site, visitor, charted, matches_of(player.id))
    queued = set(filter(site.queues.reviews.is_working_on, povs))
    with site.database.reading() as connection:
        totals = reviews.totals_of(connection, list(povs))
    with suppress(BusyError, TooManyError):  # the rest stay pending, and a later request queues them
        for key, pov in povs.items():
            if key not in totals and key not in queued:
                _queue(site, visitor, pov, "chart")
    points = [_reviewed(povs[key], decisions, cost) for key, (decisions, cost) in totals.items() if decisions]
    return {"matches": points, "pending": len(povs) - len(totals)}
