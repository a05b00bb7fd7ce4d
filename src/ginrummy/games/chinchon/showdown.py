"""A close: who may, how both hands are laid out, and what each adds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from ginrummy.games.card import Cards
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.melds import HAND_SIZE, Layout, Meld, layouts, loose_after, placed
from ginrummy.games.chinchon.pack import Held, Pack, bits_of

Outcome: TypeAlias = Literal["close", "all-melded", "chinchon", "void"]

ALL_MELDED, WILD_RUN = -10, -25


class Close(NamedTuple):
    outcome: Outcome
    points: int  # what the closer adds
    melds: tuple[Meld, ...]


class Layoff(NamedTuple):
    card: str
    onto: int  # an index into the closer's melds


class Showdown(NamedTuple):
    close: Close
    layoffs: tuple[Layoff, ...]
    other: Layout  # of the cards that the other keeps

    @property
    def others_points(self) -> int:
        return 0 if self.close.outcome == "chinchon" else self.other.loose


def closing_loose(rules: Rules, cards: Held) -> dict[str, int]:
    """By the card thrown, the loose points that a close would show, however many they are."""
    return loose_after(rules.pack, cards, 1 if rules.one_loose_card else HAND_SIZE)


def _could_be_laid_off(pack: Pack, melds: tuple[Meld, ...], cards: Held) -> int:
    naturals, wilds = pack.split(cards)
    others, other_wilds = pack.split(pack.cards)
    fitting = takes_a_wild = 0
    for meld in melds:
        fitting |= meld.openings(pack)
        takes_a_wild |= bool(meld.openings(pack) and not meld.stood_for)
    return (fitting & others & ~naturals).bit_count() + takes_a_wild * (other_wilds - wilds)


@lru_cache(maxsize=1024)
def close_of(rules: Rules, cards: Held) -> Close:
    """For seven that may close. Of equal layouts it takes the hardest to lay off on, and then the first by name."""
    pack = rules.pack
    allowed = [each for each in layouts(pack, *pack.split(cards)) if each.loose_cards <= 1 or not rules.one_loose_card]
    loose = allowed[0].loose
    tied = [melds for layout in allowed if layout.loose == loose for melds in placed(pack, layout)]
    runs = [melds for melds in tied if melds[0].places.bit_count() == HAND_SIZE]
    if true := [melds for melds in runs if melds[0].stood_for in (0, pack.bits.get(pack.wild or ""))]:
        return Close("chinchon", 0, true[0])

    def named(meld: Meld) -> list[str]:
        return sorted(pack.named(meld.places))

    in_name_order = (tuple(sorted(melds, key=named)) for melds in runs or tied)
    melds = min(in_name_order, key=lambda melds: (_could_be_laid_off(pack, melds, cards), [*map(named, melds)], melds))
    return Close("close", loose, melds) if loose else Close("all-melded", WILD_RUN if runs else ALL_MELDED, melds)


def _additions(pack: Pack, meld: Meld, naturals: Cards, wilds: int) -> Iterator[tuple[str, ...]]:
    """Each run of lay-offs that the meld would take, in an order in which they can be laid, and the empty one."""
    found: dict[Meld, tuple[str, ...]] = {meld: ()}
    unread = [meld]
    while unread:
        grown = unread.pop()
        yield found[grown]
        for bit in bits_of(grown.openings(pack)):
            ways = [(Meld(grown.places | bit, grown.stood_for), pack.names[bit])] if bit & naturals else []
            if wilds and pack.wild and not grown.stood_for:
                ways.append((Meld(grown.places | bit, bit), pack.wild))
            for longer, card in ways:
                if longer not in found:
                    found[longer] = (*found[grown], card)
                    unread.append(longer)


@lru_cache(maxsize=1024)  # a finished hand is asked for its score several times
def settle(rules: Rules, closers: Held, others: Held) -> Showdown:
    """The other's melds and lay-offs are chosen together: for the least loose, and then the fewest lay-offs."""
    pack, close = rules.pack, close_of(rules, closers)
    naturals, wilds = pack.split(others)
    open_melds = close.melds if close.outcome == "close" else ()
    ways = []
    for additions in product(*(_additions(pack, meld, naturals, wilds) for meld in open_melds)):
        layoffs = tuple(Layoff(card, onto) for onto, cards in enumerate(additions) for card in cards)
        laid, laid_wilds = pack.split(card for card, _ in layoffs)
        if laid.bit_count() + laid_wilds == len(layoffs) and laid_wilds <= wilds:
            ways.append(Showdown(close, layoffs, layouts(pack, naturals ^ laid, wilds - laid_wilds)[0]))
    return min(ways, key=lambda way: (way.other.loose, len(way.layoffs), way.layoffs))
