"""House rules in a player's words: the rules dialog's groups, and the few words that name a rule at the table."""

from collections.abc import Mapping
from typing import Any

from ginrummy.games.registry import GAMES
from ginrummy.language.words import gettext
from ginrummy.web.canasta import rule_words as canasta
from ginrummy.web.chinchon import rule_words as chinchon
from ginrummy.web.cribbage import rule_words as cribbage
from ginrummy.web.gin import rule_words as gin
from ginrummy.web.remi import rule_words as remi

GROUPS = {
    "gin": gin.GROUPS,
    "cribbage": cribbage.GROUPS,
    "chinchon": chinchon.GROUPS,
    "canasta": canasta.GROUPS,
    "remi": remi.GROUPS,
}
_BRIEFLY = {
    "gin": gin.house_rules,
    "cribbage": cribbage.house_rules,
    "chinchon": chinchon.house_rules,
    "canasta": canasta.house_rules,
    "remi": remi.house_rules,
}


def house_rules(changes: Mapping[str, Any], game: str = "gin", leave_out: str = "") -> list[str]:
    """What differs from the classic rules, and makes a difference."""
    return _BRIEFLY[game](changes, leave_out)


def preset_title(changes: Mapping[str, Any], game: str) -> str:
    """Or, if they are no preset, the rules one by one."""
    titles = (preset.title for preset in GAMES[game].presets.values() if preset.rules.to_json() == changes)
    return (
        gettext(next(titles, ""))
        or " · ".join(house_rules(changes, game))
        or gettext(GAMES[game].presets["classic"].title)
    )
