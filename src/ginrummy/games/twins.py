"""Hands in a pack that has a card more than once. Such a hand is its cards' names."""

from collections.abc import Iterable


def without(cards: tuple[str, ...], gone: Iterable[str]) -> tuple[str, ...]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def lacking(cards: tuple[str, ...], wanted: Iterable[str]) -> str | None:
    """The first that is wanted more often than it is held."""
    left = list(cards)
    for card in wanted:
        if card not in left:
            return card
        left.remove(card)
    return None
