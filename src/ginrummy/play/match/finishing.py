"""What follows the end of a match, in the transaction that ends it."""

from ginrummy.play import calendar
from ginrummy.play.daily.standing import standing_of
from ginrummy.play.match.pov import Pov
from ginrummy.store import daily
from ginrummy.store.database import Connection


def after_finish(connection: Connection, pov: Pov) -> None:
    day = pov.row.day
    if pov.own.ranked and day and calendar.is_open(day, pov.now):
        daily.finish_entry(connection, day, pov.player_id, standing_of(pov))
