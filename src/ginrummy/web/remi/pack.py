"""The tiles of Romanian rummy."""

from ginrummy.language.words import gettext, pgettext
from ginrummy.web.pack import Faces, drawn


def _tile_name(tile: str) -> str:
    if tile == "JK":
        return pgettext("Remi", "Joker")
    number = tile[:-1]
    return {
        "R": gettext("Red %(number)s", number=number),
        "Y": gettext("Yellow %(number)s", number=number),
        "B": gettext("Blue %(number)s", number=number),
        "K": gettext("Black %(number)s", number=number),
    }[tile[-1]]


TILES = Faces("remi/tiles.svg", lambda: drawn("tiles"), _tile_name, ("J", ""), "tile", joker="J")
