"""All that a perfect memory makes of a view: what the opponent certainly holds, and what they have not wanted."""

from typing import NamedTuple

from ginrummy.games.remi.tiles import JOKER, PACK, UNIT, Tiles, bag_of
from ginrummy.games.remi.view import View

LATELY = 4  # of the opponent's throws
_WHOLE = bag_of(PACK)
_COPIES = [(tile, bits * unit) for tile, unit in UNIT.items() for bits in (3, 2)]  # set in a count of 1 or 2, and of 2


class Memory(NamedTuple):
    theirs: Tiles  # the atu's twin and what came with a take, if not seen to leave
    thrown: Tiles  # by the opponent, in order
    passed: int  # the row's length at their latest draw since opening, or what is left of that


def memory_of(view: View) -> Memory:
    theirs: list[str] = []
    thrown: list[str] = []
    row, passed, is_open = 0, 0, False
    for event in view.events:
        move, is_theirs = event["move"], event["by"] == "opponent"
        if move == "discard":
            row += 1
        elif move == "take":
            row, passed = event["place"], min(passed, event["place"])
        if not is_theirs:
            continue
        if move == "draw":
            passed = row * is_open
        elif move == "twin":
            theirs.append(event["card"])
        else:
            if move == "discard":
                thrown.append(event["card"])
            gone = [tile for meld in event.get("melds", ()) for tile in meld]
            is_open = is_open or bool(gone)
            if move in ("take", "swap"):
                gone.remove(event["card"] if move == "take" else JOKER)
            for tile in gone if move in ("take", "lay") else (*gone, event["card"]):
                if tile in theirs:
                    theirs.remove(tile)
            theirs += event.get("cards", ())
    return Memory(tuple(theirs), tuple(thrown), passed)


def unseen_by(view: View, memory: Memory) -> Tiles:
    """In the stock, or among the opponent's other tiles."""
    position = view.position
    seen = bag_of(position.cards + position.row + memory.theirs) + sum(meld.bag for meld in position.table)
    bag = _WHOLE - seen - (UNIT[view.atu] if view.atu else 0)
    return tuple([tile for tile, unit in _COPIES if bag & unit])
