"""The players that look no further than the present move: Easy, Medium and the yardsticks."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2s
from math import perm

from ginrummy.games.card import PACK, RANK_OF_CARD, Card, Cards, mask
from ginrummy.games.cribbage.analyser import STARTERS, crib_rank_total, hand_total, ranks_left
from ginrummy.games.cribbage.moves import CLAIMS, PLAYS, THROWS, throws_from
from ginrummy.games.cribbage.scoring import (
    JACK,
    PATTERNS,
    Pattern,
    pattern_of,
    pegged,
    pegged_points,
    playable,
    points_of,
    rank_points,
)
from ginrummy.games.cribbage.view import View
from ginrummy.games.errors import IllegalError

_CRIBS = perm(PACK.bit_count() - 2, 3)


def true_count(view: View) -> int:
    laid = view.counting
    if laid is None or view.starter is None:
        raise IllegalError("The view has no cards to count.")
    return points_of(mask(laid.cards), view.starter, is_crib=laid.of == "crib")


def move_by(view: View, throw: Callable[[View], Cards], play: Callable[[View], Card]) -> str:
    """Every player counts its own hand truly."""
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    if len(view.legal) == 1:
        return view.legal[0]
    if view.phase == "show":
        return CLAIMS[true_count(view)]
    return THROWS[throw(view)] if view.phase == "crib" else PLAYS[play(view)]


def _throw_for_points_in_sight(view: View) -> Cards:
    """Of equals, it parts with the highest cards."""
    return max(reversed(throws_from(view.cards)), key=lambda two: rank_points(pattern_of(view.cards ^ two)))


def _play_like_a_beginner(view: View) -> Card:
    """With nothing to peg it plays its lowest card, and so is left with the high ones."""

    def points_seen(card: Card) -> int:
        return sum(scoring.points for scoring in pegged((*view.run, card)) if scoring.kind != "run")

    return max(playable(view.cards, view.run), key=points_seen)


@cache
def _usual_crib(two: Pattern) -> int:
    """Over `STARTERS` cribs, whatever was kept. A jack is his nobs one time in four."""
    counts = [two >> 3 * rank & 7 for rank in range(len(PATTERNS))]
    return crib_rank_total(two, [4 - count for count in counts]) * STARTERS // _CRIBS + counts[JACK] * STARTERS // 4


def _throw_for_mean(view: View, crib_sign: int = 0) -> Cards:
    left = ranks_left(unseen := PACK ^ view.cards)

    def total(two: Cards) -> int:
        return hand_total(view.cards ^ two, unseen, left) + (crib_sign and crib_sign * _usual_crib(pattern_of(two)))

    return max(throws_from(view.cards), key=total)


def _throw_with_the_crib(view: View) -> Cards:
    return _throw_for_mean(view, 1 if view.deals else -1)


def _play_for_points(view: View) -> Card:
    return max(playable(view.cards, view.run), key=lambda card: (pegged_points((*view.run, card)), card & RANK_OF_CARD))


def _any_of(options: list[int], view: View) -> int:
    """The view itself is the seed, so a run can be repeated."""
    position = b"%d %d %d" % (view.cards, view.standing.hand_number, mask(view.run))
    return options[int.from_bytes(blake2s(position, digest_size=8).digest()) % len(options)]


def easy(view: View) -> str:
    return move_by(view, _throw_for_points_in_sight, _play_like_a_beginner)


def medium(view: View) -> str:
    return move_by(view, _throw_with_the_crib, _play_for_points)


def greedy(view: View) -> str:
    return move_by(view, _throw_for_mean, _play_for_points)


def at_random(view: View) -> str:
    return move_by(
        view,
        lambda view: _any_of(throws_from(view.cards), view),
        lambda view: _any_of(playable(view.cards, view.run), view),
    )
