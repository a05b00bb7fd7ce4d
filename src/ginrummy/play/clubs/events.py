"""Starting a club's events, playing in them, and moving them on as time passes."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from itertools import combinations
from typing import NamedTuple

from ginrummy.games.game import Game
from ginrummy.games.house import HouseRules
from ginrummy.games.registry import GAMES
from ginrummy.language.marks import why
from ginrummy.play.clubs.membership import as_member, locked, organising
from ginrummy.play.clubs.standings import EventKind, by_member, is_open, ranks_in
from ginrummy.play.errors import ConflictError, InvalidError, NotFoundError
from ginrummy.play.identity.idempotency import earlier_use, note_use
from ginrummy.play.match import starting
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import Match
from ginrummy.play.match.stored import first_dealer, rules_text
from ginrummy.play.push.queueing import tell
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id, new_id, new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.store import clubs, events, friends, friendships, matches
from ginrummy.store.clubs import ClubRow, Named
from ginrummy.store.database import Connection, Database, UnavailableError
from ginrummy.store.events import COMPUTER, EntryRow, EventRow
from ginrummy.store.friends import FriendRow
from ginrummy.store.matches import MatchRow, SeatedMatch, SeatRow
from ginrummy.store.modes import Kind
from ginrummy.store.push import Occasion

MOST_LIVE = 10  # open or weekly, in one club
MOST_IN_A_ROUND_ROBIN = 32
LONGEST_DAYS = 366
WEEK = timedelta(weeks=1).total_seconds()
_USUAL_LENGTH = {EventKind.DUPLICATE: WEEK, EventKind.ROUND_ROBIN: 4 * WEEK}


class Plan(NamedTuple):
    kind: EventKind
    game: Game
    rules: HouseRules
    level: str  # of a duplicate
    closes_at: float | None
    weekly: bool
    members: Collection[int] | None  # of a round robin, where not all play


def event_in(connection: Connection, club: ClubRow, event_id: str, *, lock: bool = False) -> EventRow:
    event = events.by_id(connection, as_id(event_id), lock=lock)
    if event is None or event.club_id != club.id:
        raise NotFoundError(why("no-such-event", "This club has no such event. It may have been cancelled."))
    return event


def _closing_time(plan: Plan, now: float) -> float:
    closes_at = now + _USUAL_LENGTH[plan.kind] if plan.closes_at is None else plan.closes_at
    if not now < closes_at <= now + timedelta(LONGEST_DAYS).total_seconds():
        raise InvalidError(why("bad-closing-time", "An event must close after now, and within a year."))
    if plan.weekly and plan.kind != EventKind.DUPLICATE:
        raise InvalidError(why("cannot-repeat", "Only a duplicate can repeat every week."))
    if plan.weekly and closes_at > now + WEEK:
        raise InvalidError(why("bad-closing-time", "An event that repeats every week must close within a week."))
    if plan.members is not None and plan.kind != EventKind.ROUND_ROBIN:
        raise InvalidError(why("bad-members", "A duplicate is open to every member, so it takes no list of members."))
    return closes_at


def _entrants(connection: Connection, club: ClubRow, chosen: Collection[int] | None) -> list[Named]:
    entrants = [member for member in clubs.members(connection, club.id) if chosen is None or member.number in chosen]
    if chosen is not None and len(entrants) < len(set(chosen)):
        raise ConflictError(why("bad-members", "Not all of those players are members of this club now. Choose again."))
    if not 2 <= len(entrants) <= MOST_IN_A_ROUND_ROBIN:
        raise InvalidError(
            why(
                "bad-members",
                "A round robin is for 2 to %(most)s members, and this one has %(count)s.",
                most=MOST_IN_A_ROUND_ROBIN,
                count=len(entrants),
            )
        )
    return entrants


def _pair_off(connection: Connection, event: EventRow, entrants: list[Named], now: float) -> None:
    """Each pairing is a match between friends with no clock. Each member takes the first seat about half the time."""
    entries, pairs = [], []
    for (place, one), (others_place, other) in combinations(enumerate(entrants), 2):
        two, key = (one, other) if (place + others_place) % 2 else (other, one), new_key()
        dealer = first_dealer(GAMES[event.game], key, 0).value
        row = MatchRow(new_id(), event.game, Kind.FRIEND, event.rules, key, dealer, now, event_id=event.id)
        matches.add(connection, SeatedMatch(row, SeatRow(0, two[0].player_id), SeatRow(1, two[1].player_id)))
        friends.add(connection, FriendRow(row.id, accepted=True))
        entries += [EntryRow(event.id, two[seat].number, two[1 - seat].number, row.id, seat) for seat in (0, 1)]
        pairs.append((new_id(), str(one.player_id), str(other.player_id)))
    events.add_entries(connection, entries)
    friendships.meet(connection, pairs, now, by_choice=False)


def _announce(connection: Connection, event: EventRow, now: float, started_by: str | None = None) -> None:
    members = {str(member.player_id) for member in clubs.members(connection, event.club_id)}
    tell(connection, members - {started_by}, Occasion.EVENT, event.id, now)


def start(site: Site, visitor: Visitor, club_id: str, plan: Plan) -> str:
    """A duplicate's key is drawn here and shown to nobody, so the organiser knows its deals no sooner than anyone."""
    now, is_duplicate = site.clock(), plan.kind == EventKind.DUPLICATE
    with organising(site, visitor, club_id) as (connection, player_id, club):
        if use := earlier_use(site, connection, visitor, player_id, request := f"event {club.id} {plan.kind}"):
            return use.match_id
        site.limiter.spend(limits.NEW_EVENTS, player_id)
        live, last_number = events.count(connection, club.id, now)
        if live >= MOST_LIVE:
            raise ConflictError(
                why(
                    "too-many-events",
                    "A club can have %(most)s events open or repeating. Wait for one to close.",
                    most=MOST_LIVE,
                )
            )
        event = EventRow(
            id=new_id(),
            club_id=club.id,
            number=last_number + 1,
            kind=plan.kind,
            game=plan.game.id,
            level=plan.level if is_duplicate else None,
            bot_version=plan.game.levels[plan.level].version if is_duplicate else None,
            rules=rules_text(plan.rules),
            key=new_key(),
            opened_at=now,
            closes_at=_closing_time(plan, now),
            repeats_at=now + WEEK if plan.weekly else None,
        )
        events.add(connection, event)
        if not is_duplicate:
            _pair_off(connection, event, _entrants(connection, club, plan.members), now)
        _announce(connection, event, now, player_id)
        note_use(site, connection, visitor, player_id, request, event.id, is_new=False)
    return event.id


