"""Between stored rows and the rules: a match is its key, its cuts and its moves."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import orjson

from ginrummy.play import calendar
from ginrummy.rules import Rules, Seat, seal_of, shuffled_deck
from ginrummy.rules.deal import hand_secret
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import Match, Standing, dealer_of
from ginrummy.rules.moves import MOVE_NAMES, POSSIBLE_EVENTS, parse_move
from ginrummy.store.matches import HandRow, MatchRow

_MOVE_OF_EVENT = {event: MOVE_NAMES[event.move] for event in POSSIBLE_EVENTS if event.move in MOVE_NAMES}


@lru_cache(maxsize=256)
def stored_rules(text: str) -> Rules:
    return Rules.from_json(orjson.loads(text))


def rules_text(rules: Rules) -> str:
    return orjson.dumps(rules.to_json()).decode()


def secret_of(row: MatchRow, hand_number: int) -> str:
    return hand_secret(bytes.fromhex(row.key), hand_number)


def fixed_cut(row: MatchRow, hand_number: int) -> str | None:
    """None where the player makes the cut."""
    if row.fixed_cuts is None:
        return None
    cuts = row.fixed_cuts.split(",")
    return cuts[hand_number - 1] if hand_number <= len(cuts) else ""


def sealed_until(row: MatchRow, now: float) -> str | None:
    return calendar.timestamp(calendar.closes_at(row.day)) if row.day and calendar.is_open(row.day, now) else None


def split_moves(text: str) -> list[str]:
    return text.split(",") if text else []


def positions(row: MatchRow, hand_number: int, cut: str, moves: str) -> Iterator[Hand]:
    """A hand as dealt, and after each of its moves."""
    hand = Hand.deal(shuffled_deck(secret_of(row, hand_number), cut), dealer_of(hand_number), stored_rules(row.rules))
    yield hand
    for move in split_moves(moves):
        hand = hand.play(parse_move(move))
        yield hand


def last_position(row: MatchRow, hand_number: int, cut: str, moves: str) -> Hand:
    *_, hand = positions(row, hand_number, cut, moves)
    return hand


def scoreboard(row: MatchRow) -> Match:
    """The match without its latest hand: enough for the score and the result."""
    standing = Standing(row.hands_played, (row.your_score, row.their_score), (row.your_hands, row.their_hands))
    return Match(stored_rules(row.rules), standing, None, row.resigned)


def restore(row: MatchRow) -> Match:
    """Replays only the latest hand, so the cost does not grow with the match."""
    match = scoreboard(row)
    if row.cut is None:
        return match
    return match._replace(hand=last_position(row, row.hands_played + row.in_hand, row.cut, row.moves))


def margin_of(row: MatchRow) -> int:
    """The player's total less the computer's, with the bonuses in once the match is over."""
    result = scoreboard(row).result
    yours, theirs = result.totals if result else (row.your_score, row.their_score)
    return yours - theirs


def next_row(row: MatchRow, match: Match, cut: str | None, now: float) -> MatchRow:
    """The row that stands for `match`, one step on from `row`."""
    hand, (played, scores, hands_won), result = match.hand, match.standing, match.result
    return row._replace(
        seq=row.seq + 1,
        cut=cut,
        moves=",".join(map(_MOVE_OF_EVENT.__getitem__, hand.events)) if hand else "",
        in_hand=hand is not None and hand.result is None,
        hands_played=played,
        your_score=scores[Seat.YOU],
        their_score=scores[Seat.OPPONENT],
        your_hands=hands_won[Seat.YOU],
        their_hands=hands_won[Seat.OPPONENT],
        resigned=match.resigned,
        won=result is not None and result.winner is Seat.YOU,
        finished_at=None if result is None else now,
        played_at=now,
    )


def finished_hand(row: MatchRow, hand: Hand, now: float) -> HandRow:
    """While a day is open its secrets are not written into the results, so they cannot slip out of them."""
    assert hand.result is not None
    assert row.cut is not None
    secret = secret_of(row, row.hands_played)
    result: dict[str, Any] = hand.result.to_json()
    result |= {"seal": seal_of(secret), "secret": None if calendar.is_open(row.day, now) else secret, "cut": row.cut}
    dealt = Hand.deal(hand.deck, hand.dealer).held
    return HandRow(
        match_id=row.id,
        number=row.hands_played,
        cut=row.cut,
        moves=row.moves,
        result=orjson.dumps(result).decode(),
        outcome=result["outcome"],
        winner=result["winner"] or "",
        points=result["points"],
        your_deal=dealt[Seat.YOU],
        their_deal=dealt[Seat.OPPONENT],
    )
