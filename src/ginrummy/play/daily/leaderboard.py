"""A day's leaderboard, read from its tallies."""

from collections import Counter
from collections.abc import Collection
from typing import Literal

from typing_extensions import TypedDict

from ginrummy.games.game import Game
from ginrummy.language.words import gettext
from ginrummy.play import calendar, identity
from ginrummy.play.daily.standing import ended_in_time
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.ranking import LAST, ranks_of, won_and_margin
from ginrummy.play.match.replies import HandScore, MatchSummary, hand_score, result_of, summary
from ginrummy.play.match.stored import hand_scores
from ginrummy.play.site import Site, Visitor
from ginrummy.store import daily, hands
from ginrummy.store.daily import Daily, HandTally, Placed
from ginrummy.store.database import Connection
from ginrummy.store.hands import HandRow

TOP = 50


Band = TypedDict("Band", {"from": int, "to": int, "players": int})


class Entry(TypedDict):
    rank: int
    name: str
    won: bool
    margin: int | None
    status: Literal["finished", "gave-up", "out-of-time"]
    is_you: bool


class OwnEntry(Entry):
    percentile: int | None


class Field(TypedDict):
    players: int
    wins: int
    gins: int  # or in another game, wins by its own outcome of note
    points: float | None


class HandBesideField(TypedDict):
    """The field is every ranked try that has finished, and `others` is the field without this player."""

    number: int
    outcome: str
    points: int
    field_players: int
    field_wins: int
    field_gins: int
    field_points: float | None
    others: Field


class OwnTry(MatchSummary):
    hands: list[HandBesideField] | None
    share: str | None


class Leaderboard(TypedDict):
    game: str
    day: str
    closed: bool
    closes_at: str
    players: int
    entries: list[Entry]
    you: OwnEntry | None
    bands: list[Band]
    did_not_finish: int
    match: OwnTry | None


def _entry(placed: Placed, ranks: dict[int, int], player_id: str | None) -> Entry:
    standing = LAST if placed.standing is None else placed.standing
    won, margin = won_and_margin(standing)
    return {
        "rank": ranks[standing],
        "name": placed.name,
        "won": won,
        "margin": None if standing == LAST else margin,
        "status": "out-of-time" if placed.standing is None else "gave-up" if standing == LAST else "finished",
        "is_you": placed.player_id == player_id,
    }


def _percentile(placed: Placed, counts: dict[int, int]) -> int | None:
    """The share of the other players who did worse."""
    others = sum(counts.values()) - 1
    standing = LAST if placed.standing is None else placed.standing
    return 100 * sum(count for other, count in counts.items() if other < standing) // others if others else None


def _bands(counts: dict[int, int], width: int) -> list[Band]:
    bands: Counter[int] = Counter()
    for standing, count in counts.items():
        if standing != LAST:
            bands[won_and_margin(standing)[1] // width] += count
    return [{"from": band * width, "to": (band + 1) * width - 1, "players": bands[band]} for band in sorted(bands)]


def _signed(winner: str | None, points: int) -> int:
    return points if winner == "you" else -points


def _field_of(tallies: list[HandTally], star: Collection[str]) -> Field:
    count = sum(tally.players for tally in tallies)
    wins = [tally for tally in tallies if tally.winner == "you"]
    return {
        "players": count,
        "wins": sum(tally.players for tally in wins),
        "gins": sum(tally.players for tally in wins if tally.outcome in star),
        "points": sum(_signed(tally.winner, tally.points) for tally in tallies) / count if count else None,
    }


def _beside_the_field(
    number: int, score: HandScore, tallies: list[HandTally], star: Collection[str], is_tallied: bool
) -> HandBesideField:
    same = [tally for tally in tallies if tally.number == number]
    less_own = HandTally(number, score["winner"] or "", score["outcome"], players=-1, points=-score["points"])
    field = _field_of(same, star)
    return {
        "number": number,
        "outcome": score["outcome"],
        "points": _signed(score["winner"], score["points"]),
        "field_players": field["players"],
        "field_wins": field["wins"],
        "field_gins": field["gins"],
        "field_points": field["points"],
        "others": _field_of([*same, less_own], star) if is_tallied else field,
    }


def _ending(pov: Pov) -> str:
    """Never more than the leaderboard says."""
    if not ended_in_time(pov):
        return gettext("Out of time")
    if pov.gave_up:
        return gettext("Gave up")
    margin = f"{pov.margin:+}"
    if pov.own.ranked:
        return gettext("Won, %(margin)s", margin=margin) if pov.won else gettext("Lost, %(margin)s", margin=margin)
    if pov.won:
        return gettext("Won, %(margin)s (unranked)", margin=margin)
    return gettext("Lost, %(margin)s (unranked)", margin=margin)


def _share_text(pov: Pov, finished: list[HandRow]) -> str:
    """A mark for each hand and the margin, which give away no card."""
    marks = "".join(pov.game.mark(result_of(pov, hand)) for hand in finished)
    title = gettext("%(game)s Daily %(day)s", game=pov.game.name, day=pov.row.day)
    return "\n".join(filter(None, (title, marks, _ending(pov))))


def _own_try(connection: Connection, player_id: str, day: Daily, now: float, *, is_tallied: bool) -> OwnTry | None:
    pov = finding.only_try(connection, player_id, day, now)
    if pov is None:
        return None
    if not disclosure.may_see_others_hands(pov):
        return {**summary(pov), "hands": None, "share": None}
    scores = [hand_score(score, pov.seat) for score in hand_scores(pov.row.hand_scores)]
    tallies, star = daily.field_by_hand(connection, day), pov.game.firsts.get(pov.game.star, ())
    compared = [_beside_the_field(number, score, tallies, star, is_tallied) for number, score in enumerate(scores, 1)]
    return {**summary(pov), "hands": compared, "share": _share_text(pov, hands.of_matches(connection, [pov.row.id]))}


def leaderboard(site: Site, visitor: Visitor, game: Game, typed_day: str) -> Leaderboard:
    """A try that is still being played is not on it. When the day closes, such tries rank equal last."""
    now = site.clock()
    day = Daily(game.id, calendar.day_so_far(typed_day, now))
    closed, player = not calendar.is_open(day.day, now), identity.find(site, visitor)
    with site.database.snapshot() as connection:
        counts, top = daily.standings(connection, day), daily.top(connection, day, TOP)
        unfinished = counts.pop(daily.UNFINISHED, 0)
        if closed and unfinished:
            counts[LAST] = counts.get(LAST, 0) + unfinished
            top += daily.top(connection, day, TOP - len(top), finished=False)
        you: OwnEntry | None = None
        own_try, ranks = None, ranks_of(counts)
        if player:
            entries = daily.entries_of(connection, player.id, day)
            is_tallied = any(entry.standing is not None for entry in entries)
            own_try = _own_try(connection, player.id, day, now, is_tallied=is_tallied)
            for entry in entries:
                if closed or entry.standing is not None:
                    placed = Placed(player.id, player.name, entry.standing)
                    you = {**_entry(placed, ranks, player.id), "percentile": _percentile(placed, counts)}
    return {
        "game": game.id,
        "day": day.day,
        "closed": closed,
        "closes_at": calendar.timestamp(calendar.closes_at(day.day)),
        "players": sum(counts.values()),
        "entries": [_entry(placed, ranks, player.id if player else None) for placed in top],
        "you": you,
        "bands": _bands(counts, game.margin_band),
        "did_not_finish": counts.get(LAST, 0),
        "match": own_try,
    }
