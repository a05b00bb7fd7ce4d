"""The pack of cards and the levels' portraits, each drawn as one SVG sprite.

`#7H` is a card, and `#7H-large` the same in large print.
"""

from jinja2 import Environment, PackageLoader, StrictUndefined

from ginrummy.games.card import RANKS, SUITS

# A card is 100 by 140, and a pip about 20 across.
_LEFT, _MIDDLE, _RIGHT = 34, 50, 66
_TOP, _CENTRE, _BOTTOM = 25, 70, 115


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
    "7": _pairs(_TOP, _CENTRE, _BOTTOM) + _column(47.5),
    "8": _pairs(_TOP, _CENTRE, _BOTTOM) + _column(47.5, 92.5),
    "9": _pairs(_TOP, 55, 85, _BOTTOM) + _column(_CENTRE),
    "T": _pairs(_TOP, 55, 85, _BOTTOM) + _column(40, 100),
}


def _drawn(name: str, **values: object) -> str:
    drawings = Environment(loader=PackageLoader(__package__, "artwork"), undefined=StrictUndefined, trim_blocks=True)
    return drawings.get_template(f"{name}.svg.jinja").render(**values)


def pack_svg() -> str:
    return _drawn("pack", ranks=RANKS, suits=SUITS, pips=PIPS, centre=_CENTRE)


def portraits_svg() -> str:
    return _drawn("portraits")
