"""How a hand will end after each move, by a small network, and what that does to the chance of winning the match.

Every choice must be the same on every processor. The network's numbers are whole and far below 2**53, so its sums are
exact in any order, and the chances use only operations that IEEE 754 rounds in one way.
"""

from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.chinchon.engine import features
from ginrummy.games.chinchon.hand import throws_from
from ginrummy.games.chinchon.memory import memory_of
from ginrummy.games.chinchon.moves import CLOSES, DISCARDS, DRAW, TAKE, meaning
from ginrummy.games.chinchon.pack import Pack, in_order, without
from ginrummy.games.chinchon.showdown import Close, close_of
from ginrummy.games.chinchon.view import View
from ginrummy.games.seats import Seat

Floats: TypeAlias = NDArray[np.float64]
Network: TypeAlias = list[Floats]  # a layer's last row is its bias

SHIPPED = Path(__file__).with_name("hard-1.npz")
ONE = 4096  # in a weight, and in what a layer gives
# What the network foretells: whether we close, and each side's points, counted only when that side does.
WE_CLOSE, OURS_IF_WE_DO, THEIRS_IF_WE_DO, OURS_IF_THEY_DO, THEIRS_IF_THEY_DO = range(5)
POINTS = np.array([1.0, 16, 16, 16, 16])  # in one unit of each

_SPREAD_OF_LOOSE = (0.25, 0.5, 0.75, 1.0, 1.4, 2.1)  # six equally likely shares of its mean
_SPREAD_OF_A_HAND, _ROOM_FOR_A_HAND, _LAST_HAND = 19.0, 22.0, 0.7


class Option(NamedTuple):
    move: str
    close: Close | None = None  # if it ends the turn so


@cache
def shipped() -> Network:
    with np.load(SHIPPED) as stored:
        return [stored[name].astype(np.float64) for name in sorted(stored)]


@cache
def _lanes(pack: Pack) -> features.Ints:
    return np.array([pack.points(lane) for lane in range(1 << len(pack.worths))], np.int64)


def _known(view: View) -> features.Ints:
    rules, pack, memory = view.rules, view.rules.pack, memory_of(view)
    return np.array(
        [
            *(pack.whole, rules.one_loose_card, rules.most_to_close(view.standing.scores[0])),
            *(*pack.split(memory.live), *pack.split(memory.theirs), pack.split(memory.refused[-8:])[0]),
            *(memory.their_turns, view.stock, pack.values[memory.refused[-1]] if memory.refused else 0),
        ],
        np.int64,
    )


def options_of(view: View) -> tuple[list[Option], features.Ints]:
    """With a row of features for each. A take is there once for every throw that could follow it."""
    rules, pack, cards, throws = view.rules, view.rules.pack, view.cards, view.legal
    if not view.is_throwing:
        cards = in_order((*cards, view.pile[-1]))
        may_close = any(event.by is Seat.YOU for event in view.events[:4])
        throws = tuple(throws_from(rules, cards, view.pile[-1], view.standing.scores[0], may_close=may_close))
    options, thrown = [], []
    for move in throws:
        word, card = meaning(move)
        close = close_of(rules, without(cards, card)) if word == "close" else None
        options.append(Option(move if view.is_throwing else TAKE, close))
        thrown.append(features.WILD_THROW if card == pack.wild else pack.bits[card])
    rows = np.zeros((len(options) + (not view.is_throwing), features.FEATURES), np.int64)
    table = _known(view), _lanes(pack), np.empty(features.MOST_GROUPS, np.int64)
    features.describe(rows, np.array(thrown, np.int64), *pack.split(cards), *table)
    if not view.is_throwing:
        features.describe(rows[-1:], np.array([features.NO_THROW], np.int64), *pack.split(view.cards), *table)
        options.append(Option(DRAW))
    for row, option in zip(rows, options, strict=True):
        if option.close:
            row[features.OF_THE_HAND : features.OF_THE_HAND + features.OF_THE_THROW] = 0
            row[features.CLOSING] = features.UNIT
    return options, rows


def foretold(network: Network, options: list[Option], rows: features.Ints) -> Floats:
    """In points. Of a close, only the opponent's loose cards are in doubt."""
    values: Floats = rows.astype(np.float64) * (ONE // features.UNIT)
    for layer in network:
        values = np.floor((values @ layer[:-1]) / ONE) + layer[-1]
        if layer is not network[-1]:
            np.maximum(values, 0, out=values)
    values *= POINTS / ONE
    for ending, option in zip(values, options, strict=True):
        if option.close:
            ending[:] = 1, option.close.points, ending[THEIRS_IF_WE_DO], 0, 0
    return values


def chance_between_hands(own_room: float, their_room: float) -> float:
    """The gap between the scores wanders as a normal sum would, over the hands that there is room for."""
    hands = _LAST_HAND + (own_room + their_room) / _ROOM_FOR_A_HAND
    lead = (own_room - their_room) / (_SPREAD_OF_A_HAND * sqrt(hands))
    bent = lead * (0.8 + lead * lead * (0.1 + 0.03 * lead * lead))  # so that the next line is near the normal curve
    return 0.5 + 0.5 * bent / sqrt(1 + bent * bent)


def _closers_chance(own_room: float, their_room: float, their_mean: float) -> float:
    total, blur = 0.0, 1 + their_mean / 3
    for share in _SPREAD_OF_LOOSE:
        left = their_room - share * their_mean
        is_out = min(max(0.5 - (left + 0.5) / blur, 0.0), 1.0)
        total += is_out + (1 - is_out) * chance_between_hands(max(own_room, 0.0), max(left, 0.0))
    return total / len(_SPREAD_OF_LOOSE)


def _chance(view: View, ending: list[float], close: Close | None) -> float:
    """A point is worth a very little in itself, which keeps play sensible in a match that is as good as over."""
    (own_room, their_room), (we_close, ours, theirs, caught, their_close) = view.rooms, ending
    if close and close.outcome == "chinchon":
        return 1.01
    we = 1.0 if close else min(max(we_close, 0.05), 0.95)
    chance = we * _closers_chance(own_room - ours / we, their_room, max(theirs / we, 0.0))
    if not close:
        they = 1 - we
        chance += they * (1 - _closers_chance(their_room - their_close / they, own_room, max(caught / they, 0.0)))
    return chance + 2e-5 * (theirs + their_close - ours - caught)


def chances(view: View) -> dict[str, float]:
    """For a view with a card to pick up or to throw."""
    options, rows = options_of(view)
    found = dict.fromkeys(view.legal, -1.0)
    for option, ending in zip(options, foretold(shipped(), options, rows).tolist(), strict=True):
        found[option.move] = max(found[option.move], _chance(view, ending, option.close))
    if closing := view.cards_to("close"):
        # The network has seldom seen a hand that could close broken up, and is not trusted to prefer that.
        most = max(found[moves[card]] for card in closing for moves in (CLOSES, DISCARDS)) - 1e-4
        found |= {
            DISCARDS[card]: min(found[DISCARDS[card]], most) for card in view.cards_to("discard") if card not in closing
        }
    return found