def stop_repeating(site: Site, visitor: Visitor, club_id: str, event_id: str) -> None:
    with organising(site, visitor, club_id) as (connection, _, club):
        events.change(connection, event_in(connection, club, event_id).id, repeats_at=None)


def cancel(site: Site, visitor: Visitor, club_id: str, event_id: str) -> None:
    """Matches that have begun go on, for nothing. A round robin's others are deleted."""
    with organising(site, visitor, club_id) as (connection, _, club):
        event = event_in(connection, club, event_id)
        entries = events.entries(connection, event.id)
        for match_id in sorted({entry.match_id for entry in entries if entry.against != COMPUTER}):
            friends.withdraw(connection, match_id, seq=0)
        matches.leave_event(connection, sorted({entry.match_id for entry in entries}))
        if not is_open(event_in(connection, club, event_id, lock=True), site.clock()):
            raise ConflictError(why("event-closed", "This event has closed, so it can no longer be cancelled."))
        events.remove(connection, event.id)


def play(site: Site, visitor: Visitor, club_id: str, event_id: str) -> tuple[Match, bool]:
    """This member's one try at a duplicate, and whether this request made it."""
    _, (club, _) = as_member(site, visitor, club_id)
    with site.database.reading() as connection:
        event = event_in(connection, club, event_id)
    if event.level is None or event.bot_version is None:
        raise InvalidError(
            why("not-a-duplicate", "A round robin’s matches are made with it. Yours are in the event’s 'matches'.")
        )
    dealt_from = GAMES[event.game], Kind.DUPLICATE, event.level, event.bot_version, event.rules, event.key, ""
    terms = starting.Terms(*dealt_from, only_try_at=event.id, event_id=event.id, sealed_until=event.closes_at)

    def begin(connection: Connection, player_id: str) -> Pov:
        _, member = locked(connection, player_id, club.id)
        if not is_open(event_in(connection, club, event.id), site.clock()):
            raise ConflictError(why("event-closed", "This event has closed."))
        if events.entries(connection, event.id, member):
            raise ConflictError(
                why("tried-already", "You have had your one try at this event, as the player that you were before.")
            )
        pov = starting.add(site, connection, player_id, terms)
        events.add_entries(connection, [EntryRow(event.id, member, COMPUTER, pov.row.id, pov.own.seat)])
        return pov

    started = starting.start_once(site, visitor, f"{Kind.DUPLICATE} {event.id}", begin, only_try_at=event.id)
    return starting.show_started(site, visitor, started), started.is_created


