"""The pack of cards and the levels' portraits, each drawn as one SVG sprite.

`#7H` is a card, and `#7H-large` the same in large print.
"""

from collections.abc import Callable
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from ginrummy.games.card import RANKS, SUITS
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext


class Faces(NamedTuple):
    """How a pack's cards look and are named on a page. A card is its rank, and then one letter for its suit."""

    sprite: str
    drawing: Callable[[], str]
    name: Callable[[str], str]
    respelled: tuple[str, str]  # the one rank that is not printed as it is spelled
    ink: str  # with a suit's letter, the class that colours it
    joker: str = "K"  # the letter that stands for a joker's suit


# A card is 100 by 140, and a pip about 20 across.
_LEFT, _MIDDLE, _RIGHT = 37.5, 50, 62.5
_TOP, _CENTRE, _BOTTOM = 28, 70, 112


def _column(*heights: float) -> list[tuple[float, float]]:
    return [(_MIDDLE, height) for height in heights]


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(side, height) for height in heights for side in (_LEFT, _RIGHT)]


PIPS = {
    "2": _column(_TOP, _BOTTOM),
    "3": _column(_TOP, _CENTRE, _BOTTOM),
    "4": _pairs(_TOP, _BOTTOM),
    "5": _pairs(_TOP, _BOTTOM) + _column(_CENTRE),
    "6": _pairs(_TOP, _CENTRE, _BOTTOM),
    "7": _pairs(_TOP, _CENTRE, _BOTTOM) + _column(49),
    "8": _pairs(_TOP, _CENTRE, _BOTTOM) + _column(49, 91),
    "9": _pairs(22, 54, 86, 118) + _column(_CENTRE),
    "T": _pairs(22, 54, 86, 118) + _column(38, 102),
}


def drawn(name: str, **values: object) -> str:
    drawings = Environment(loader=PackageLoader(__package__, "artwork"), undefined=StrictUndefined, trim_blocks=True)
    return drawings.get_template(f"{name}.svg.jinja").render(**values)


def pack_svg(drawing: str = "pack") -> str:
    return drawn(drawing, ranks=RANKS, suits=SUITS, pips=PIPS, centre=_CENTRE)


_RANK_WORDS = (
    *(N_("Ace"), N_("Two"), N_("Three"), N_("Four"), N_("Five"), N_("Six"), N_("Seven")),
    *(N_("Eight"), N_("Nine"), N_("Ten"), N_("Jack"), N_("Queen"), N_("King")),
)
_SUIT_WORDS = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))


def _card_name(card: str) -> str:
    rank, suit = _RANK_WORDS[RANKS.index(card[0])], _SUIT_WORDS[SUITS.index(card[1])]
    return gettext("%(rank)s of %(suit)s", rank=gettext(rank), suit=gettext(suit))


FRENCH = Faces("pack.svg", pack_svg, _card_name, ("T", "10"), "suit")


def portraits_svg() -> str:
    return drawn("portraits")
