"""A mirrored pair: two matches on the same decks, with the players changing seats."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random
from time import perf_counter_ns

from ginrummy.games.card import BY_NAME, Card
from ginrummy.games.game import Game, State
from ginrummy.games.house import HouseRules
from ginrummy.games.levels import AnyBot
from ginrummy.games.registry import DEFAULT
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat
from ginrummy.lab.tally import Tally


def _shuffled(chance: Random, hand: str, cards: tuple[str, ...], again: int = 0, /) -> list[str]:
    """A reshuffle has chance of its own, so it changes no later deal. Only `random` is promised never to change."""
    draw = (Random(f"{hand}:{again}") if again else chance).random
    return sorted(cards, key=lambda _: draw())


def shuffles(seed: int, pair_number: int) -> Iterator[Shuffle]:
    """A pair's, hand by hand. Each must deal once, in turn."""
    chance = Random(f"{seed}:{pair_number}")
    return (partial(_shuffled, chance, f"{seed}:{pair_number}:{number}") for number in count(1))


def decks(seed: int, pair_number: int) -> Iterator[list[Card]]:
    """What those make of the pack of 52."""
    return ([BY_NAME[name] for name in shuffle(tuple(BY_NAME))] for shuffle in shuffles(seed, pair_number))


def new_match(game: Game, rules: HouseRules) -> State:
    return game.begin(rules, Seat.OPPONENT, (), None)


def play_hand(match: State, bots: Sequence[AnyBot], seat_of_a: Seat, tally: Tally) -> State:
    """Play out the hand just dealt, through the same rules and views as the site."""
    decisions, nanoseconds = [0, 0], [0, 0]
    while seats := match.to_move:
        player, view = seats[0] ^ seat_of_a, match.view(seats[0])
        started = perf_counter_ns()
        move = bots[player](view)
        nanoseconds[player] += perf_counter_ns() - started
        decisions[player] += 1
        match = match.play(seats[0], str(move))
    tally.decisions.update(dict(enumerate(decisions)))
    tally.nanoseconds.update(dict(enumerate(nanoseconds)))
    if finished := match.finished_hand():
        outcome, seat, points, added = finished.score
        tally.endings[None if seat is None else seat ^ seat_of_a, outcome] += 1
        for each, gained in enumerate(added) if added else [] if seat is None else [(seat, points)]:
            tally.points[each ^ seat_of_a] += gained
    return match


def play_pair(
    bots: Sequence[AnyBot],
    rules: HouseRules,
    seed: int,
    pair_number: int,
    *,
    mirrored: bool = True,
    game: Game = DEFAULT,
) -> Tally:
    """Both matches of a pair between A and B, or only the first."""
    tally, wins = Tally(), 0
    for seat_of_a in Seat if mirrored else (Seat.YOU,):
        match, coming = new_match(game, rules), shuffles(seed, pair_number)
        while (result := match.result) is None:
            match = play_hand(match.deal(next(coming)), bots, seat_of_a, tally)
        wins += result.winner is seat_of_a
    (tally.pairs if mirrored else tally.unpaired)[wins] += 1
    return tally
