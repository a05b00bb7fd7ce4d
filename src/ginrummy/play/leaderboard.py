"""A day's leaderboard, read from its tallies."""

from collections import Counter
from itertools import accumulate

from ginrummy.play import calendar, players
from ginrummy.play.replaying import margin_of
from ginrummy.play.shapes import Json, summary_json
from ginrummy.play.site import Site, Visitor
from ginrummy.play.standing import LAST, won_and_margin
from ginrummy.rules import Outcome
from ginrummy.store import daily, matches
from ginrummy.store.daily import HandTally, Placed
from ginrummy.store.database import Connection
from ginrummy.store.matches import HandRow, MatchRow

TOP = 50
BAND = 50  # points of margin in one bar of the picture


def _ranks(counts: dict[int, int]) -> dict[int, int]:
    """The rank that each standing shares."""
    best_first = sorted(counts, reverse=True)
    return dict(zip(best_first, accumulate(map(counts.__getitem__, best_first), initial=1), strict=False))


def _entry(placed: Placed, ranks: dict[int, int], player_id: str | None) -> Json:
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


def _bands(counts: dict[int, int]) -> list[Json]:
    bands: Counter[int] = Counter()
    for standing, count in counts.items():
        if standing != LAST:
            bands[won_and_margin(standing)[1] // BAND] += count
    return [{"from": band * BAND, "to": (band + 1) * BAND - 1, "players": bands[band]} for band in sorted(bands)]


def _signed(winner: str, points: int) -> int:
    return points if winner == "you" else -points


def _beside_the_field(hand: HandRow, tallies: list[HandTally]) -> Json:
    same = [tally for tally in tallies if tally.number == hand.number]
    count = sum(tally.players for tally in same)
    wins = [tally for tally in same if tally.winner == "you"]
    return {
        "number": hand.number,
        "outcome": hand.outcome,
        "points": _signed(hand.winner, hand.points),
        "field_players": count,
        "field_wins": sum(tally.players for tally in wins),
        "field_gins": sum(tally.players for tally in wins if tally.outcome == Outcome.GIN),
        "field_points": sum(_signed(tally.winner, tally.points) for tally in same) / count if count else None,
    }


def share_text(row: MatchRow, hands: list[HandRow]) -> str:
    """A mark for each hand and the margin, which give away no card."""
    marks = {"you": "✅", "opponent": "❌", "": "➖"}
    line = "".join(
        "⭐" if (hand.winner, hand.outcome) == ("you", Outcome.GIN) else marks[hand.winner] for hand in hands
    )
    ending = "Gave up" if row.resigned else f"{'Won' if row.won else 'Lost'}, {margin_of(row):+}"
    return "\n".join(filter(None, (f"Gin Rummy Daily {row.day}", line, ending)))


def _own_try(connection: Connection, player_id: str, day: str) -> Json | None:
    row = matches.daily_of(connection, player_id, day)
    if row is None:
        return None
    if row.finished_at is None:
        return {**summary_json(row), "hands": None, "share": None}
    hands, tallies = matches.hands_of(connection, [row.id]), daily.field_by_hand(connection, day)
    compared = [_beside_the_field(hand, tallies) for hand in hands]
    return {**summary_json(row), "hands": compared, "share": share_text(row, hands)}


def leaderboard(site: Site, visitor: Visitor, typed_day: str) -> Json:
    """A try that is still being played is not on it. When the day closes, such tries rank equal last."""
    now = site.clock()
    day = calendar.day_so_far(typed_day, now)
    closed, player = not calendar.is_open(day, now), players.find(site, visitor)
    with site.database.snapshot() as connection:
        counts, top = daily.standings(connection, day), daily.top(connection, day, TOP)
        unfinished = counts.pop(daily.UNFINISHED, 0)
        if closed and unfinished:
            counts[LAST] = counts.get(LAST, 0) + unfinished
            top += daily.top(connection, day, TOP - len(top), finished=False)
        you, own_try, ranks = None, None, _ranks(counts)
        if player:
            own_try = _own_try(connection, player.id, day)
            for entry in daily.entries_of(connection, player.id, day):
                if closed or entry.standing is not None:
                    placed = Placed(player.id, player.name, entry.standing)
                    you = {**_entry(placed, ranks, player.id), "percentile": _percentile(placed, counts)}
    return {
        "day": day,
        "closed": closed,
        "closes_at": calendar.timestamp(calendar.closes_at(day)),
        "players": sum(counts.values()),
        "entries": [_entry(placed, ranks, player.id if player else None) for placed in top],
        "you": you,
        "bands": _bands(counts),
        "did_not_finish": counts.get(LAST, 0),
        "match": own_try,
    }
