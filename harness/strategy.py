"""A simulated player who needs nothing but the match's JSON."""

from collections.abc import Mapping
from typing import Any

SHORT: dict[str, dict[str, int]] = {
    "gin": {"target": 1},
    "cribbage": {"target": 61},
    "chinchon": {"limit": 20},
    "canasta": {"target": 1},
    "remi": {"target": 1},
}


def _near(tile: str, rack: list[str]) -> int:
    if tile == "JK":
        return len(rack)
    others = {(int(other[:-1]), other[-1]) for other in rack if other not in (tile, "JK")}
    return sum(abs(number - int(tile[:-1])) <= 2 * (colour == tile[-1]) for number, colour in others)


def simple_move(view: Mapping[str, Any]) -> str:
    """Take a card that matches two in the hand, throw for the least deadwood, and knock when allowed.

    In Chinchón, draw and throw likewise. In Canasta, lay all that is listed, and throw from the shortest rank.
    In Remi, lay all that is listed, and throw the tile with the fewest others near it.
    In any other game, make the first move that is listed.
    """
    legal: list[str] = view["legal"]
    if loose := view.get("loose_after"):
        card = min(loose, key=loose.get)
        return f"close {card}" if f"close {card}" in legal else f"discard {card}"
    if view.get("phase") == "play" and view.get("game") == "canasta" and legal[0].startswith("discard"):
        ranks = [card[0] for card in view["cards"]]
        card = min(view["cards"], key=lambda card: (card[0] == "2" or card == "JK", ranks.count(card[0])))
        return f"discard {card}"
    if view.get("game") == "remi" and legal[0].startswith("discard"):
        return min(legal, key=lambda throw: _near(throw.split()[1], view["cards"]))
    if "game" in view:
        return legal[0]
    if after := view["deadwood_after"]:
        card = min(after, key=lambda throw: (after[throw], throw))
        return f"knock {card}" if f"knock {card}" in legal else f"discard {card}"
    if "take" in legal and sum(card[0] == view["pile"][-1][0] for card in view["cards"]) >= 2:
        return "take"
    return next(move for move in legal if move != "take")
