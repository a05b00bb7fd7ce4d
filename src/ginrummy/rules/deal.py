"""Gin Rummy's deck, as its seal gives it."""

from ginrummy.games.card import BY_NAME, Card
from ginrummy.games.seals import check_cut, shuffled


def shuffled_deck(secret: str, cut: str = "", *, cutters: int = 1) -> list[Card]:
    """The 52 cards, sorted by the SHA-256 of `secret:cut:card`. Between friends, two cuts make one."""
    check_cut(cut, cutters=cutters)
    return [BY_NAME[name] for name in shuffled(secret, cut, tuple(BY_NAME))]
