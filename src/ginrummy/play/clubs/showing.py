"""A club and its events, as one member is shown them."""

from collections import Counter
from functools import partial

from typing_extensions import TypedDict

from ginrummy.games.game import Game
from ginrummy.games.registry import AnyRules
from ginrummy.language.marks import why
from ginrummy.play import calendar, identity
from ginrummy.play.clubs import seasons
from ginrummy.play.clubs.events import event_in, move_on
from ginrummy.play.clubs.membership import NO_SUCH_CLUB, as_member, link_of
from ginrummy.play.clubs.seasons import Season
from ginrummy.play.clubs.standings import (
    EventKind,
    Standing,
    Status,
    by_member,
    is_open,
    may_see_results,
    standings_of,
    status_of,
)
from ginrummy.play.errors import ForbiddenError, NotFoundError
from ginrummy.play.match import finding
from ginrummy.play.match.history import replaying
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.ranking import LAST, ranks_of, won_and_margin
from ginrummy.play.match.replay import Replay, anonymous_replay
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.match.stored import stored_rules
from ginrummy.play.offloading import Effort, Load, computed
from ginrummy.play.runtime.tokens import as_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import clubs, daily, events, matches
from ginrummy.store.clubs import ClubRow, Membership
from ginrummy.store.daily import Daily
from ginrummy.store.database import Connection, Database
from ginrummy.store.events import EventRow, Progress

MOST_LISTED = 1000


class EventSummary(TypedDict):
    """`status` and `to_play` are this member's."""

    id: str
    path: str
    number: int
    kind: EventKind
    game: str
    level: str | None
    rules: AnyRules
    closes_at: str
    is_open: bool
    repeats_at: str | None
    status: Status
    to_play: int


class ClubName(TypedDict):
    id: str
    name: str


class ClubEvent(EventSummary):
    club: ClubName
    is_organiser: bool
    results_shown: bool
    matches: list[MatchSummary]
    standings: list[Standing]


class Member(TypedDict):
    id: int
    name: str
    is_you: bool
    is_organiser: bool


class DailyLine(TypedDict):
    """`margin` is null for one who gave up."""

    rank: int
    name: str
    won: bool
    margin: int | None
    is_you: bool


class ClubDaily(TypedDict):
    game: str
    day: str
    players: int
    entries: list[DailyLine]


class Club(ClubName):
    """Only the organiser is given the `invite`. `you` is this member's id."""

    you: int
    is_organiser: bool
    invite: str | None
    invite_path: str | None
    member_count: int
    members: list[Member]
    events: list[EventSummary]
    has_more_events: bool
    daily: ClubDaily
    season: Season


class OwnClub(ClubName):
    events: list[EventSummary]  # those that are open


class OwnClubs(TypedDict):
    clubs: list[OwnClub]


def _summary(event: EventRow, own: Progress, now: float) -> EventSummary:
    is_duplicate = event.kind == EventKind.DUPLICATE
    return {
        "id": event.id,
        "path": f"/clubs/{event.club_id}/events/{event.id}",
        "number": event.number,
        "kind": EventKind(event.kind),
        "game": event.game,
        "level": event.level,
        "rules": stored_rules(event.game, event.rules).to_json(),
        "closes_at": calendar.timestamp(event.closes_at),
        "is_open": is_open(event, now),
        "repeats_at": None if event.repeats_at is None else calendar.timestamp(event.repeats_at),
        "status": status_of(event, *own, now),
        "to_play": (max(own.entries, is_duplicate) - own.finished) * is_open(event, now),
    }


def clubs_of(database: Database, now: float, player_id: str) -> list[OwnClub]:
    with database.reading() as connection:
        own = sorted((club for club, _ in clubs.memberships(connection, player_id)), key=lambda club: club.name)
        open_events = events.open_to(connection, player_id, now) if own else []
    return [
        {"id": id, "name": name, "events": [_summary(*each, now) for each in open_events if each[0].club_id == id]}
        for id, name, *_ in own
    ]


def own_clubs(site: Site, visitor: Visitor) -> OwnClubs:
    player = identity.find(site, visitor)
    return {"clubs": clubs_of(site.database, site.clock(), player.id) if player else []}


def _daily(connection: Connection, club: ClubRow, day: Daily, player_id: str, most: int) -> ClubDaily:
    placed = daily.among_members(connection, day, club.id)
    ranks, lines = ranks_of(Counter(each.standing or 0 for each in placed)), list[DailyLine]()
    for place, (their_id, name, standing) in enumerate(placed):
        if place < most or their_id == player_id:
            won, margin = won_and_margin(standing := standing or 0)
            shown = None if standing == LAST else margin
            lines.append(
                {"rank": ranks[standing], "name": name, "won": won, "margin": shown, "is_you": their_id == player_id}
            )
    return {"game": day.game, "day": day.day, "players": len(placed), "entries": lines}


