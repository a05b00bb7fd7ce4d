"""The site's signing key, browsers' push subscriptions, and the notices that wait for them."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, case, delete, exists, func, select, tuple_, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import devices, friend_matches, push_keys, push_notices, push_subscriptions, seats, settings

_KEY = "vapid"


class Occasion(StrEnum):
    TURN = "turn"
    CLOCK = "clock"
    INVITATION = "invitation"
    REMATCH = "rematch"
    EVENT = "event"


class SubscriptionRow(NamedTuple):
    id: str
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str  # of the page that made it
    site: str
    created_at: float


class NoticeRow(NamedTuple):
    subscription_id: str
    subject: str
    occasion: str
    stage: int  # of its match, for a turn
    queued_at: float
    send_at: float | None
    failures: int = 0


class Reader(NamedTuple):
    subscription: SubscriptionRow
    player_id: str
    language: str | None  # their setting, as JSON


class Forewarning(NamedTuple):
    """How long before a clock runs out its player is told: a share of the whole allowance, within bounds."""

    share: float
    least_seconds: int
    most_seconds: int


_NOTICE = push_notices.c
_OF_DEVICES = push_subscriptions.join(devices)
# One that is being deleted is passed over, so that a move neither waits for it nor fails on its foreign key.
_SUBSCRIBED = (
    select(push_subscriptions.c.id, devices.c.player_id)
    .select_from(_OF_DEVICES)
    .with_for_update(read=True, key_share=True, skip_locked=True, of=push_subscriptions)
)
_SUBSCRIBED_PLAYERS = _SUBSCRIBED.where(devices.c.player_id.in_(bindparam("player_ids", expanding=True)))


def signing_key(connection: Connection) -> str | None:
    key: str | None = connection.scalar(select(push_keys.c.private_key).where(push_keys.c.name == _KEY))
    return key


def settle_signing_key(connection: Connection, proposed: str) -> str:
    """The first to propose one wins."""
    query = upsert(connection.dialect.name, push_keys).values(name=_KEY, private_key=proposed)
    connection.execute(query.on_conflict_do_nothing())
    return str(signing_key(connection))


def subscriptions_of(connection: Connection, player_id: str) -> list[SubscriptionRow]:
    query = select(push_subscriptions).select_from(_OF_DEVICES).where(devices.c.player_id == player_id)
    rows = connection.execute(query.order_by(push_subscriptions.c.created_at, push_subscriptions.c.id))
    return list(map(SubscriptionRow._make, rows))


def put_subscription(connection: Connection, subscription: SubscriptionRow) -> None:
    query = upsert(connection.dialect.name, push_subscriptions).values(subscription._asdict())
    changes = {name: value for name, value in subscription._asdict().items() if name != "id"}
    connection.execute(query.on_conflict_do_update(index_elements=push_subscriptions.primary_key, set_=changes))


def remove_subscriptions(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.id.in_(ids)))


def subscribed(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    """Each subscription's player, by its id. None can be deleted before this transaction ends."""
    return dict(connection.execute(_SUBSCRIBED_PLAYERS, {"player_ids": list(player_ids)}).all())


def reader(connection: Connection, subscription_id: str) -> Reader | None:
    chosen = (settings.c.player_id == devices.c.player_id) & (settings.c.name == "language")
    query = select(push_subscriptions, devices.c.player_id, settings.c.value)
    query = query.select_from(_OF_DEVICES.outerjoin(settings, chosen)).where(push_subscriptions.c.id == subscription_id)
    row = connection.execute(query).first()
    return None if row is None else Reader(SubscriptionRow._make(row[:-2]), *row[-2:])


def queue(connection: Connection, notices: Sequence[NoticeRow]) -> None:
    """Except those that are waiting already, or have been sent."""
    if notices:
        query = upsert(connection.dialect.name, push_notices).on_conflict_do_nothing()
        connection.execute(query, [notice._asdict() for notice in notices])


def keep_only_turns(
    connection: Connection, subscription_ids: Collection[str], match_id: str, awaited: Collection[str], stage: int
) -> None:
    """Of these subscriptions' notices about a match, keep only the awaited ones' turns at this stage."""
    stands = (_NOTICE.occasion == Occasion.TURN.value) & (_NOTICE.stage == stage) & _NOTICE.subscription_id.in_(awaited)
    theirs = _NOTICE.subscription_id.in_(subscription_ids) & (_NOTICE.subject == match_id)
    connection.execute(delete(push_notices).where(theirs, ~stands))


def _is_running_out(now: float, warning: Forewarning) -> ColumnElement[bool]:
    due_at, (share, least, most) = friend_matches.c.due_at, warning
    ahead = func.coalesce(friend_matches.c.move_seconds * share, most)
    return (due_at > now) & (due_at <= now + most) & (due_at <= now + case((ahead < least, least), else_=ahead))


def is_running_out(connection: Connection, match_id: str, now: float, warning: Forewarning) -> bool:
    query = exists().where(friend_matches.c.match_id == match_id, _is_running_out(now, warning))
    return bool(connection.scalar(select(query)))


def unwarned(connection: Connection, now: float, warning: Forewarning) -> list[tuple[str, str]]:
    """Each match whose clock is running out, with its late player, if one of their subscriptions has no notice."""
    is_late = (seats.c.match_id == friend_matches.c.match_id) & (seats.c.seat != friend_matches.c.claimant)
    is_warned = exists().where(
        _NOTICE.subscription_id == push_subscriptions.c.id,
        _NOTICE.subject == seats.c.match_id,
        _NOTICE.occasion == Occasion.CLOCK.value,
    )
    is_wanted = exists().select_from(_OF_DEVICES).where(devices.c.player_id == seats.c.player_id)
    query = select(seats.c.match_id, seats.c.player_id).join_from(friend_matches, seats, is_late)
    query = query.where(_is_running_out(now, warning), is_wanted.where(~is_warned.correlate_except(push_notices)))
    return [(match_id, player_id) for match_id, player_id in connection.execute(query)]


def any_due(connection: Connection, now: float) -> bool:
    return bool(connection.scalar(select(exists().where(_NOTICE.send_at <= now))))


def claim(connection: Connection, now: float, until: float, most: int) -> list[NoticeRow]:
    """No other server takes these before `until`, when they fall due again unless they have been settled."""
    due = select(*push_notices.primary_key).where(_NOTICE.send_at <= now).order_by(_NOTICE.send_at).limit(most)
    chosen = tuple_(*push_notices.primary_key).in_(due.with_for_update(skip_locked=True).correlate(None))
    query = update(push_notices).where(chosen, _NOTICE.send_at <= now).values(send_at=until).returning(push_notices)
    return list(map(NoticeRow._make, connection.execute(query)))


def _still_claimed(notice: NoticeRow) -> list[ColumnElement[bool]]:
    """A move may have put a later turn's notice in its place."""
    return [_NOTICE[name] == getattr(notice, name) for name in ("subscription_id", "subject", "occasion", "send_at")]


def settle(connection: Connection, claimed: NoticeRow, send_at: float | None, *, has_failed: bool = False) -> None:
    query = update(push_notices).where(*_still_claimed(claimed))
    connection.execute(query.values(send_at=send_at, failures=claimed.failures + has_failed))


def discard(connection: Connection, claimed: NoticeRow) -> None:
    connection.execute(delete(push_notices).where(*_still_claimed(claimed)))


def forget_notices(connection: Connection, queued_before: float) -> None:
    connection.execute(delete(push_notices).where(_NOTICE.queued_at < queued_before))
