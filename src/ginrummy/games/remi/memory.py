"""All that a perfect memory makes of a view: what the opponent certainly holds, and what they have not wanted."""

from typing import NamedTuple

from ginrummy.games.remi.tiles import JOKER, PACK, UNIT, Bag, Tiles, bag_of
from ginrummy.games.remi.view import View

_WHOLE = bag_of(PACK)


class Memory(NamedTuple):
    theirs: Tiles  # the atu's twin and what came with a take, if not seen to leave
    thrown: Tiles  # by the opponent, in order
    passed: Tiles  # left in the row at their latest draw, when they could have reached any of it


def memory_of(view: View) -> Memory:
    theirs: list[str] = []
    thrown: list[str] = []
    row: list[str] = []
    passed, is_open = 0, False
    for event in view.events:
        move, is_theirs = event["move"], event["by"] == "opponent"
        if move == "discard":
            row.append(event["card"])
        elif move == "take":
            del row[event["place"] :]
            passed = min(passed, len(row))
        if not is_theirs:
            continue
        if move == "draw":
            passed = len(row) * is_open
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
    return Memory(tuple(theirs), tuple(thrown), tuple(row[1:passed]))


def unseen_by(view: View, memory: Memory) -> Bag:
    """In the stock, or among the opponent's other tiles."""
    position = view.position
    seen = bag_of(position.cards + position.row + memory.theirs) + sum(meld.bag for meld in position.table)
    return _WHOLE - seen - (UNIT[view.atu] if view.atu else 0)
