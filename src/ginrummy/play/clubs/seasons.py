"""A season's table across a club's events, and the same as a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections import Counter

from typing_extensions import TypedDict

from ginrummy.games.registry import GAMES
from ginrummy.language.marks import N_, why
from ginrummy.language.words import gettext
from ginrummy.play import calendar
from ginrummy.play.clubs.events import points_for
from ginrummy.play.clubs.standings import EventKind, by_member, ranks_in
from ginrummy.play.errors import NotFoundError
from ginrummy.play.match.ranking import ranks_of
from ginrummy.store import clubs, events
from ginrummy.store.clubs import Membership
from ginrummy.store.database import Connection, Database
from ginrummy.store.events import EventRow

_HEADINGS = (N_("Name"), N_("Rank"), N_("Points"), N_("Events"), N_("Came first"))
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"""[-+=@.,(%#'"$€£¥\d]|(?:true|false)$|[a-z]{3,9}\.?[-/ ]\d""", re.IGNORECASE)


class SeasonLine(TypedDict):
    id: int
    name: str | None
    is_you: bool
    rank: int
    points: int
    events: int
    wins: int


class Season(TypedDict):
    number: int
    is_current: bool
    players: int
    standings: list[SeasonLine]


def table(connection: Connection, own: Membership, season: int, most: int | None = None) -> Season:
    if season > own.club.season:
        raise NotFoundError(why("wrong-season", "This club is in season %(season)s.", season=own.club.season))
    tallies = clubs.season_of(connection, own.club.id, season)
    ranks = ranks_of(Counter(tally.points for tally in tallies))
    lines: list[SeasonLine] = [
        {
            "id": id,
            "name": name,
            "is_you": id == own.number,
            "rank": ranks[points],
            "points": points,
            "events": count,
            "wins": wins,
        }
        for place, (id, name, points, count, wins) in enumerate(tallies)
        if most is None or place < most or id == own.number
    ]
    return {"number": season, "is_current": season == own.club.season, "players": len(tallies), "standings": lines}


def read_table(database: Database, own: Membership, season: int) -> Season:
    with database.reading() as connection:
        return table(connection, own, season)


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name


def _heading(event: EventRow) -> str:
    places = {"number": event.number, "game": GAMES[event.game].name, "day": calendar.day_at(event.closes_at)}
    if event.kind == EventKind.DUPLICATE:
        return gettext("Event %(number)s: %(game)s duplicate, %(day)s", **places)
    return gettext("Event %(number)s: %(game)s round robin, %(day)s", **places)


def as_csv(database: Database, own: Membership, season: int) -> bytes:
    """A row for every member, and a column of points for every event.

    The name comes first and in quotes, so that it stays one cell where the semicolon is the separator.
    """
    with database.snapshot() as connection:
        lines = {line["id"]: line for line in table(connection, own, season)["standings"]}
        members = clubs.members(connection, own.club.id, former_too=True)
        held = [
            (event, by_member(events.entries(connection, event.id)))
            for event in events.of_season(connection, own.club.id, season)
        ]
    columns = [(entries, ranks_in(event, entries)) for event, entries in held]
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*map(gettext, _HEADINGS), *(_heading(event) for event, _ in held)])
    for member in sorted(
        members, key=lambda each: lines[each.number]["rank"] if each.number in lines else len(members)
    ):
        number, line = member.number, lines.get(member.number)
        if line or member.left_at is None:
            totals = [line["rank"], line["points"], line["events"], line["wins"]] if line else ["", 0, 0, 0]
            points = [
                points_for(ranks[number], len(ranks))
                if number in ranks
                else gettext("not finished")
                if number in entries
                else ""
                for entries, ranks in columns
            ]
            writer.writerow([_as_text(member.name or gettext("A former member")), *totals, *points])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark
