"""The players on whom the rating is fitted and tested, and their matches, which are kept on disk once played."""

import gzip
from collections.abc import Iterator
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

import orjson

from ginrummy.games.gin.bots import Bot
from ginrummy.games.gin.bots.baseline import any_of
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.engine.analysis import Option
from ginrummy.games.seats import Seat
from ginrummy.lab.pairs import decks
from ginrummy.lab.players import built_in
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import PRESETS
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action, Move, parse_move
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

KEPT_IN = Path(__file__).parent.parent / "runs" / "rating"
_KNOCKS = (Action.KNOCK, Action.BIG_GIN)

easy, medium, hard = map(built_in, ("easy", "medium", "hard"))


def _options(view: View) -> list[Option]:
    return engine.analyse(view, second_look=False).options


def policy(view: View) -> Move:
    """Master without its second look, which is most of its time."""
    return _options(view)[0].move


def sometimes(usual: Bot, other: Bot, one_in: int) -> Bot:
    def choose(view: View) -> Move:
        position = b"%d %d %d" % (view.cards, view.hand_number, len(view.events))
        is_other = int.from_bytes(blake2s(position, digest_size=8, person=b"whim").digest()) % one_in == 0
        return (other if is_other else usual)(view)

    return choose


def at_random(view: View) -> Move:
    return any_of(view.legal, view)


def second_choice(view: View) -> Move:
    return _options(view)[1].move


def takes_like(taker: Bot, thrower: Bot) -> Bot:
    return lambda view: (thrower if view.cards.bit_count() > HAND_SIZE else taker)(view)


def knocks_at_once(view: View) -> Move:
    options = _options(view)
    return next((option for option in options if option.move.action in _KNOCKS), options[0]).move


def waits_for_gin(view: View) -> Move:
    options = _options(view)
    return next(option for option in options if option.move.action not in _KNOCKS or not option.deadwood).move


FITTED: dict[str, Bot] = {
    "easy": easy,
    "medium": medium,
    "hard": hard,
    "master-1": built_in("master-1"),
    "policy, random 1 in 12": sometimes(policy, at_random, 12),
    "policy, second choice 1 in 5": sometimes(policy, second_choice, 5),
    "policy, easy 1 in 3": sometimes(policy, easy, 3),
    "policy, waits for gin": waits_for_gin,
    "medium, takes like policy": takes_like(policy, medium),
    "medium, random 1 in 12": sometimes(medium, at_random, 12),
    "easy, random 1 in 4": sometimes(easy, at_random, 4),
}
HELD_OUT: dict[str, Bot] = {
    "baseline": built_in("baseline"),
    "champion": built_in("champion"),
    "hard, random 1 in 20": sometimes(hard, at_random, 20),
    "policy, knocks at once": knocks_at_once,
    "policy, medium 1 in 2": sometimes(policy, medium, 2),
}
PLAYERS = FITTED | HELD_OUT


class Series(NamedTuple):
    """One player's matches against one level, in mirrored pairs."""

    player: str
    opponent: str = "master"
    preset: str = "classic"

    @property
    def name(self) -> str:
        return "-".join(" ".join(self).replace(",", "").split())

    @property
    def seed(self) -> int:
        return int.from_bytes(blake2s(self.name.encode(), digest_size=4).digest())


class Played(NamedTuple):
    won: bool
    moves: list[list[str]]  # by hand


def seat_in(number: int) -> Seat:
    return Seat(number % 2)


def _play(series: Series, number: int) -> Played:
    match, coming, moves = MatchState(PRESETS[series.preset].rules), decks(series.seed, number // 2), []
    player, opponent = PLAYERS[series.player], built_in(series.opponent)
    while (result := match.result) is None:
        match, made = match.deal(next(coming)), []
        while (seat := match.turn) is not None:
            view = match.view(seat)
            move = view.legal[0] if len(view.legal) == 1 else (player if seat is seat_in(number) else opponent)(view)
            match = match.play(seat, move)
            made.append(str(move))
        moves.append(made)
    return Played(result.winner is seat_in(number), moves)


def matches_of(series: Series, count: int) -> list[Played]:
    """Only those that are not on disk yet are played."""
    file = KEPT_IN / f"{series.name}.json.gz"
    kept = [Played(*match) for match in orjson.loads(gzip.decompress(file.read_bytes()))] if file.exists() else []
    if len(kept) < count:
        kept += [_play(series, number) for number in range(len(kept), count)]
        KEPT_IN.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(".partial")
        partial.write_bytes(gzip.compress(orjson.dumps([tuple(match) for match in kept]), 3))
        partial.replace(file)
    return kept[:count]


def hands_of(series: Series, number: int, played: Played) -> Iterator[Hand]:
    match = MatchState(PRESETS[series.preset].rules)
    for deck, moves in zip(decks(series.seed, number // 2), played.moves, strict=False):
        match = match.deal(deck)
        for move in moves:
            assert match.turn is not None
            match = match.play(match.turn, parse_move(move))
        assert match.hand is not None
        yield match.hand
