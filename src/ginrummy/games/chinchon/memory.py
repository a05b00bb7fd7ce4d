"""All that a perfect memory makes of a view: where each card may be, and what the opponent has shown."""

from typing import NamedTuple

from ginrummy.games.chinchon.pack import Held
from ginrummy.games.chinchon.view import View
from ginrummy.games.seats import Seat


class Memory(NamedTuple):
    theirs: Held  # certainly in the opponent's hand
    live: Held  # in the stock, or among the rest of the opponent's cards
    refused: Held  # what the opponent has thrown or left on the pile, the latest last
    their_turns: int


def _dealt(view: View) -> list[str]:
    cards = list(view.cards)
    for by, move, card in reversed(view.events):
        if by is Seat.YOU and move in ("draw", "take"):
            cards.remove(card)
        elif by is Seat.YOU:
            cards.append(card)
    return cards


def _all_but(view: View, *seen: str) -> list[str]:
    left = list(view.rules.pack.cards)
    for card in seen:
        left.remove(card)
    return left


def memory_of(view: View) -> Memory:
    """When the stock runs out, every card that has not been seen is the opponent's, and the new stock is known."""
    own, pile, turns = _dealt(view), [view.upcard or ""], 0
    theirs: list[str] = []
    refused: list[str] = []
    for by, move, card in view.events:
        if by is None:
            theirs, pile = _all_but(view, *own, *pile), pile[-1:]
        elif move == "take":
            (theirs if by else own).append(pile.pop())
        elif move == "draw":
            (refused if by else own).append(pile[-1] if by else card)
        else:
            pile.append(card)
            if by:
                refused.append(card)
                turns += 1
            if card in (holder := theirs if by else own):
                holder.remove(card)
    return Memory(tuple(theirs), tuple(_all_but(view, *own, *pile, *theirs)), tuple(refused), turns)
