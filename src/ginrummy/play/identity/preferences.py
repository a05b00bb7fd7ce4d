"""A player's settings and house rules, which follow them from device to device."""

from typing import Annotated, Literal, get_args

import orjson
from pydantic import AfterValidator, ConfigDict, with_config
from typing_extensions import TypeAliasType, TypedDict

from ginrummy.games.errors import quoted
from ginrummy.games.house import RuleValue
from ginrummy.play import identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules
from ginrummy.rules.house import PRESETS
from ginrummy.store import milestones, players

CUSTOM = "custom"
Portrait = TypeAliasType("Portrait", Literal["rabbit", "bear", "panda", "frog", "penguin", "lion", "mouse", "pig"])
PORTRAITS: tuple[Portrait, ...] = get_args(Portrait.__value__)


def _preset(name: str) -> str:
    if name not in (*PRESETS, CUSTOM):
        raise ValueError(f"There is no preset {quoted(name)}. The presets are {', '.join(PRESETS)} and {CUSTOM}.")
    return name


@with_config(ConfigDict(strict=True, extra="forbid"))
class Preferences(TypedDict, total=False):
    """Only what the player has chosen: the client has the defaults."""

    theme: Literal["auto", "light", "dark"]
    speed: Literal["relaxed", "normal", "fast", "instant"]
    sort: Literal["melds", "suit", "rank"]
    felt: Literal["green", "blue", "wine", "slate"]
    back: Literal["red", "blue", "black"]
    throwing: Literal["button", "two-taps", "one-tap"]
    portrait: Portrait | None
    seen_cards: bool
    four_colours: bool
    large_cards: bool
    sound: bool
    coach: bool
    tutor: bool
    letter_keys: bool
    reactions: bool
    preset: Annotated[str, AfterValidator(_preset)]
    custom_rules: Annotated[dict[str, RuleValue], AfterValidator(lambda rules: Rules.from_json(rules).to_json())]


def find(site: Site, visitor: Visitor) -> Preferences | None:
    """None for a visitor who is not yet a player."""
    if not visitor.token:
        return None
    with site.database.reading() as connection:
        stored = players.settings_of_device(connection, visitor.token_hash)
    if stored is None:
        return None
    chosen: Preferences = orjson.loads(orjson.dumps({name: orjson.Fragment(value) for name, value in stored.items()}))
    return chosen


def in_force(site: Site, visitor: Visitor) -> Preferences | None:
    """As a page is given them. Until its switch is used, the coach is on for whoever has sought it out."""
    chosen = find(site, visitor)
    if chosen is None or "coach" in chosen:
        return chosen
    with site.database.reading() as connection:
        has_asked = "tutor" in chosen or milestones.has_sought_the_coach(connection, visitor.token_hash)
    return {**chosen, "coach": True} if has_asked else chosen


def change(site: Site, visitor: Visitor, changes: Preferences) -> Preferences:
    player = identity.find(site, visitor)
    if player is None:
        raise NotFoundError("There is no player to keep settings for yet. Start a match first.")
    as_text = {name: orjson.dumps(value).decode() for name, value in changes.items()}
    with site.database.writing() as connection:
        identity.lock_player(connection, player.id)
        players.change_settings(connection, player.id, as_text)
    return find(site, visitor) or {}