def points_for(rank: int, ranked: int) -> int:
    """One for finishing, and one for each who is not ahead."""
    return ranked - rank + 1


def _add_to_season(connection: Connection, club: ClubRow, event: EventRow) -> None:
    ranks = ranks_in(event, by_member(events.entries(connection, event.id)))
    for member, rank in ranks.items():
        clubs.add_to_season(connection, club, member, points_for(rank, len(ranks)), won=rank == 1)
    events.change(connection, event.id, season=club.season)


def _repeat(connection: Connection, event: EventRow, now: float) -> None:
    """On new deals. Weeks that would have closed already, as when the site was down, are left out."""
    later = WEEK * (1 + (now - event.closes_at) // WEEK)
    if (opens_at := event.opened_at + later) > now:
        events.change(connection, event.id, repeats_at=opens_at)
        return
    events.change(connection, event.id, repeats_at=None)
    again = event._replace(
        id=new_id(),
        number=events.count(connection, event.club_id, now)[1] + 1,
        bot_version=GAMES[event.game].levels[str(event.level)].version,
        key=new_key(),
        opened_at=opens_at,
        closes_at=event.closes_at + later,
        repeats_at=opens_at + WEEK,
        season=None,
    )
    events.add(connection, again)
    _announce(connection, again, now)


def move_on(database: Database, now: float, club_id: str | None = None) -> None:
    """Add what has closed to its season, and open what repeats. A club can be read even on a full disk."""
    with database.reading() as connection:
        due = events.due(connection, now, club_id)
    for seen in due:
        with suppress(UnavailableError), database.writing() as connection:
            club, event = clubs.by_id(connection, seen.club_id, lock=True), events.by_id(connection, seen.id, lock=True)
            if club and event and event.season is None:
                _add_to_season(connection, club, event)
            if event and event.repeats_at and event.repeats_at <= now:
                _repeat(connection, event, now)


def start_season(site: Site, visitor: Visitor, club_id: str, season: int) -> None:
    """An event counts for the season in which it closes. Asking for the present season changes nothing."""
    move_on(site.database, site.clock(), as_member(site, visitor, club_id)[1].club.id)
    with organising(site, visitor, club_id) as (connection, _, club):
        if season not in (club.season, club.season + 1):
            raise ConflictError(
                why(
                    "wrong-season",
                    "This is season %(season)s, so the next is season %(next)s.",
                    season=club.season,
                    next=club.season + 1,
                )
            )
        clubs.change(connection, club._replace(season=season))