def _club(database: Database, now: float, player_id: str, own: Membership, day: Daily, most: int) -> Club:
    (club, you), link = own, link_of(own.club)
    with database.snapshot() as connection:
        listed = events.of_club(connection, club.id, player_id, most + 1)
        return {
            "id": club.id,
            "name": club.name,
            "you": you,
            "is_organiser": you == club.organiser,
            "invite": link["invite"] if you == club.organiser else None,
            "invite_path": link["invite_path"] if you == club.organiser else None,
            "member_count": clubs.count_members(connection, club.id)[0],
            "members": [
                {"id": number, "name": str(name), "is_you": number == you, "is_organiser": number == club.organiser}
                for number, name, *_ in clubs.members(connection, club.id, most)
            ],
            "events": [_summary(*each, now) for each in listed[:most]],
            "has_more_events": len(listed) > most,
            "daily": _daily(connection, club, day, player_id, most),
            "season": seasons.table(connection, own, club.season, most),
        }


def up_to_date(site: Site, visitor: Visitor, club_id: str) -> tuple[str, Membership]:
    player_id, own = as_member(site, visitor, club_id)
    move_on(site.database, site.clock(), own.club.id)
    return player_id, own


def club_of(site: Site, visitor: Visitor, club_id: str, game: Game, day: str | None, most: int = MOST_LISTED) -> Club:
    """With `most` of each list, and this member's own line of each table."""
    (player_id, own), now = up_to_date(site, visitor, club_id), site.clock()
    board = Daily(game.id, calendar.day_so_far(day, now) if day else calendar.day_at(now))
    return _club(site.database, now, player_id, own, board, most)


def _event(database: Database, now: float, player_id: str, own: Membership, event_id: str) -> ClubEvent:
    club, you = own
    with database.snapshot() as connection:
        event = event_in(connection, club, event_id)
        entries, members = (
            by_member(events.entries(connection, event.id)),
            clubs.members(connection, club.id, former_too=True),
        )
        yours = entries.get(you, [])
        povs = finding.povs_of(connection, matches.among(connection, player_id, [each.match_id for each in yours]), now)
    return {
        **_summary(event, Progress(len(yours), sum(bool(entry.outcome) for entry in yours)), now),
        "club": {"id": club.id, "name": club.name},
        "is_organiser": you == club.organiser,
        "results_shown": may_see_results(event, yours, now),
        "matches": list(map(summary, povs)),
        "standings": standings_of(event, members, entries, you, now),
    }


def event_of(site: Site, visitor: Visitor, club_id: str, event_id: str) -> ClubEvent:
    player_id, own = up_to_date(site, visitor, club_id)
    work = partial(_event, site.database, site.clock(), player_id, own, event_id)
    return computed(site, visitor, work, Load(Effort.LISTING, events.count_entries_up_to, as_id(event_id)))


def path_of_event(site: Site, visitor: Visitor, event_id: str) -> str:
    """A match knows its event, and not the club."""
    with site.database.reading() as connection:
        event = events.by_id(connection, as_id(event_id))
    if event is None:
        raise NotFoundError(NO_SUCH_CLUB)
    return f"/clubs/{as_member(site, visitor, event.club_id)[1].club.id}/events/{event.id}"


def _play_of(site: Site, own: Membership, event_id: str, member: int) -> Pov:
    now = site.clock()
    with site.database.snapshot() as connection:
        event = event_in(connection, own.club, event_id)
        if event.kind != EventKind.DUPLICATE:
            raise NotFoundError(
                why("not-a-duplicate", "Only a duplicate has the same deals for all, so only its play can be compared.")
            )
        if not may_see_results(event, events.entries(connection, event.id, own.number), now):
            raise ForbiddenError(
                why("results-not-shown", "Others’ play is shown once you have finished, or the event has closed.")
            )
        finished = [
            (entry.match_id, entry.seat) for entry in events.entries(connection, event.id, member) if entry.outcome
        ]
        for seated in matches.of_seats(connection, finished):
            return Pov(*seated, now)
    raise NotFoundError(why("no-finished-match", "That member has no finished match to show in this event."))


def replay_of(site: Site, visitor: Visitor, club_id: str, event_id: str, member: int) -> Replay:
    """One member's try at a duplicate, from their side."""
    pov = _play_of(site, as_member(site, visitor, club_id)[1], event_id, member)
    return computed(site, visitor, partial(anonymous_replay, site.database, pov), replaying(pov))
