"""The replay of a record that a visitor sends. It reads no match of the site's, and nothing is kept.

Anyone can write a record of any cards by leaving its secrets out, as an open day's are. So that such a file gets no
advice on a hand in play, no coach sees a record, and the computer's moves are checked only where no deal is sealed.
"""

from typing import Any, NamedTuple

from ginrummy.games.game import Game
from ginrummy.games.registry import GAMES
from ginrummy.games.seats import Seat, labelled
from ginrummy.language.marks import why
from ginrummy.play.errors import InvalidError
from ginrummy.records.record import AnyRecord, read_record
from ginrummy.records.verify import bot_of, replay
from ginrummy.store.modes import MODES, Kind

MOST_MEGABYTES = 1
MOST_MOVES = 10_000
BOTS_HANDS = 20


class Opened(NamedTuple):
    """`match` has those fields of a `Replay` that a record can tell."""

    game: Game
    record: AnyRecord
    match: dict[str, Any]
    is_sealed: bool
    bots_hands: int  # in how many the computer's moves were worked out again


def opened(data: bytes) -> Opened:
    """Or a `RecordError`, as from `ginrummy verify`."""
    record = read_record(data)
    if sum(len(hand.moves) for hand in record.hands) > MOST_MOVES:
        raise InvalidError(
            why(
                "record-too-long",
                "This page shows %(most)s moves at most. The command ginrummy verify reads longer records.",
                most=MOST_MOVES,
            )
        )
    game, is_sealed = GAMES[record.game], not record.arena and any(hand.secret is None for hand in record.hands)
    bot = None if is_sealed else bot_of(record)
    state, hands = replay(record, bot, BOTS_HANDS)
    if not hands:
        raise InvalidError(
            why("record-empty", "No hand of this match was played to its end, so there is nothing to show.")
        )
    level = record.level if record.level in game.levels else None
    name = record.arena.opponent if record.arena else record.level
    shown = []
    for number, states in enumerate(hands, 1):
        finished = states[-1].finished_hand()
        assert finished is not None
        shown.append(
            {"number": number, "result": game.hand_result(finished.result, Seat.YOU)} | game.replayed(states, Seat.YOU)
        )
    match = {
        "id": None,
        "game": game.id,
        "mode": MODES[Kind.CASUAL if level else Kind.FRIEND],
        "level": level,
        "opponent": None if level else {"name": name and name.removeprefix("cmd:").rpartition("/")[2]},
        "friend": None,
        "rules": state.rules.to_json(),
        "scores": labelled(state.scores),
        "result": None if state.result is None else state.result.to_json(Seat.YOU),
        **(game.heading(state, Seat.YOU) if game.heading else {}),
        "hands": shown,
    }
    return Opened(game, record, match, is_sealed, min(len(hands), BOTS_HANDS) if bot else 0)
