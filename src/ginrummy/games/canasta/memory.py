"""All that a perfect memory makes of a view: what the opponent certainly holds, and what they have not wanted."""

from collections import Counter
from typing import NamedTuple

from ginrummy.games.canasta.pack import PACK, RANK_OF, RED_THREES, Held, cards_in
from ginrummy.games.canasta.view import View
from ginrummy.games.seats import Seat

_WHOLE = Counter(card for card in PACK if card not in RED_THREES)


class Memory(NamedTuple):
    """Lists of what they did are by rank, with how many cards were left in the stock when they last did it."""

    theirs: Held  # taken with a pile, and not seen to leave
    passed: dict[str, int]  # left on top of the pile
    thrown: dict[str, int]


def memory_of(view: View) -> Memory:
    pile: list[str] = []
    theirs: list[str] = []
    passed: dict[str, int] = {}
    thrown: dict[str, int] = {}
    for event in view.events:
        move, is_theirs = event.move, event.by is Seat.OPPONENT
        if move in ("turn", "discard"):
            pile.append(event.card)
        if is_theirs and move != "three":
            if move == "draw":
                passed[RANK_OF[pile[-1]]] = 0
            gone = list(cards_in(event.melds)) if event.melds else []
            if move == "take":
                gone.remove(event.card)
            elif move == "discard":
                gone, thrown[RANK_OF[event.card]] = [event.card], 0
            for card in gone:
                if card in theirs:
                    theirs.remove(card)
        if move == "take":
            theirs += [card for card in pile[:-1] if card not in RED_THREES] if is_theirs else []
            pile = []
    return Memory(tuple(theirs), passed, thrown)


def unseen_by(view: View, memory: Memory) -> Counter[str]:
    """In the stock or the opponent's hand, leaving out red threes."""
    position = view.position
    seen = position.cards + position.pile + cards_in(position.melds) + cards_in(view.their_melds) + memory.theirs
    return _WHOLE - Counter(seen)
