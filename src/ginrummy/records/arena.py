"""The record of a match whose deals followed from a seed."""

from collections.abc import Sequence

from ginrummy.games.game import Game, State
from ginrummy.games.seats import Seat
from ginrummy.games.seeds import earlier_hand, shuffles
from ginrummy.records.record import AnyRecord, ArenaMatch, make_record, recorded_move


def arena_record(
    game: Game,
    match: State,
    ends: Sequence[State],
    seat: Seat,
    arena: ArenaMatch,
    level: str | None = None,
    bot_version: int | None = None,
) -> AnyRecord:
    """From that seat's side. `ends` is the match as each hand ended, and `level` the opponent's, if it is one."""
    hands = []
    for end, shuffle in zip(ends, shuffles(arena.seed, arena.pair), strict=False):
        result = earlier_hand(game, end, seat)
        hands.append(
            {
                "number": end.hands_played,
                **{field: result.pop(field) for field in ("seal", "secret", "cut")},
                "deck": list(shuffle(game.pack(match.rules))),
                "moves": [recorded_move(entry, seat) for entry in end.log],
                "result": result,
            }
        )
    return make_record(
        game,
        match.first_dealer.seen_by(seat).label,
        id=f"arena-{arena.match}",
        level=level,
        bot_version=bot_version,
        rules=match.rules.to_json(),
        day=None,
        sealed_until=None,
        arena=arena,
        hands=hands,
        result=None if match.result is None else match.result.to_json(seat),
    )
