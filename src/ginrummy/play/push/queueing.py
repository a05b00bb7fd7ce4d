"""Queueing a notice, inside the transaction that gives cause for it. It is put into words only when it is sent."""

from collections.abc import Collection, Iterable

from ginrummy.play.site import Step
from ginrummy.store import push
from ginrummy.store.database import Connection, Database
from ginrummy.store.push import Forewarning, NoticeRow, Occasion

FOREWARNING = Forewarning(share=0.25, least_seconds=15, most_seconds=24 * 3600)


def _notices(ids: Iterable[str], occasion: Occasion, subject: str, now: float, stage: int = 0) -> list[NoticeRow]:
    return [NoticeRow(each, subject, occasion.value, stage, now, now) for each in ids]


def tell(connection: Connection, player_ids: Collection[str], occasion: Occasion, subject: str, now: float) -> None:
    push.queue(connection, _notices(push.subscribed(connection, player_ids), occasion, subject, now))


def after_step(connection: Connection, step: Step) -> None:
    """A turn lasts while its player is awaited, up to the deal or the end of a hand.

    Nobody is told of what their own step leaves them to do, until the other has moved and is kept waiting.
    """
    (row, own, other), terms, awaited, now = step
    subscribed = push.subscribed(connection, [seat.player_id for seat in (own, other) if seat.player_id])
    if not subscribed:
        return
    awaited_ids = {seat.player_id for seat in (own, other) if terms.accepted and seat.seat in awaited}
    wanted = [each for each, player_id in subscribed.items() if player_id in awaited_ids]
    stage = 2 * row.hands_played + row.in_hand
    push.keep_only_turns(connection, subscribed, row.id, wanted, stage)
    # A guest's sitting down is saved from the host's seat, before the guest has one.
    listeners = [each for each, player_id in subscribed.items() if player_id == (other.player_id or own.player_id)]
    if terms.rematch_by == own.seat and not terms.rematch_id:
        push.queue(connection, _notices(listeners, Occasion.REMATCH, row.id, now))
    else:
        push.queue(connection, _notices(set(listeners) & set(wanted), Occasion.TURN, row.id, now, stage))


def warn_of_clocks(database: Database, now: float) -> None:
    """Found by their deadlines, since a clock also starts and is put back without a step."""
    with database.reading() as connection:
        unwarned = push.unwarned(connection, now, FOREWARNING)
    for match_id, player_id in unwarned:
        with database.writing() as connection:
            tell(connection, [player_id], Occasion.CLOCK, match_id, now)
