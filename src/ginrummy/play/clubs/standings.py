"""An event's results: entering them, ranking them, and who may see them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from ginrummy.games.wire import Both
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.ranking import ranks_of, standing_for
from ginrummy.play.match.stored import scored
from ginrummy.store import events
from ginrummy.store.clubs import Named
from ginrummy.store.database import Connection
from ginrummy.store.events import COMPUTER, EntryRow, EventRow
from ginrummy.store.matches import SeatedMatch

Status: TypeAlias = Literal["not-started", "playing", "finished", "did-not-finish", "did-not-play"]
_A_WIN = 10**9  # above any sum of margins


class EventKind(StrEnum):
    DUPLICATE = "duplicate"  # the same deals for all, against the computer
    ROUND_ROBIN = "round-robin"


class EventMatch(TypedDict):
    """`against` is a member's id, or null for the computer."""

    against: int | None
    won: bool
    gave_up: bool
    scores: Both[int]


class EventResult(TypedDict):
    wins: int
    losses: int
    margin: int
    matches: list[EventMatch]


class Standing(TypedDict):
    """`name` is null once the player has been deleted. `rank` and `result` are null until they may be shown."""

    id: int
    name: str | None
    is_you: bool
    status: Status
    rank: int | None
    result: EventResult | None


def is_open(event: EventRow, now: float) -> bool:
    return event.season is None and now < event.closes_at


def enter_result(connection: Connection, match: SeatedMatch, now: float) -> None:
    """A round robin closes with its last match."""
    event = events.by_id(connection, match.row.event_id, lock=True) if match.row.event_id else None
    if event is None or not is_open(event, now):
        return
    scores = scored(match.row).scores
    for pov in (Pov(*match, now), Pov(match.row, match.other, match.own, now)):
        events.finish_entry(
            connection,
            event.id,
            pov.row.id,
            pov.own.seat,
            outcome="won" if pov.won else "gave-up" if pov.gave_up else "lost",
            margin=pov.margin,
            own_score=scores[pov.own.seat],
            other_score=scores[pov.other.seat],
        )
    if event.kind == EventKind.ROUND_ROBIN and not events.count_unfinished(connection, event.id):
        events.change(connection, event.id, closes_at=now)


def by_member(entries: Iterable[EntryRow]) -> Mapping[int, list[EntryRow]]:
    found = defaultdict(list)
    for entry in entries:
        found[entry.member].append(entry)
    return found


def _result(entries: Sequence[EntryRow]) -> EventResult | None:
    finished = [entry for entry in entries if entry.outcome]
    wins = sum(entry.outcome == "won" for entry in finished)
    matches: list[EventMatch] = [
        {
            "against": None if entry.against == COMPUTER else entry.against,
            "won": entry.outcome == "won",
            "gave_up": entry.outcome == "gave-up",
            "scores": {"you": entry.own_score or 0, "opponent": entry.other_score or 0},
        }
        for entry in finished
    ]
    margin = sum(entry.margin or 0 for entry in finished)
    return {"wins": wins, "losses": len(finished) - wins, "margin": margin, "matches": matches} if finished else None


def _standing(event: EventRow, result: EventResult) -> int:
    if event.kind == EventKind.ROUND_ROBIN:
        return result["wins"] * _A_WIN + result["margin"]
    return standing_for(result["margin"], won=bool(result["wins"]), gave_up=result["matches"][0]["gave_up"])


def ranks_in(event: EventRow, entries: Mapping[int, list[EntryRow]]) -> dict[int, int]:
    """Of each member who has finished a match."""
    results = {member: _result(theirs) for member, theirs in entries.items()}
    standings = {member: _standing(event, result) for member, result in results.items() if result}
    ranks = ranks_of(Counter(standings.values()))
    return {member: ranks[standing] for member, standing in standings.items()}


def status_of(event: EventRow, entries: int, finished: int, now: float) -> Status:
    if entries and finished == entries:
        return "finished"
    has_begun = finished or (entries and event.kind == EventKind.DUPLICATE)
    if is_open(event, now):
        return "playing" if has_begun else "not-started"
    return "did-not-finish" if has_begun else "did-not-play"


def may_see_results(event: EventRow, own: Sequence[EntryRow], now: float) -> bool:
    """Even a score hints at the cards."""
    return event.kind == EventKind.ROUND_ROBIN or not is_open(event, now) or any(entry.outcome for entry in own)


def _could_play(event: EventRow, member: Named) -> bool:
    was_there = member.joined_at < event.closes_at and (member.left_at is None or member.left_at >= event.closes_at)
    return event.kind == EventKind.DUPLICATE and was_there


def standings_of(
    event: EventRow, members: Sequence[Named], entries: Mapping[int, list[EntryRow]], viewer: int, now: float
) -> list[Standing]:
    """By rank where that may be shown, and otherwise as they joined."""
    is_shown = may_see_results(event, entries.get(viewer, []), now)
    ranks, standings = ranks_in(event, entries) if is_shown else {}, []
    for member in members:
        if (theirs := entries.get(member.number, [])) or _could_play(event, member):
            standing: Standing = {
                "id": member.number,
                "name": member.name,
                "is_you": member.number == viewer,
                "status": status_of(event, len(theirs), sum(bool(entry.outcome) for entry in theirs), now),
                "rank": ranks.get(member.number),
                "result": _result(theirs) if is_shown else None,
            }
            standings.append(standing)
    return sorted(standings, key=lambda standing: standing["rank"] or len(members) + 1)
