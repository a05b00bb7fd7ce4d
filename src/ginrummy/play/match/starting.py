"""Starting a match between a player and a bot."""

from typing import NamedTuple

from ginrummy.bots import LEVELS
from ginrummy.play.match import bot_seat, finding, lesson, replies
from ginrummy.play.match.idempotency import Started, start_once
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore, rules_text
from ginrummy.play.runtime.tokens import new_id, new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules
from ginrummy.store import matches
from ginrummy.store.database import Connection
from ginrummy.store.matches import Kind, MatchRow, SeatedMatch, SeatRow

PLAYER_SEAT, BOT_SEAT = 0, 1


class Terms(NamedTuple):
    """What a match is played on."""

    kind: Kind
    level: str
    bot_version: int
    rules: str
    key: str
    fixed_cuts: str | None = None
    day: str | None = None
    challenge_id: str | None = None
    only_try_at: str | None = None
    ranked: bool = False


def add_row(site: Site, connection: Connection, player_id: str, terms: Terms, row: MatchRow) -> Pov:
    player = SeatRow(PLAYER_SEAT, player_id, only_try_at=terms.only_try_at, ranked=terms.ranked)
    bot = SeatRow(BOT_SEAT, level=terms.level, bot_version=terms.bot_version)
    bot_seat.prepare(site.warm_ups, bot)
    matches.add(connection, SeatedMatch(row, player, bot))
    return Pov(row, player, bot, row.started_at)


def add(site: Site, connection: Connection, player_id: str, terms: Terms) -> Pov:
    row = MatchRow(
        id=new_id(),
        kind=terms.kind,
        rules=terms.rules,
        key=terms.key,
        first_dealer=BOT_SEAT,
        started_at=site.clock(),
        fixed_cuts=terms.fixed_cuts,
        day=terms.day,
        challenge_id=terms.challenge_id,
    )
    return add_row(site, connection, player_id, terms, row)


def show_started(site: Site, visitor: Visitor, started: Started) -> replies.Match:
    """A match that has just been added has no hands, so there is nothing to read back."""
    pov = started.added
    return replies.whole(pov, restore(pov.row), []) if pov else finding.show(site, visitor, started.match_id)


def start_on(site: Site, visitor: Visitor, terms: Terms) -> replies.Match:
    request = f"{terms.kind} {terms.day or terms.level} {terms.rules}"
    started = start_once(site, visitor, request, lambda connection, player_id: add(site, connection, player_id, terms))
    return show_started(site, visitor, started)


def start(site: Site, visitor: Visitor, level: str, rules: Rules) -> replies.Match:
    return start_on(site, visitor, Terms(Kind.CASUAL, level, LEVELS[level].version, rules_text(rules), new_key()))


def start_guided_hand(site: Site, visitor: Visitor) -> replies.Match:
    version = LEVELS[lesson.LEVEL].version
    return start_on(site, visitor, Terms(Kind.LESSON, lesson.LEVEL, version, rules_text(lesson.RULES), lesson.KEY, ""))
