"""The arena's deals. They follow from a seed and a pair's number, and have no seals."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

from ginrummy.games.game import Game, Json, State
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat


def _shuffled(chance: Random, hand: str, cards: tuple[str, ...], again: int = 0, /) -> list[str]:
    """A reshuffle has chance of its own, so it changes no later deal. Only `random` is promised never to change."""
    draw = (Random(f"{hand}:{again}") if again else chance).random
    return sorted(cards, key=lambda _: draw())


def shuffles(seed: int, pair_number: int) -> Iterator[Shuffle]:
    """A pair's, hand by hand. Each must deal once, in turn."""
    chance = Random(f"{seed}:{pair_number}")
    return (partial(_shuffled, chance, f"{seed}:{pair_number}:{number}") for number in count(1))


def earlier_hand(game: Game, end: State, seat: Seat) -> Json:
    """The result of the hand just ended, in the API's shape. With no secret, it tells nothing of any other deal."""
    finished = end.finished_hand()
    assert finished is not None
    return game.hand_result(finished.result, seat) | {"seal": None, "secret": None, "cut": ""}


def having_dealt(deck: Sequence[str], shuffle: Shuffle) -> Shuffle:
    """In place of one that has dealt its once."""
    return lambda cards, again=0: shuffle(cards, again) if again else deck
