"""Between stored rows and a game's state: a match is its key, its cuts and its moves. Nothing here takes a side."""

import hmac
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import accumulate

import orjson
from cachetools import LRUCache

from ginrummy.games.endings import FORFEITS, Ending, Forfeit
from ginrummy.games.game import FinishedHand, Game, HandScore, State
from ginrummy.games.house import HouseRules
from ginrummy.games.registry import GAMES
from ginrummy.games.seals import Shuffle, hand_secret, seal_of, shuffled
from ginrummy.games.seats import Seat
from ginrummy.store.hands import HandRow
from ginrummy.store.matches import MatchRow

_shuffled = lru_cache(maxsize=4096)(shuffled)  # a record asks twice for each, and Home for each friend's match
_KEPT_MATCHES = 2048
_kept: LRUCache[str, tuple[tuple[object, ...], str, State]] = LRUCache(_KEPT_MATCHES)
_kept_lock = threading.Lock()


@lru_cache(maxsize=256)
def stored_rules(game: str, text: str) -> HouseRules:
    return GAMES[game].rules.from_json(orjson.loads(text))


def rules_text(rules: HouseRules) -> str:
    return orjson.dumps(rules.to_json()).decode()


def first_dealer(game: Game, key: str, otherwise: int) -> Seat:
    """Drawn from the key, so that all who play the same deals have the same dealer."""
    drawn = hmac.digest(bytes.fromhex(key), b"first dealer", "sha256")[0] & 1
    return Seat(drawn if game.draws_for_deal else otherwise)


@lru_cache(maxsize=16_384)  # every reply gives those of all its hands
def sealed(key: str, hand_number: int) -> tuple[str, str]:
    """A hand's seal and its secret."""
    secret = hand_secret(bytes.fromhex(key), hand_number)
    return seal_of(secret), secret


def secret_of(row: MatchRow, hand_number: int) -> str:
    return sealed(row.key, hand_number)[1]


def shuffle_for(row: MatchRow, hand_number: int, cut: str) -> Shuffle:
    return partial(_shuffled, secret_of(row, hand_number), cut)


def fixed_cut(row: MatchRow, hand_number: int) -> str | None:
    """None where the player makes the cut."""
    if row.fixed_cuts is None:
        return None
    cuts = row.fixed_cuts.split(",")
    return cuts[hand_number - 1] if hand_number <= len(cuts) else ""


def split_moves(text: str) -> list[str]:
    return text.split(",") if text else []


def hand_scores(text: str | None) -> list[HandScore]:
    return [HandScore(*score) for score in orjson.loads(text or "[]")]


@lru_cache(maxsize=1024)  # lists of matches ask for the same ones
def _begun(game: str, rules: str, dealer: int, scores: str | None, hands: int, set_up: str | None) -> State:
    start = orjson.loads(set_up) if set_up else None
    return GAMES[game].begin(stored_rules(game, rules), Seat(dealer), hand_scores(scores)[:hands], start)


def after_hands(row: MatchRow, count: int) -> State:
    """With no hand on the table."""
    return _begun(row.game, row.rules, row.first_dealer, row.hand_scores, count, row.board_start)


def dealt(row: MatchRow, hand_number: int, cut: str) -> State:
    return after_hands(row, hand_number - 1).deal(shuffle_for(row, hand_number, cut))


def positions(start: State, moves: str) -> list[State]:
    """A hand as dealt, and after each of its moves."""
    return list(accumulate(split_moves(moves), lambda state, entry: state.replay([entry]), initial=start))


def replayed(row: MatchRow, hands: Iterable[HandRow]) -> Iterator[tuple[HandRow, State, State]]:
    """Each of a match's hands from the first, as dealt and as it ended."""
    state = after_hands(row, 0)
    for hand in hands:
        start = state.deal(shuffle_for(row, hand.number, hand.cut))
        yield hand, start, (state := start.replay(split_moves(hand.moves)))


def _with_any_forfeit(row: MatchRow, state: State) -> State:
    return state.forfeited(Forfeit(Seat(not row.winner), Ending(row.ending))) if row.ending in FORFEITS else state


def _deal_of(row: MatchRow) -> tuple[object, ...]:
    """With `row.moves`, all that the state follows from."""
    return row.game, row.rules, row.first_dealer, row.key, row.board_start, row.cut, row.hand_scores, row.in_hand


def keep(row: MatchRow, state: State) -> None:
    """The state that a row stands for, so that the next move need not replay the hand."""
    if row.cut is not None and row.ending is None:
        with _kept_lock:
            _kept[row.id] = _deal_of(row), row.moves, state


def restore(row: MatchRow) -> State:
    """Replays only the latest hand, and of that only what is newer than any state that this process has kept."""
    if row.cut is None:
        return _with_any_forfeit(row, after_hands(row, 0))
    with _kept_lock:
        deal, moves, state = _kept.get(row.id, ((), "", None))
    if state is None or deal != _deal_of(row) or not f"{row.moves},".startswith(f"{moves},"):
        moves, state = "", dealt(row, row.hands_played + row.in_hand, row.cut)
    newer = split_moves(row.moves[len(moves) :].removeprefix(","))
    return _with_any_forfeit(row, state.replay(newer) if newer else state)


def scored(row: MatchRow) -> State:
    """Enough for the score and the result."""
    if row.in_hand and row.ending is None and GAMES[row.game].scores_in_hand:
        return restore(row)
    return _with_any_forfeit(row, after_hands(row, row.hands_played))


def next_row(row: MatchRow, state: State, cut: str | None, now: float) -> tuple[MatchRow, FinishedHand | None]:
    """The row that stands for `state`, one step on from `row`, and the hand that the step has ended."""
    ended, result = state.finished_hand() if state.hands_played > row.hands_played else None, state.result
    scores = [*orjson.loads(row.hand_scores or "[]"), [*ended.score]] if ended else None
    after = row._replace(
        seq=row.seq + 1,
        cut=cut,
        moves=",".join(state.log),
        in_hand=bool(state.to_move) or (row.in_hand and not ended),  # a forfeit leaves its hand unfinished
        hands_played=state.hands_played,
        ending=None if result is None else result.ending.value,
        winner=None if result is None else result.winner.value,
        finished_at=None if result is None else row.finished_at or now,
        played_at=now,
        hand_scores=orjson.dumps(scores).decode() if scores else row.hand_scores,
    )
    return after, ended


def hand_row(row: MatchRow, hand: FinishedHand) -> HandRow:
    assert row.cut is not None
    result = orjson.dumps(hand.result).decode()
    return HandRow(row.id, row.hands_played, row.cut, row.moves, result, *hand.score[:3], *hand.dealt)
