"""The pack of cards and the levels' portraits, each drawn as one SVG sprite.

`#7H` is a card, and `#7H-large` the same in large print. `#7H-strip` and `#7H-strip-large` have the index alone, for a
card that the next one overlaps.
"""

from jinja2 import Environment, PackageLoader, StrictUndefined

from ginrummy.games.card import RANKS, SUITS

# A card is 100 by 140. Pips are placed across from its middle, and down from its top.
_LEFT, _MIDDLE, _RIGHT = -9.3, 0, 9.3
_TOP, _CENTRE, _BOTTOM = 32, 70, 108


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
    "7": _pairs(_TOP, _CENTRE, _BOTTOM) + _column(51),
    "8": _pairs(_TOP, _CENTRE, _BOTTOM) + _column(51, 89),
    "9": _pairs(28, 55, 85, 112) + _column(_CENTRE),
    "T": _pairs(28, 57, 83, 112) + _column(42.5, 97.5),
}


def _drawn(name: str, **values: object) -> str:
    drawings = Environment(loader=PackageLoader(__package__, "artwork"), undefined=StrictUndefined, trim_blocks=True)
    return drawings.get_template(f"{name}.svg.jinja").render(**values)


def pack_svg() -> str:
    return _drawn("pack", ranks=RANKS, suits=SUITS, pips=PIPS, centre=_CENTRE)


def portraits_svg() -> str:
    return _drawn("portraits")
