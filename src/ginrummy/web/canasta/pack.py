"""The French pack with a joker, as a sprite of its own, so that games without one never fetch it."""

from functools import partial

from ginrummy.games.canasta.pack import JOKER
from ginrummy.language.words import gettext
from ginrummy.web.pack import FRENCH, pack_svg

WITH_JOKERS = FRENCH._replace(
    sprite="canasta/pack.svg",
    drawing=partial(pack_svg, "with-jokers"),
    name=lambda card: gettext("Joker") if card == JOKER else FRENCH.name(card),
)
