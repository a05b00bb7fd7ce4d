"""All that a perfect memory makes of a view: what the opponent certainly holds, and what they have not wanted."""

from collections import Counter
from typing import NamedTuple

from ginrummy.games.canasta.pack import PACK, RANK_OF, RED_THREES, Held, cards_in
from ginrummy.games.canasta.view import View
from ginrummy.games.seats import Seat

_WHOLE = Counter(card for card in PACK if card not in RED_THREES)


class Memory(NamedTuple):
    """`passed` and `thrown` are by rank, and say how many of the opponent's turns ago. The latest is 1."""

    theirs: Held  # taken with a pile, and not seen to leave
    passed: dict[str, int]  # left on top of the pile
    thrown: dict[str, int]
    had_melded: bool  # the viewer, before this turn


def _part_with(theirs: list[str], card: str) -> None:
    if card in theirs:
        theirs.remove(card)


def memory_of(view: View) -> Memory:
    pile: list[str] = []
    theirs: list[str] = []
    passed: dict[str, int] = {}
    thrown: dict[str, int] = {}
    turns, has_melded, had_melded = 0, False, False
    for by, move, card, _, _, melds in view.events:
        if by is Seat.OPPONENT and move == "draw":
            passed[RANK_OF[pile[-1]]] = turns
        elif by is Seat.OPPONENT and move == "discard":
            thrown[RANK_OF[card]], turns, had_melded = turns, turns + 1, has_melded
            _part_with(theirs, card)
        elif by is Seat.OPPONENT and melds:
            laid = list(cards_in(melds))
            if move == "take":
                laid.remove(card)
            for each in laid:
                _part_with(theirs, each)
            theirs += [each for each in pile[:-1] if each not in RED_THREES] if move == "take" else []
        elif melds:
            has_melded = True
        if move == "take":
            pile = []
        elif move in ("turn", "discard"):
            pile.append(card)
    ago = ({rank: turns - turn for rank, turn in each.items()} for each in (passed, thrown))
    return Memory(tuple(theirs), next(ago), next(ago), had_melded)


def unseen_by(view: View, memory: Memory) -> Held:
    """In the stock or among the opponent's other cards, leaving out red threes."""
    position = view.position
    seen = Counter(
        position.cards + position.pile + cards_in(position.melds) + cards_in(view.their_melds) + memory.theirs
    )
    return tuple(card for card, copies in _WHOLE.items() for _ in range(copies - seen.get(card, 0)))
