"""Both hands go down: melds, lay-offs and the score of a hand."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ginrummy.games.card import NAMES, Card, Cards, each, mask, names
from ginrummy.games.errors import IllegalError
from ginrummy.games.seats import Seat, labelled, pair, side_of
from ginrummy.language.marks import why
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.melds import Layout, best_layout, extensions, knockers_layout
from ginrummy.rules.solver import deadwood

if TYPE_CHECKING:
    from ginrummy.rules import wire

HAND_SIZE = 10

HandScore: TypeAlias = tuple[str, int | None, int]  # an `Outcome`, the seat that won, and the points


class Outcome(StrEnum):
    KNOCK = "knock"
    UNDERCUT = "undercut"
    GIN = "gin"
    BIG_GIN = "big-gin"
    VOID = "void"


class Layoff(NamedTuple):
    card: Card
    onto: int  # an index into the knocker's melds


@dataclass(frozen=True, slots=True)
class HandResult:
    """How a hand ended. Pairs are indexed by `Seat`; `deadwood` is counted after the lay-offs."""

    outcome: Outcome
    knocker: Seat | None
    winner: Seat | None
    points: int
    cards: tuple[Cards, Cards]
    melds: tuple[Layout, Layout]
    deadwood: tuple[int, int]
    layoffs: tuple[Layoff, ...] = ()
    bonus: int = 0
    multiplier: int = 1

    @property
    def score(self) -> HandScore:
        """All that the score sheet takes from it."""
        return self.outcome, self.winner, self.points

    def by_seat(self) -> "wire.ShowdownBySeat":
        return {
            "outcome": self.outcome.value,
            "knocker": self.knocker,
            "winner": self.winner,
            "points": self.points,
            "cards": [names(held) for held in self.cards],
            "melds": [[names(meld) for meld in layout] for layout in self.melds],
            "deadwood": list(self.deadwood),
            "layoffs": [NAMES[layoff.card] for layoff in self.layoffs],
            "layoff_melds": [layoff.onto for layoff in self.layoffs],
            "bonus": self.bonus,
            "multiplier": self.multiplier,
        }

    def to_json(self) -> "wire.Showdown":
        return showdown_seen_by(self.by_seat(), Seat.YOU)


def showdown_seen_by(showdown: "wire.ShowdownBySeat", viewer: int) -> "wire.Showdown":
    return {
        "outcome": showdown["outcome"],
        "knocker": side_of(showdown["knocker"], viewer),
        "winner": side_of(showdown["winner"], viewer),
        "points": showdown["points"],
        "cards": labelled(showdown["cards"], viewer),
        "melds": labelled(showdown["melds"], viewer),
        "deadwood": labelled(showdown["deadwood"], viewer),
        "layoffs": showdown["layoffs"],
        "layoff_melds": showdown["layoff_melds"],
        "bonus": showdown["bonus"],
        "multiplier": showdown["multiplier"],
    }


def _lay_off(offered: Cards, layout: Layout) -> tuple[Layoff, ...]:
    """As many of the cards as will go, in order. Runs come first, since a card on a run lets the next follow."""
    laid = []
    for index, meld in sorted(enumerate(layout), key=lambda entry: not entry[1] & entry[1] >> 1):
        while fitting := extensions(meld) & offered:
            laid += [Layoff(card, index) for card in each(fitting)]
            meld |= fitting
            offered ^= fitting
    return tuple(laid)


def _best_layoffs(defender: Cards, layout: Layout) -> tuple[Layoff, ...]:
    """The fewest lay-offs that, with the melds of the cards kept, leave the least deadwood."""
    possible = [layoff.card for layoff in _lay_off(defender, layout)]
    best: tuple[Layoff, ...] = ()
    least = deadwood(defender)
    for count in range(1, len(possible) + 1):
        for chosen in map(mask, combinations(possible, count)):
            left = deadwood(defender ^ chosen)
            if left < least and len(laid := _lay_off(chosen, layout)) == count:
                best, least = laid, left
    return best


def _check(knocker: Cards, defender: Cards, rules: Rules, limit: int) -> None:
    big_gin = rules.big_gin_bonus > 0 and knocker.bit_count() == HAND_SIZE + 1
    for who, hand, size in (("knocker", knocker, HAND_SIZE + big_gin), ("defender", defender, HAND_SIZE)):
        if (count := hand.bit_count()) != size:
            raise IllegalError(f"The {who} has {count} card{'' if count == 1 else 's'}, and must have {HAND_SIZE}.")
    if knocker & defender:
        raise IllegalError(f"{' and '.join(names(knocker & defender))} cannot be in both hands.")
    left = deadwood(knocker)
    if big_gin and left:
        raise IllegalError(
            why(
                "not-big-gin",
                "Big Gin needs all eleven cards in melds, and these leave %(left)s in deadwood.",
                left=left,
            )
        )
    if left > limit:
        raise IllegalError(f"The knocker has {left} in deadwood, over the limit of {limit}.")


def settle(
    knocker: Cards, defender: Cards, rules: Rules = CLASSIC, *, upcard: Card | None = None, seat: Seat = Seat.YOU
) -> HandResult:
    """Score a knock from `seat`. The hand's first `upcard` matters under Oklahoma and doubled spades.

    >>> from ginrummy.rules import cards
    >>> result = settle(cards("AS 2S 3S 9H 9D 9C JD QD KD 6C"), cards("2H 2D 2C 5H 6H 7H KS QC 8C 4D"))
    >>> result.outcome.value, result.points
    ('knock', 26)
    """
    _check(knocker, defender, rules, rules.limit_for(upcard))
    layout, own = knockers_layout(knocker), deadwood(knocker)
    layoffs = _best_layoffs(defender, layout) if own else ()
    kept = defender ^ mask(layoff.card for layoff in layoffs)
    theirs = deadwood(kept)
    if knocker.bit_count() > HAND_SIZE:
        outcome, bonus = Outcome.BIG_GIN, rules.big_gin_bonus
    elif own == 0:
        outcome, bonus = Outcome.GIN, rules.gin_bonus
    elif own < theirs or (own == theirs and not rules.tie_is_undercut):
        outcome, bonus = Outcome.KNOCK, 0
    else:
        outcome, bonus = Outcome.UNDERCUT, rules.undercut_bonus
    multiplier = rules.multiplier_for(upcard)
    return HandResult(
        outcome=outcome,
        knocker=seat,
        winner=seat.other if outcome is Outcome.UNDERCUT else seat,
        points=(abs(theirs - own) + bonus) * multiplier,
        cards=pair(seat, knocker, defender),
        melds=pair(seat, layout, best_layout(kept)),
        deadwood=pair(seat, own, theirs),
        layoffs=layoffs,
        bonus=bonus,
        multiplier=multiplier,
    )


def void(held: tuple[Cards, Cards]) -> HandResult:
    first, second = held
    layouts = best_layout(first), best_layout(second)
    return HandResult(Outcome.VOID, None, None, 0, held, layouts, (deadwood(first), deadwood(second)))
