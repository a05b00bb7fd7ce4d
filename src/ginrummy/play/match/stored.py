"""Between stored rows and the rules: a match is its key, its cuts and its moves. Nothing here takes a side.

One that is played on from the analysis board also has the deck and the score that it began with.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

import orjson
from typing_extensions import TypedDict

from ginrummy.games.card import BY_NAME, Card
from ginrummy.games.game import FORFEITS, Ending, Forfeit
from ginrummy.games.gin.position import Position
from ginrummy.games.seals import hand_secret
from ginrummy.rules import Rules, Seat, seal_of, shuffled_deck
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import MOVE_NAMES, POSSIBLE_EVENTS, parse_move
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.rules.showdown import HandScore
from ginrummy.store.hands import HandRow
from ginrummy.store.matches import MatchRow

_MOVE_OF_EVENT = {event: MOVE_NAMES[event.move] for event in POSSIBLE_EVENTS if event.move in MOVE_NAMES}


class BoardStart(TypedDict):
    """Pairs are by seat."""

    deck: list[str]  # of the first hand
    moves: int  # how many of that hand's came before the position
    scores: list[int]
    hands_won: list[int]
    position: Position


def board_start(row: MatchRow) -> BoardStart | None:
    start: BoardStart | None = orjson.loads(row.board_start) if row.board_start else None
    return start


@lru_cache(maxsize=256)
def stored_rules(text: str) -> Rules:
    return Rules.from_json(orjson.loads(text))


def rules_text(rules: Rules) -> str:
    return orjson.dumps(rules.to_json()).decode()


@lru_cache(maxsize=16_384)  # every reply gives those of all its hands
def sealed(key: str, hand_number: int) -> tuple[str, str]:
    """A hand's seal and its secret."""
    secret = hand_secret(bytes.fromhex(key), hand_number)
    return seal_of(secret), secret


def secret_of(row: MatchRow, hand_number: int) -> str:
    return sealed(row.key, hand_number)[1]


@lru_cache(maxsize=4096)  # every move of a hand asks for the same one
def _shuffled(secret: str, cut: str, cutters: int) -> tuple[Card, ...]:
    return tuple(shuffled_deck(secret, cut, cutters=cutters))


def deck_for(row: MatchRow, hand_number: int, cut: str) -> Sequence[Card]:
    if hand_number == 1 and (start := board_start(row)):
        return [BY_NAME[name] for name in start["deck"]]
    return _shuffled(secret_of(row, hand_number), cut, 2 if row.mode["between_people"] else 1)


def fixed_cut(row: MatchRow, hand_number: int) -> str | None:
    """None where the player makes the cut."""
    if row.fixed_cuts is None:
        return None
    cuts = row.fixed_cuts.split(",")
    return cuts[hand_number - 1] if hand_number <= len(cuts) else ""


def split_moves(text: str) -> list[str]:
    return text.split(",") if text else []


def _hand_scores(row: MatchRow) -> list[HandScore]:
    scores: list[HandScore] = orjson.loads(row.hand_scores or "[]")
    return scores


def dealt(row: MatchRow, hand_number: int, cut: str) -> Hand:
    rules, before = stored_rules(row.rules), hand_number - 1
    sheet = Scoresheet(before) if rules.next_dealer == "alternate" else Scoresheet.of(_hand_scores(row)[:before], rules)
    return Hand.deal(deck_for(row, hand_number, cut), sheet.next_dealer(rules, Seat(row.first_dealer)), rules)


def positions(row: MatchRow, hand_number: int, cut: str, moves: str) -> Iterator[Hand]:
    """A hand as dealt, and after each of its moves."""
    return accumulate(map(parse_move, split_moves(moves)), Hand.play, initial=dealt(row, hand_number, cut))


def last_position(row: MatchRow, hand_number: int, cut: str, moves: str) -> Hand:
    return dealt(row, hand_number, cut).replay(list(map(parse_move, split_moves(moves))))


@lru_cache(maxsize=4096)  # every move of a hand asks for the same one
def _scoresheet(rules: str, hand_scores: str | None, board_start: str | None) -> Scoresheet:
    start = orjson.loads(board_start) if board_start else None
    opening = start and Scoresheet(0, tuple(start["scores"]), tuple(start["hands_won"]))
    return Scoresheet.of(orjson.loads(hand_scores or "[]"), stored_rules(rules), opening)


def without_hand(row: MatchRow) -> MatchState:
    """Enough for the score and the result."""
    forfeit = Forfeit(Seat(not row.winner), Ending(row.ending)) if row.ending in FORFEITS else None
    return MatchState(
        stored_rules(row.rules),
        _scoresheet(row.rules, row.hand_scores, row.board_start),
        None,
        Seat(row.first_dealer),
        forfeit,
    )


def restore(row: MatchRow) -> MatchState:
    """Replays only the latest hand, so the cost hardly grows with the match."""
    match = without_hand(row)
    if row.cut is None:
        return match
    return match._replace(hand=last_position(row, row.hands_played + row.in_hand, row.cut, row.moves))


def next_row(row: MatchRow, match: MatchState, cut: str | None, now: float) -> MatchRow:
    """The row that stands for `match`, one step on from `row`."""
    hand, played, result = match.hand, match.scoresheet.hands_played, match.result
    ended = hand.result if hand and played > row.hands_played else None
    return row._replace(
        seq=row.seq + 1,
        cut=cut,
        moves=",".join(map(_MOVE_OF_EVENT.__getitem__, hand.events)) if hand else "",
        in_hand=hand is not None and hand.result is None,
        hands_played=played,
        ending=None if result is None else result.ending.value,
        winner=None if result is None else result.winner.value,
        finished_at=None if result is None else row.finished_at or now,
        played_at=now,
        hand_scores=orjson.dumps([*_hand_scores(row), ended.score]).decode() if ended else row.hand_scores,
    )


def finished_hand(row: MatchRow, hand: Hand) -> HandRow:
    assert hand.result is not None
    assert row.cut is not None
    result, held = hand.result, Hand.deal(hand.deck, hand.dealer).held
    return HandRow(
        match_id=row.id,
        number=row.hands_played,
        cut=row.cut,
        moves=row.moves,
        showdown=orjson.dumps(result.by_seat()).decode(),
        outcome=result.outcome.value,
        winner=None if result.winner is None else result.winner.value,
        points=result.points,
        dealt_0=held[0],
        dealt_1=held[1],
    )
