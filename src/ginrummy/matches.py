"""Any game, move by move from Python, under the site's own rules."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Self

from ginrummy.games.errors import IllegalError, MalformedError, RulesError, quoted
from ginrummy.games.game import Json, State, View
from ginrummy.games.registry import game_named
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat
from ginrummy.games.seeds import earlier_hand, having_dealt, shuffles
from ginrummy.lab.errors import PlayerError
from ginrummy.lab.pairs import new_match
from ginrummy.lab.players import built_in

__all__ = ["IllegalError", "MalformedError", "Match", "RulesError"]

_SEATS = tuple(Seat)


class Match:
    """Seats are 0 and 1. Each hand is dealt as soon as the last has ended."""

    def __init__(self, game: str = "gin", *, seed: int, rules: Mapping[str, Any] | None = None) -> None:
        if not hasattr(seed, "__index__"):
            raise MalformedError(f"A seed is a whole number, not {quoted(seed)}.")
        self._game, self._seed = game_named(game), int(seed)
        self._coming = shuffles(self._seed, 0)
        self._shuffles: list[Shuffle] = []  # copies share this and `_coming`, so each hand is shuffled once
        self._ends: tuple[State, ...] = ()
        self._results: list[tuple[Json, ...]] = [(), ()]  # by seat
        self._deal(new_match(self._game, self._game.rules.from_json({} if rules is None else rules)))

    def _deal(self, state: State) -> None:
        if len(self._shuffles) == state.hands_played:
            shuffle = next(self._coming)
            self._shuffles.append(having_dealt(shuffle(self._game.pack(state.rules)), shuffle))
        self._state = state.deal(self._shuffles[state.hands_played])
        self._to_move = self._state.to_move

    @property
    def game(self) -> str:
        return self._game.id

    @property
    def rules(self) -> dict[str, Any]:
        """Those that differ from classic."""
        return self._state.rules.to_json()

    @property
    def turn(self) -> int | None:
        """The seat that is to move, or None once the match is over. Where both choose at once, they take turns here."""
        return int(self._to_move[0]) if self._to_move else None

    @property
    def legal(self) -> Sequence[str]:
        return self._state.legal(self._to_move[0]) if self._to_move else ()

    @property
    def scores(self) -> tuple[int, int]:
        return self._state.scores

    @property
    def winner(self) -> int | None:
        return None if (result := self._state.result) is None else int(result.winner)

    def _seat(self, seat: int | None) -> Seat:
        if seat is None:
            return self._to_move[0] if self._to_move else Seat(0)
        if seat not in (0, 1):
            raise MalformedError(f"A seat is 0 or 1, not {quoted(seat)}.")
        return _SEATS[seat]

    def _view(self, seat: int | None) -> View:
        return self._state.view(self._seat(seat))

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """All that a seat may know, as the bot protocol gives it. With none named, the one that is to move."""
        viewer = self._seat(seat)
        view: dict[str, Any] = self._state.view(viewer).to_json()
        view["earlier_hands"] = list(self._results[viewer])
        return view

    def play(self, move: str) -> None:
        """For the seat that is to move. A move that is refused changes nothing."""
        if not isinstance(move, str):
            raise MalformedError(f"A move is text, like 'draw', not {quoted(move)}.")
        if not self._to_move:
            raise IllegalError("This match is over.")
        self._state = state = self._state.play(self._to_move[0], self._game.read_move(move))
        self._to_move = state.to_move
        if not self._to_move:
            self._ends += (state,)
            self._results = [(*self._results[seat], earlier_hand(self._game, state, seat)) for seat in Seat]
            if state.result is None:
                self._deal(state)

    def choice_of(self, level: str) -> str:
        """What a level or a yardstick would play from the view of the seat that is to move."""
        if not self._to_move:
            raise IllegalError("This match is over.")
        try:
            return str(built_in(level, self._game)(self._view(None)))
        except PlayerError as error:
            raise MalformedError(str(error)) from None

    def copy(self) -> Self:
        """It plays on by itself, with the same cards to come."""
        return copy(self)

    def record(self, seat: int = 0) -> str:
        """The finished hands from that seat's side, as the text of a file for `ginrummy verify` and `review`."""
        from ginrummy.records.arena import arena_record  # pydantic is slow to load
        from ginrummy.records.record import ArenaMatch

        own = self._seat(seat)
        source = ArenaMatch(seed=self._seed, match=own + 1, you=f"seat {own:d}", opponent=f"seat {own.other:d}")
        return arena_record(self._game, self._state, self._ends, own, source).model_dump_json()
