"""The Spanish pack, drawn as a sprite of its own. Its ids are as in the French pack's, and `#K` is a joker's sign."""

from typing import NamedTuple

from ginrummy.games.chinchon.coach.sentences import suit_named
from ginrummy.games.chinchon.pack import JOKER, SUITS
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext
from ginrummy.web.pack import Faces, drawn


class Pip(NamedTuple):
    """On a card of 100 by 140. At its full size a coin or a cup is about 20 across, and a sword or a club 60 long."""

    x: float
    y: float
    size: float
    turn: float = 0


def _rows(size: float, across: tuple[float, ...], *heights: float) -> list[Pip]:
    return [Pip(x, y, size) for y in heights for x in across]


def _facing(size: float, across: tuple[float, ...], height: float) -> list[Pip]:
    """Two rows, of which the lower is upside down."""
    return [*_rows(size, across, height), *(Pip(x, 140 - height, size, 180) for x in across)]


_ONE, _TWO, _THREE = (50,), (38, 62), (34, 50, 66)
_ROUND = {
    2: _rows(2.05, _ONE, 40, 100),
    3: [Pip(71, 30, 1.55), Pip(50, 70, 1.55), Pip(29, 110, 1.55)],
    4: _rows(1.25, (36.8, 63.2), 37, 103),
    5: [*_rows(1.15, _TWO, 29, 111), Pip(50, 70, 1.6)],
    6: _rows(1.15, _TWO, 31, 70, 109),
    7: [*_rows(1.12, _TWO, 24, 86, 116), Pip(50, 54, 1.12)],
    8: _rows(1.12, _TWO, 24, 54.7, 85.3, 116),
    9: [*_rows(0.92, _TWO, 20, 45.5, 94.5, 120), Pip(50, 70, 0.92)],
}
_LONG = {
    2: [Pip(39, 70, 1.6), Pip(61, 70, 1.6, 180)],
    3: [Pip(31, 84, 1.2), Pip(69, 56, 1.2), Pip(50, 70, 1.6, 180)],
    4: _facing(0.95, _TWO, 39),
    5: [*_facing(0.84, _TWO, 35), Pip(50, 70, 0.95, 90)],
    6: _facing(0.88, _THREE, 39),
    7: [*_facing(0.82, _THREE, 35), Pip(50, 70, 0.95, 90)],
    8: [*_facing(0.8, _THREE, 34), Pip(28, 70, 0.66, 270), Pip(72, 70, 0.66, 90)],
    9: _rows(0.66, _THREE, 29, 70, 111),
}
_CROSSED = [Pip(50, 76, 1.5, turn) for turn in (-33, 33, 0)]
PIPS = {"O": _ROUND, "C": _ROUND, "E": _LONG, "B": _LONG | {3: _CROSSED}}
_RANKS = {"1": N_("Ace"), "10": N_("Sota"), "11": N_("Caballo"), "12": N_("Rey")}


def _card_name(card: str) -> str:
    if card == JOKER:
        return gettext("Joker")
    rank = gettext(_RANKS[card[:-1]]) if card[:-1] in _RANKS else card[:-1]
    return gettext("%(rank)s of %(suit)s", rank=rank, suit=suit_named(card))


SPANISH = Faces("chinchon/pack.svg", lambda: drawn("spanish", suits=SUITS, pips=PIPS), _card_name, ("J", ""), "palo")
